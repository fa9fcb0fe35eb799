#include <cstdlib>
int gap = std::abs(1u - 2u);  // stops: compile
int main() {}
