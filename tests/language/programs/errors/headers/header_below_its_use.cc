int hp() {
  std::string name;  // stops: compile
  return 0;
}
#include <string>

int main() {}
