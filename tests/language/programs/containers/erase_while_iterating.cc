#include <cstdio>
#include <vector>

int main() {
  std::vector<int> hp = {0, 3, 0, 0, 5, 0};
  for (std::vector<int>::iterator it = hp.begin(); it != hp.end();) {
    if (*it == 0)
      it = hp.erase(it);
    else
      ++it;
  }
  for (auto it = hp.rbegin(); it != hp.rend(); ++it) std::printf("%d;", *it);
  std::printf("%td\n", hp.end() - hp.begin());  // expect: 5;3;2
}
