#include <cstdio>

#define TEXT(...) #__VA_ARGS__
#define SHOW(x) std::puts(TEXT(x))
#define NOTHING
#define SAME(x) x
#define GAP() SAME(NOTHING NOTHING)
#define AFTER_GAP(x) GAP()x
#define BOTH(x, y) [x y]
#define CALL(x, ...) f(x, ##__VA_ARGS__)

int main() {
  SHOW(<AFTER_GAP(a)>);  // expect: < a>
  SHOW(BOTH(a, ));       // expect: [a ]
  SHOW(BOTH(, b));       // expect: [ b]
  SHOW(<SAME( a )>);     // expect: <a>
  SHOW(CALL(1, 2));      // expect: f(1, 2)
}
