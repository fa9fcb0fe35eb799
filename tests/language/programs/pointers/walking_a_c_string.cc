#include <cstdio>

void copy_text(char* to, const char* from) {
  while ((*to++ = *from++)) {
  }
}

int main() {
  char name[8];
  copy_text(name, "laser");
  for (char* p = name; *p; ++p) *p += 'A' - 'a';
  name[4] = '\0';
  std::printf("%s %s\n", name, name + 2);  // expect: LASE SE
}
