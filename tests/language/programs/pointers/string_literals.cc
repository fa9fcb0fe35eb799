#include <cstdio>
#include <cstring>

int main() {
  const char* joined =
      "game "
      "over";
  std::printf("%s %c\n", joined, "abc"[1]);        // expect: game over b
  std::puts("say \"hi\" \\ \x41\102 /* kept */");  // expect: say "hi" \ AB /* kept */
  std::puts(R"(no\n"escape")");                    // expect: no\n"escape"
  std::puts(R"x(a)"b})x");                         // expect: a)"b}
  std::printf("%zu %zu %zu\n", sizeof "a\0b", std::strlen("a\0b"), sizeof "弾");  // expect: 4 1 4
}
