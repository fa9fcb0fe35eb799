#include <cassert>

int main() {
  assert(1 + 1 == 2);
  return 3;  // returns: 3
}
