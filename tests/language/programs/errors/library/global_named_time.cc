#include <iostream>
float time = 0;  // stops: compile
int main() {}
