#include <cstdio>
#include <vector>

struct Part {
  int hp;
  std::vector<Part> parts;
};
int total(const Part& p) {
  int sum = p.hp;
  for (const Part& child : p.parts) sum += total(child);
  return sum;
}

int main() {
  Part boss{100, {{10, {{1, {}}}}, {20, {}}}};
  Part spare = boss;
  spare.parts[0].parts.push_back(boss);
  std::printf("%d %d\n", total(boss), total(spare));  // expect: 131 262
}
