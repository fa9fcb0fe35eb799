#include <algorithm>

int main() {
  double x = 1;
  return std::max(x, 0);  // stops: compile
}
