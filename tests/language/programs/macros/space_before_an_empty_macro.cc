#include <cstdio>

#define TEXT(x) #x
#define SHOW(x) std::puts(TEXT(x))
#define NOTHING
#define SAME(x) x
#define GAP() SAME(NOTHING NOTHING)
#define AFTER_GAP(x) GAP()x
#define BOTH(x, y) [x y]

int main() {
  SHOW(<AFTER_GAP(a)>);  // expect: < a>
  SHOW(BOTH(a, ));       // expect: [a ]
  SHOW(BOTH(, b));       // expect: [ b]
  SHOW(<SAME( a )>);     // expect: <a>
}
