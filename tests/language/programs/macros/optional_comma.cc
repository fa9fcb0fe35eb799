#include <cstdio>

#define LOG(format, ...) std::printf("%s: " format, __func__ __VA_OPT__(, ) __VA_ARGS__)
void spawn() {
  LOG("ready, ");
  LOG("%d\n", 3);
}
int main() {
  spawn();
}
// expect: spawn: ready, spawn: 3
