#include <stdio.h>

int main() {
  std::printf("hi");  // stops: compile
}
