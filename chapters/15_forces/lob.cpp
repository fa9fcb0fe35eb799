#include "shmup.h"

double gravity = 0.1;  // slider 0.1 to 0.3

// y grows downwards, so gravity is added.
double next_vy(double vy, double gravity) {
  return vy + gravity;
}

struct Bomb {
  Vec2 at = {80, 400};
  double vy = -8;
  int age = 0;
};
Bomb bomb;
std::vector<Bomb> ghosts;
double range = 0;

void update() {
  bomb.vy = next_vy(bomb.vy, gravity);
  bomb.at.y += bomb.vy;
  bomb.at.x += 3;

  bomb.age += 1;
  bool first_throw = bomb.age == tick();
  if (first_throw && bomb.age % 10 == 0) ghosts.push_back(bomb);
  if (bomb.at.y > 399) range = bomb.at.x - 80;
  if (bomb.at.y > 399 || bomb.at.y < -200) bomb = Bomb();
  watch("vy", bomb.vy);
  watch("range", range);
}

void arrow(Vec2 from, double down, Colour colour) {
  Vec2 tip = from + Vec2{0, down};
  double head = std::clamp(down, -12.0, 12.0);
  Vec2 neck = tip - Vec2{0, head};
  Vec2 side = {head * 0.7, 0};
  draw_line(from, neck, colour, 5);
  fill_triangle(tip, neck - side, neck + side, colour);
}

void draw() {
  for (Bomb ghost : ghosts) {
    arrow(ghost.at, ghost.vy * 10, faded(cyan, 0.55));
    fill_circle(ghost.at, 6, grey);
  }
  arrow(bomb.at, bomb.vy * 10, cyan);
  draw_animated(sprites::bullet, bomb.at, {.scale = 3});
  fill_rect({0, 420, 640, 60}, navy);
  draw_animated(sprites::ship, {46, 394});
  draw_animated(sprites::turret, {320, 400});
  draw_text("gravity", {610, 40}, 26, orange, Align::right);
  arrow({590, 64}, gravity * 240, orange);
  if (range > 0) {
    draw_line({80, 432}, {80 + range, 432}, green, 6);
    draw_text(std::to_string(int(range)) + " px",
              {80 + range / 2, 458}, 26, green, Align::centre);
  }
  draw_text("vy", {30, 40}, 26, cyan);
}
