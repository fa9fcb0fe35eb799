#include <cstdio>

const char* of(int) {
  return "int";
}
const char* of(double) {
  return "double";
}
const char* of(long) {
  return "long";
}
const char* of(unsigned) {
  return "unsigned";
}
enum Plain { one };

int main() {
  short s = 1;
  std::printf("%s %s %s %s\n", of('a'), of(s), of(true), of(1.f));  // expect: int int int double
  std::printf("%s %s %s\n", of(1u + 1), of(1u + 1l), of(one + 1));  // expect: unsigned long int
}
