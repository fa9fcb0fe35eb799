#include <vector>
void draw(std::vector shots) {}  // stops: compile
int main() {}
