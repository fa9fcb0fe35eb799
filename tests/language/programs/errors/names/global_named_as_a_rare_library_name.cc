#include <iostream>
using namespace std;

bool destroy = false;

int main() {
  return destroy;  // stops: compile
}
