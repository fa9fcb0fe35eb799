#include <string>

int main() {
  std::string s = "abc";
  return s[4];  // stops: index
}
