#include <vector>

int main() {
  printf("hi");  // stops: compile
}
