#include <algorithm>
#include <cstdio>
#include <string>
struct Ship {
  static const int most = 5;
  static const int least = 1;
  static const char mark = 'x';
  static Ship built() { return {}; }
  void never_called() { never_defined(); }
  void never_defined();
};
const int Ship::least;
int main() {
  int hp = Ship::built().most - 5;
  int lives[std::min(Ship::most, 2)](3, 4);
  std::string marks;
  marks.push_back(Ship::mark);
  printf("%d %d %s\n", std::max(hp, Ship::least), lives[1], marks.c_str());  // expect: 1 4 x
}
