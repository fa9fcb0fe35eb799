#include "shmup.h"

int speed = 100;  // slider 90 to 110

struct Thing {
  Vec2 at;
};
std::vector<Thing> shots;
std::vector<Vec2> rings;  // only for the picture

void move_shots() {
  for (Thing& shot : shots) {
    shot.at.x += speed;
    rings.push_back(shot.at);
  }
}

// In slow motion: one move a second.
void update() {
  if (tick() % 300 == 1) {
    shots = {{{140, 110}}, {{140, 250}}, {{140, 390}}};
  } else if (tick() % 60 == 1) {
    move_shots();
  }
  if (tick() % 60 == 50) rings.clear();
  watch("first_x", shots[0].at.x);
}

// The rest only draws the picture.
void label(std::string text, Vec2 at, Colour colour) {
  draw_text(text, at, 28, colour, Align::centre);
}

void draw_ring(Vec2 at) {
  Vec2 tip = at - Vec2{38, 0};
  draw_line(at - Vec2{speed - 26.0, 0}, tip - Vec2{10, 0}, blue,
            5);
  fill_triangle(tip, tip - Vec2{16, 10}, tip - Vec2{16, -10},
                blue);
  fill_circle(at, 36, orange);
  fill_circle(at, 32, night);
  draw_sprite(sprites::shot, 1, at, {.scale = 4, .alpha = 0.3});
  label("shot", at - Vec2{0, 56}, orange);
}

void draw() {
  int count = shots.size();
  for (int i = 0; i < count; i++) {
    double y = shots[i].at.y;
    fill_rect({12, y - 38, 616, 76}, faded(navy, 0.7));
    label("[" + std::to_string(i) + "]", {50, y}, orange);
  }
  for (Vec2 ring : rings) draw_ring(ring);
  for (Thing s : shots) {
    draw_sprite(sprites::shot, 1, s.at, {.scale = 4});
  }
}
