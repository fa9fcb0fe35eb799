#include <string>

int main() {
  std::string s = "x";
  for (int i = 0; i < 40; ++i) {
    s += s;  // stops: memory
  }
}
