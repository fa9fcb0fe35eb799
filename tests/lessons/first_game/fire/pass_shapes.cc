// Discs in arrays.
#include "shmup.h"

double px = 60;
double py = 200;
double bx[20];
double by[20];
bool live[20];
int slot = 0;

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
}

void draw() {
  fill_triangle({px + 16, py}, {px - 12, py - 12}, {px - 12, py + 12}, cyan);
  for (int i = 0; i < 20; i++)
    if (live[i]) fill_circle({bx[i], by[i]}, 4, yellow);
}
