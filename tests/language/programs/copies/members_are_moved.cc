#include <cstdio>
#include <utility>
struct Loud {
  Loud() {}
  Loud(const Loud&) { puts("copied"); }
  Loud(Loud&&) { puts("moved"); }
  Loud& operator=(const Loud&) { return puts("copy assigned"), *this; }
  Loud& operator=(Loud&&) { return puts("move assigned"), *this; }
};
struct Ship {
  Loud loud;
};
struct Old {
  Loud loud;
  ~Old() {}
};
struct Box {
  Box(Loud) {}
};
Box boxed() {
  Loud loud;
  return loud;
}
int main() {
  Ship first;
  Ship second = std::move(first);  // expect: moved
  second = first;                  // expect: copy assigned
  second = Ship();                 // expect: move assigned
  Old old;
  Old older = std::move(old);  // expect: copied
  boxed();                     // expect: moved
}
