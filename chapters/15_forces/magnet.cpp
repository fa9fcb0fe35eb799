#include "shmup.h"

double pull = 0.15;  // slider 0.05 to 0.25
double drag = 0.97;  // slider 0.9 to 1

// The part of the pull that goes across.
double pull_x(double dx, double gap, double pull) {
  if (gap == 0) return 0;
  return dx / gap * pull;
}

const Vec2 ship = {290, 250};
struct Pickup {
  Vec2 at = {580, 250};
  Vec2 velocity = {0, -5};
};
Pickup heart;
Vec2 push;
std::vector<Vec2> ghosts;

void update() {
  Vec2 d = ship - heart.at;
  double gap = distance(heart.at, ship);
  push = {pull_x(d.x, gap, pull), pull_x(d.y, gap, pull)};
  heart.velocity += push;
  heart.velocity *= drag;
  heart.at += heart.velocity;

  if (tick() % 5 == 0) ghosts.push_back(heart.at);
  bool stuck = distance({0, 0}, heart.velocity) < 0.1;
  if (gap < 30 || stuck || ghosts.size() > 120) {
    heart = Pickup();
    ghosts.clear();
  }
}

void arrow(Vec2 from, Vec2 step, Colour colour) {
  Vec2 tip = from + step;
  if (distance(from, tip) < 1) return;
  double back = angle_to(tip, from);
  draw_line(from, tip + direction(back) * 12, colour, 6);
  fill_triangle(tip, tip + direction(back - 28) * 20,
                tip + direction(back + 28) * 20, colour);
}

void draw() {
  Vec2 corner = {heart.at.x, ship.y};
  draw_line(ship, corner, pink, 5);
  draw_line(corner, heart.at, slate, 2);
  draw_line(ship, heart.at, green, 4);
  for (Vec2 ghost : ghosts) fill_circle(ghost, 4, grey);
  draw_animated(sprites::ship, ship);
  arrow(heart.at, heart.velocity * 22, cyan);
  Vec2 wanted = direction(angle_to(heart.at, ship)) * pull;
  arrow(heart.at, wanted * 500, night);
  arrow(heart.at, wanted * 500, faded(orange, 0.65));
  arrow(heart.at, push * 500, orange);
  draw_sprite(sprites::heart, 0, heart.at, {.scale = 4});
  fill_rect({0, 424, 640, 56}, navy);
  draw_text("pull", {90, 450}, 28, orange, Align::centre);
  draw_text("velocity", {250, 450}, 28, cyan, Align::centre);
  draw_text("gap", {410, 450}, 28, green, Align::centre);
  draw_text("dx", {550, 450}, 28, pink, Align::centre);
}
