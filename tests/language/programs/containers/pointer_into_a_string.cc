#include <cstdio>
#include <string>

int main() {
  std::string name = "Falcon";
  const char* rest = &name[1];
  std::printf("%s %c\n", rest, rest[2]);
}
// expect: alcon c
