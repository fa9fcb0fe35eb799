#include <array>

int main() {
  std::array speeds = {1.5, 2};  // stops: compile
}
