#include "shmup.h"

double drag = 0.9;  // slider 0.8 to 1
int ticks = 2;      // slider 0 to 15

// pow multiplies by drag, once for each tick.
double share_left(double drag, int ticks) {
  return std::pow(drag, ticks);
}

double x = 0;
double speed = 10;
double share = 1;
std::vector<double> ghosts;

void update() {
  share = share_left(drag, ticks);
  speed *= drag;
  x += speed;

  if (tick() < 40) ghosts.push_back(x);
  if (tick() % 90 == 0) {
    x = 0;
    speed = 10;
  }
  watch("speed", speed);
}

void draw() {
  const double zoom = 5;
  draw_line({50, 90}, {640, 90}, slate, 3);
  for (double ghost : ghosts) {
    fill_circle({50 + ghost * zoom, 90}, 5, grey);
  }
  draw_animated(sprites::missile, {50 + x * zoom, 50},
                {.scale = 4});

  draw_text("share of the speed", {610, 148}, 26, cyan,
            Align::right);
  for (int i = 0; i <= 15; ++i) {
    double left = 40 + i * 36;
    fill_rect({left, 220, 30, 200}, faded(navy, 0.6));
    if (i > ticks) continue;
    double h = 200 * share_left(drag, i);
    double before = 200 * share_left(drag, std::max(i - 1, 0));
    fill_rect({left, 420 - before, 30, before - h}, purple);
    fill_rect({left, 420 - h, 30, h},
              faded(cyan, i == ticks ? 1 : 0.5));
  }
  for (int i = 0; i <= 15; i += 5) {
    draw_text(std::to_string(i), {55.0 + i * 36, 442}, 24, grey,
              Align::centre);
  }
  draw_text("ticks", {325, 462}, 24, grey, Align::centre);
  char text[32];
  std::snprintf(text, 32, "%.3f", share);
  draw_text(text, {55.0 + ticks * 36, 198}, 28, cyan,
            Align::centre);
}
