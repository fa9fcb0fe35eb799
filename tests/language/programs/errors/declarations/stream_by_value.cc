#include <iostream>
std::ostream copy = std::cout;  // stops: compile
int main() {}
