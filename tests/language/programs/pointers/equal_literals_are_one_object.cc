#include <cstdio>

const char* none() {
  return (0);
}
int main() {
  const char* state = "idle";
  const char* wanted = "idle";
  std::printf("%d %d\n", state == wanted, none() == nullptr);
}
// expect: 1 1
