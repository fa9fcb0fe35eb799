#include <cstdlib>
float random() { return 0.5f; }  // stops: compile
int main() {}
