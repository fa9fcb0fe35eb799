#include <cstdio>
#include <string>

const char* of(bool) {
  return "bool";
}
const char* of(const std::string&) {
  return "string";
}

int main() {
  std::printf("%s %s\n", of("text"), of(std::string("text")));  // expect: bool string
}
