#include <cstdio>
#include <initializer_list>

int main() {
  int hp[] = {1, 2, 3};
  for (int h : hp) h *= 10;
  for (int& h : hp) h += 1;
  for (const double h : hp) std::printf("%g;", h / 2);
  for (int n : {7, 8}) std::printf("%d;", n);
  for (int i = 0; auto h : hp) std::printf("%d=%d;", i++, h);
  std::printf("\n");  // expect: 1;1.5;2;7;8;0=2;1=3;2=4;
}
