#include <cstdio>

struct Enemy {
  int id, hp;
};
Enemy enemies[] = {{4, 10}, {7, 20}};
Enemy* with_id(int id) {
  for (Enemy& e : enemies)
    if (e.id == id) return &e;
  return 0;
}

int main() {
  if (Enemy* e = with_id(7)) e->hp -= 5;
  bool found = with_id(9);
  std::printf("%d %d\n", (*with_id(7)).hp, found);  // expect: 15 0
}
