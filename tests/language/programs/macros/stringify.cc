#include <cstdio>

#define TEXT(x) #x
#define VALUE(x) TEXT(x)
#define LIVES 3

int main() {
  std::printf("%s %s\n", TEXT(LIVES), VALUE(LIVES));  // expect: LIVES 3
  std::puts(TEXT(a + "b\n" + 'c'));                   // expect: a + "b\n" + 'c'
}
