#include <cstdio>
#include <string>
#include <vector>

struct Squad {
  std::string name;
  std::vector<int> hp;
};
struct Save {
  Squad squads[2];
};
Save hurt(Save s) {
  s.squads[0].hp[0] = 0;
  return s;
}

int main() {
  Save a{{{"red", {1, 2}}, {"blue", {3}}}};
  Save b = hurt(a);
  b.squads[1].name += "!";
  std::printf("%d %d %s\n", a.squads[0].hp[0], b.squads[0].hp[0], a.squads[1].name.c_str());
  // expect: 1 0 blue
  a = b;
  b.squads[1].hp.clear();
  std::printf("%zu %s\n", a.squads[1].hp.size(), a.squads[1].name.c_str());  // expect: 1 blue!
}
