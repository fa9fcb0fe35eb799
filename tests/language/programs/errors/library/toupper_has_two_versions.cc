#include <algorithm>
#include <cctype>
#include <string>
#include <iostream>
using namespace std;
int main() {
  string name = "ace";
  transform(name.begin(), name.end(), name.begin(), toupper);  // stops: compile
}
