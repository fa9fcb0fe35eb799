#include <string>

int main() {
  std::string label = "Score: ";
  label = label + 65;  // stops: compile
}
