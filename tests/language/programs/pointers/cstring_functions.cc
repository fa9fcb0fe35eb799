#include <cstdio>
#include <cstring>

int main() {
  char text[20];
  std::strcpy(text, "stage");
  std::strcat(text, " two");
  std::printf("%s %zu\n", text, std::strlen(text));  // expect: stage two 9
  std::printf("%d %d %d\n", std::strcmp(text, "stage two") == 0, std::strcmp("a", "b") < 0,
              std::strncmp(text, "star", 3) == 0);  // expect: 1 1 1
  std::printf("%s %td %d\n", std::strstr(text, "two"), std::strchr(text, 'g') - text,
              !std::strchr(text, 'z'));  // expect: two 3 1
  std::strncpy(text, "ab", 4);
  std::printf("%d %c\n", text[3], text[4]);  // expect: 0 e
}
