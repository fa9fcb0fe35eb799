#include "shmup.h"

double shoulder = -20;  // slider -30 to 30
double elbow = 50;      // slider -120 to 120

// The forearm is carried round by both joints.
double forearm(double shoulder, double elbow) {
  return shoulder + elbow;
}

Vec2 turned(Vec2 p, double angle) {
  const Vec2 u = direction(angle);
  return {p.x * u.x - p.y * u.y, p.x * u.y + p.y * u.x};
}

const Vec2 ship = {130, 240};
const Vec2 heart = {419, 352};
Vec2 joint, hand;
double gap = 0;

void update() {
  joint = ship + turned({200, 0}, shoulder);
  hand = joint + turned({120, 0}, forearm(shoulder, elbow));
  gap = distance(hand, heart);
  watch("gap", gap);
}

void draw_bone(Vec2 from, Vec2 to, Colour colour) {
  draw_line(from, to, slate, 24);
  draw_line(from, to, colour, 8);
  fill_circle(from, 17, colour);
  fill_circle(from, 8, night);
}

// An angle, drawn from the line where it would be 0.
void draw_angle(Vec2 at, double zero, double angle,
                Colour colour) {
  draw_line(at, at + direction(zero) * 120, faded(colour, 0.6),
            3);
  for (int i = 0; i <= 60; ++i) {
    const Vec2 u = direction(zero + angle * i / 60);
    fill_circle(at + u * 76, 3, colour);
  }
}

void draw() {
  draw_stars(tick());
  draw_circle(joint, 120, slate);
  draw_angle(ship, 0, shoulder, orange);
  draw_angle(joint, shoulder, elbow, purple);
  draw_animated(sprites::ship, ship - Vec2{40, 0},
                {.scale = 4});
  draw_bone(ship, joint, orange);
  draw_bone(joint, hand, purple);
  if (gap < 20) fill_circle(heart, 44, faded(green, 0.5));
  draw_sprite(sprites::heart, 0, heart, {.scale = 5});

  const double open = 40 + 15 * sin(tick() * 0.1);
  for (int side = -1; side <= 1; side += 2) {
    const double a = angle_to(joint, hand) + side * open;
    draw_line(hand, hand + direction(a) * 26, white, 7);
  }
  fill_circle(hand, 11, white);
  draw_text("shoulder", {20, 36}, 28, orange);
  draw_text("elbow", {20, 72}, 28, purple);
}
