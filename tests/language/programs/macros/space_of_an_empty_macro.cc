#include <cstdio>
#define NOTHING()
#define QUOTE(x) #x
#define EXPANDED(x) QUOTE(x)
int main() {
  puts(EXPANDED(a NOTHING()b));  // expect: a b
}
