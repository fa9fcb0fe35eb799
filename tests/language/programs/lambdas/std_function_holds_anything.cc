#include <cstdio>
#include <functional>

int negated(int n) {
  return -n;
}
struct Scale {
  int by;
  int operator()(int n) const { return n * by; }
};

int main() {
  std::function<int(int)> f;
  std::printf("%d\n", bool(f));  // expect: 0
  f = negated;
  std::printf("%d\n", f(2));  // expect: -2
  f = Scale{5};
  std::printf("%d\n", f(2));  // expect: 10
  f = [](double d) { return d * 1.9; };
  std::printf("%d\n", f(2));  // expect: 3
  f = nullptr;
  std::printf("%d\n", !f);  // expect: 1
}
