#include <cmath>

int main() {
  return isnan(1.0);  // stops: compile
}
