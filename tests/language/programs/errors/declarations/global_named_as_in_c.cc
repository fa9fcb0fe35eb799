#include <cmath>
double y1 = 0;  // stops: compile
int main() {}
