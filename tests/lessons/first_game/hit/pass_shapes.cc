// Flags in arrays, and a labelled score.
#include "shmup.h"

double px = 60;
double py = 200;
double bx[20];
double by[20];
bool live[20];
int slot = 0;
double ex[3] = {660, 860, 1060};
double ey[3];
int points = 0;

void update() {
  if (held(Key::up)) py -= 2;
  if (held(Key::down)) py += 2;
  if (held(Key::left)) px -= 2;
  if (held(Key::right)) px += 2;
  if (pressed(Key::fire)) {
    bx[slot] = px + 16;
    by[slot] = py;
    live[slot] = true;
    slot = (slot + 1) % 20;
  }
  for (int i = 0; i < 20; i++) bx[i] += 6;
  for (int e = 0; e < 3; e++) {
    ex[e] -= 3;
    if (ex[e] < -20) ex[e] = 660;
    ey[e] = 140 + e * 100 + 40 * std::sin(ex[e] / 40);
  }
  for (int e = 0; e < 3; e++)
    for (int i = 0; i < 20; i++) {
      if (!live[i] || bx[i] > 640 || !circles_hit(bx[i], by[i], 4, ex[e], ey[e], 14)) continue;
      live[i] = false;
      ex[e] = 700;
      points++;
    }
}

void draw() {
  fill_triangle({px + 16, py}, {px - 12, py - 12}, {px - 12, py + 12}, cyan);
  for (int i = 0; i < 20; i++)
    if (live[i]) fill_circle({bx[i], by[i]}, 4, yellow);
  for (int e = 0; e < 3; e++) fill_circle({ex[e], ey[e]}, 14, red);
  draw_text("Points: " + std::to_string(points), {480, 24}, 20, white);
}
