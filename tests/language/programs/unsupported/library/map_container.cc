#include <map>

int main() {
  std::map<int, int> scores;  // stops: unsupported
  scores[1] = 2;
}
