#include <cstdio>

#define KINDS(X) X(scout, 10) X(boss, 500)
#define NAME(name, score) #name,
#define SCORE(name, score) +score
const char* names[] = {KINDS(NAME)};

int main() {
  std::printf("%s %d\n", names[1], 0 KINDS(SCORE));  // expect: boss 510
}
