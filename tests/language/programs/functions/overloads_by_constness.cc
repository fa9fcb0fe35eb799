#include <cstdio>

const char* of(int&) {
  return "variable";
}
const char* of(const int&) {
  return "constant";
}
const char* of(int*) {
  return "pointer";
}
const char* of(const int*) {
  return "pointer to constant";
}

int main() {
  int a = 0;
  const int b = 0;
  std::printf("%s, %s, %s\n", of(a), of(b), of(a + 1));  // expect: variable, constant, constant
  std::printf("%s, %s\n", of(&a), of(&b));               // expect: pointer, pointer to constant
}
