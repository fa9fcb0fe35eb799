// Nothing adds to the clock, so no row is ever due.
#include "shmup.h"

struct Row {
  int when;
  double y;
  Sprite look;
};
struct Enemy {
  Vec2 at;
  Sprite look;
};
std::vector<Row> stage = {{20, 120, sprites::moth},
                          {60, 360, sprites::drone},
                          {100, 200, sprites::raider},
                          {140, 300, sprites::dart}};
std::vector<Enemy> enemies;
Vec2 ship = {80, 240};
int now = 0;

void update() {
  if (held(Key::up) && ship.y > 20) ship.y -= 4;
  if (held(Key::down) && ship.y < 460) ship.y += 4;
  for (Row row : stage) {
    if (now == row.when) enemies.push_back({{660, row.y}, row.look});
  }
  for (Enemy& enemy : enemies) enemy.at.x -= 2;
}

void draw() {
  for (Enemy enemy : enemies) draw_animated(enemy.look, enemy.at);
  draw_animated(sprites::ship, ship);
}
