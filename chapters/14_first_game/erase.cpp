#include "shmup.h"

int hit_a = 2;  // slider 0 to 5
int hit_b = 3;  // slider 0 to 5

struct Moth {
  int number = 0;
  bool hit = false;
};
std::vector<Moth> moths;

bool is_gone(Moth moth) {
  return moth.hit;
}

// Only the classic bug calls this.
void erase_in_loop() {
  for (unsigned i = 0; i < moths.size(); i++) {
    if (moths[i].hit) moths.erase(moths.begin() + i);
  }
}

void update() {
  if (tick() % 240 == 1) {
    moths.clear();
    for (int i = 0; i < 6; i++) {
      moths.push_back({i, i == hit_a || i == hit_b});
    }
  }
  if (tick() % 240 == 60) std::erase_if(moths, is_gone);
  watch("count", moths.size());
}

// The rest only draws the picture.
Vec2 slot(double i, double y) {
  return {70 + i * 100, y};
}

void draw_moth(Vec2 at, bool hit) {
  draw_animated(sprites::moth, at, {.scale = 3});
  if (!hit) return;
  draw_line(at - Vec2{30, 30}, at + Vec2{30, 30}, pink, 7);
  draw_line(at - Vec2{30, -30}, at + Vec2{30, -30}, pink, 7);
}

void draw() {
  int count = moths.size();
  draw_text("Before", {24, 30}, 28, white);
  draw_text("After", {24, 452}, 28, white);
  for (int i = 0; i < 6; i++) {
    std::string index = "[" + std::to_string(i) + "]";
    fill_rect({25 + i * 100.0, 95, 90, 90}, navy);
    draw_text(index, slot(i, 72), 28, green, Align::centre);
    draw_moth(slot(i, 140), i == hit_a || i == hit_b);
    if (i >= count) continue;
    fill_rect({25 + i * 100.0, 295, 90, 90}, navy);
    draw_text(index, slot(i, 408), 28, green, Align::centre);
  }
  int age = (tick() - 1) % 240;
  double t = std::clamp((age - 80) / 40.0, 0.0, 1.0);
  for (int i = 0; i < count; i++) {
    Moth moth = moths[i];
    double place = mix(moth.number, i, t);
    draw_line(slot(moth.number, 190), slot(place, 290),
              moth.hit ? pink : green, 4);
    draw_moth(slot(place, 340), moth.hit);
  }
}
