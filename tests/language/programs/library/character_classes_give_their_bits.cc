#include <cctype>
#include <cstdio>

int main() {
  char letter = 'A';
  std::printf("%d %d %d\n", std::isupper(letter), std::isalpha(letter), std::isalnum(letter));
}
// expect: 256 1024 8
