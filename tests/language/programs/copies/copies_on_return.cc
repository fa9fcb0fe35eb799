#include <cstdio>
struct Counted {
  int copies = 0;
  Counted() = default;
  Counted(const Counted& other) : copies(other.copies + 1) {}
};
Counted only() {
  Counted made;
  return made;
}
Counted either(bool first) {
  Counted a, b;
  if (first) return a;
  return b;
}
int main() {
  printf("%d %d\n", only().copies, either(true).copies);  // expect: 0 1
}
