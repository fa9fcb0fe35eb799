#include <cstdio>

const char* const names[] = {"scout", "bomber", nullptr};
char rows[][4] = {"#.#", "..."};

int main() {
  for (const char* const* p = names; *p; ++p) std::puts(*p);
  // expect: scout
  // expect: bomber
  rows[1][1] = '@';
  std::printf("%s %c\n", rows[1], names[1][3]);  // expect: .@. b
}
