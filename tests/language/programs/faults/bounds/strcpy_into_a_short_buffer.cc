#include <cstring>

int main() {
  char name[4];
  const char* typed = "long name";
  std::strcpy(name, typed);  // stops: index
}
