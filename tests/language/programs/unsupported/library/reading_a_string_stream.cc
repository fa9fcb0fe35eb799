#include <sstream>

int main() {
  std::stringstream text;
  int score = 0;
  text >> score;  // stops: unsupported
}
