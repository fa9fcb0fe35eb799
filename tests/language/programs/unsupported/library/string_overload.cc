#include <string>
int main() {
  std::string text = "abc";
  text.replace(0, 1, "xyz", 2);  // stops: unsupported
}
