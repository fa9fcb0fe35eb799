#include <cstring>

void rename(char* name) {
  std::strcpy(name, "B");  // stops: literal
}
int main() {
  rename(const_cast<char*>("Ace"));
}
