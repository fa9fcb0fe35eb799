#include <cstdio>
#include <string>

int main() {
  auto half = [](auto n) { return n / 2; };
  auto bump = [](auto& n, const auto& by) { n += by; };
  std::string s = "a";
  int i = 1;
  bump(s, "b");
  bump(i, 2.9);
  std::printf("%d %g %s %d\n", half(5), half(5.0), s.c_str(), i);  // expect: 2 2.5 ab 3
}
