#include <string>
int main() {
  std::string name;
  name[0] = '\0';
  name[0] = 'a';  // stops: index
}
