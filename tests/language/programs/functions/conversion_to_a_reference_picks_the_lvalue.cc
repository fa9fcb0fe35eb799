#include <cstdio>

struct Ship {};
Ship ship;
struct Handle {
  operator Ship&() { return ship; }
};
int kind(const Ship&) { return 1; }
int kind(Ship&&) { return 2; }

int main() {
  Handle handle;
  std::printf("%d\n", kind(handle));  // expect: 1
}
