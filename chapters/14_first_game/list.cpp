#include "shmup.h"

int speed = 3;    // slider 3 to 6
int reload = 40;  // slider 20 to 45

struct Thing {
  Vec2 at;
};
std::vector<Thing> shots;
Vec2 ship = {60, 125};

// How far one shot flies before the next is fired.
double gap(double speed, double reload) {
  return speed * reload;
}

void update() {
  if (tick() % reload == 1) {
    if (shots.size() == 5) shots.clear();
    shots.push_back({ship});
  }
  int count = shots.size();
  for (int i = 0; i < count; i++) shots[i].at.x += speed;
  watch("gap", gap(speed, reload));
}

// The rest only draws the picture.
void label(std::string text, Vec2 at, Colour colour) {
  draw_text(text, at, 28, colour, Align::centre);
}

std::string whole(double number) {
  return std::to_string(std::lround(number));
}

void draw_gap(double from, double to) {
  draw_line({from, 70}, {to, 70}, purple, 4);
  draw_line({from, 58}, {from, 100}, purple, 3);
  draw_line({to, 58}, {to, 100}, purple, 3);
  label(whole(to - from), {(from + to) / 2, 36}, purple);
}

void draw() {
  draw_animated(sprites::ship, ship, {.scale = 3});
  label("shots", {170, 232}, orange);
  label("at.x", {330, 232}, grey);
  label("at.y", {470, 232}, grey);
  int count = shots.size();
  for (int i = 0; i < 5; i++) {
    double y = 276 + i * 43;
    fill_rect({100, y - 19, 440, 38},
              faded(navy, i < count ? 1 : 0.3));
    if (i >= count) continue;
    Vec2 at = shots[i].at;
    std::string index = "[" + whole(i) + "]";
    draw_sprite(sprites::shot, 1, at, {.scale = 3});
    label(index, {at.x, 180}, orange);
    label(index, {170, y}, orange);
    label(whole(at.x), {330, y}, white);
    label(whole(at.y), {470, y}, white);
  }
  if (count < 2) return;
  draw_gap(shots[count - 1].at.x, shots[count - 2].at.x);
}
