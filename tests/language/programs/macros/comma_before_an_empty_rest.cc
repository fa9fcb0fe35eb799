#include <cstdio>
#define TEXT(...) #__VA_ARGS__
#define SHOW(...) std::puts(TEXT(__VA_ARGS__))
#define CALL(first, ...) f(first, ##__VA_ARGS__)
int main() {
  SHOW(CALL(1));    // expect: f(1)
  SHOW(CALL(1, ));  // expect: f(1,)
}
