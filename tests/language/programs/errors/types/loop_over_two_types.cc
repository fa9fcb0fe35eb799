#include <initializer_list>

int main() {
  for (double speed : {1.5, 2}) (void)speed;  // stops: compile
}
