#include <cstdio>
#include <string>

const int& larger(const int& a, const int& b) {
  return a > b ? a : b;
}
std::string name() {
  return "boss";
}

int main() {
  int best = larger(1 + 2, larger(4, 2 * 3)) + 1;
  std::printf("%d %s\n", best, name().c_str());  // expect: 7 boss
}
