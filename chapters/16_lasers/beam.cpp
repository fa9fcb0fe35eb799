#include "shmup.h"

int warning = 60;    // slider 10 to 100
double angle = 160;  // slider 150 to 180

double dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}

// The point between a and b that is nearest to p.
Vec2 nearest(Vec2 p, Vec2 a, Vec2 b) {
  const double length = distance(a, b);
  if (length == 0) return a;
  const Vec2 u = (b - a) / length;
  const double shadow = dot(p - a, u);
  return a + u * std::clamp(shadow, 0.0, length);
}

// 0 during the warning, then 10 px more each tick.
double beam_length(int age, int warning) {
  return std::clamp(10.0 * (age - warning), 0.0, 560.0);
}

const Vec2 gun = {560, 130};
Vec2 tip, ship, spot;
bool safe = true;

void update() {
  const int age = tick() % 240;
  tip = gun + direction(angle) * beam_length(age, warning);
  ship = {170, 330 + 80 * cos(radians(age * 1.5))};
  spot = nearest(ship, gun, tip);
  const double gap = distance(ship, spot);
  safe = gap > 24;
  watch("gap", gap);
}

void draw() {
  draw_stars(tick());
  draw_line(gun, gun + direction(angle) * 560, faded(pink, 0.6),
            3);
  draw_line(gun, tip, faded(pink, 0.25), 44);
  draw_line(gun, tip, pink, 20);
  draw_line(gun, tip, white, 7);
  fill_circle(tip, 22, faded(pink, 0.5));
  draw_animated(sprites::turret, gun, {.scale = 3});
  draw_line(ship, spot, green, 5);
  fill_circle(spot, 10, green);
  if (!safe) fill_circle(ship, 52, faded(red, 0.5));
  draw_animated(sprites::ship, ship, {.scale = 3});
  if (!safe) draw_text("Hit!", ship + Vec2{64, 36}, 32, red);

  const int length = round(distance(gun, tip));
  draw_text("length =", {130, 36}, 28, pink, Align::right);
  draw_text(std::to_string(length), {142, 36}, 28, pink);
  const double gap = distance(ship, spot);
  std::string number = "NaN";
  if (gap >= 0) number = std::to_string(std::lround(gap));
  draw_text("gap =", {340, 36}, 28, green, Align::right);
  draw_text(number, {352, 36}, 28, green);
}
