#include <cstdio>

int main() {
  int i = 0;
  std::printf("%d %d", ++i, i);  // stops: unsupported
}
