#include <cmath>
using namespace std;
float lerp(float a, float, float) { return a; }
float half = lerp(0.f, 1.f, .5f);  // stops: compile
int main() {}
