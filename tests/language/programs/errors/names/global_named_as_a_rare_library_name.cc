#include <iostream>
using namespace std;

bool is_empty = false;

int main() {
  return is_empty;  // stops: compile
}
