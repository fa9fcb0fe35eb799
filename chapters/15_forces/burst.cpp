#include "shmup.h"

double drag = 0.95;  // slider 0.8 to 0.96
int life = 80;       // slider 20 to 100

// 1 when it is new, and 0 once its life is over.
double glow(double age, double life) {
  if (age > life) return 0;
  return 1 - age / life;
}

struct Spark {
  Vec2 at;
  Vec2 velocity;
};
std::vector<Spark> sparks;
const Vec2 centre = {320, 200};
int age = 0;
double alpha = 1;

void update() {
  age = (tick() - 1) % 110;
  alpha = glow(age, life);
  if (age == 0) {
    sparks.clear();
    for (int i = 0; i < 90; ++i) {
      double angle = random_between(0, 360);
      double speed = random_between(3, 13);
      sparks.push_back({centre, direction(angle) * speed});
    }
  }
  for (Spark& spark : sparks) {
    spark.velocity *= drag;
    spark.at += spark.velocity;
  }
  watch("glow", alpha);
}

void draw() {
  double shown = std::clamp(alpha, 0.0, 1.0);
  bool unwritten = glow(0, life) == 0 && glow(1, life) == 0;
  for (Spark spark : sparks) {
    Vec2 tail = spark.at - spark.velocity * 6;
    Colour streak = faded(cyan, unwritten ? 0.6 : shown);
    if (age > 6) draw_line(spark.at, tail, streak, 3);
    if (unwritten) fill_circle(spark.at, 5, grey);
    fill_circle(spark.at, 11, faded(orange, shown * 0.25));
    fill_circle(spark.at, 5, faded(yellow, shown));
  }
  if (age < 32)
    draw_sprite(sprites::explosion, age / 4, centre);
  if (age > 85) draw_animated(sprites::moth, centre);

  fill_rect({0, 400, 640, 80}, navy);
  draw_text("age", {20, 450}, 26, white);
  draw_line({80, 450}, {630, 450}, slate, 4);
  draw_line({80, 450}, {80.0 + life * 5, 450}, pink, 10);
  draw_text("life", {80.0 + life * 5, 420}, 26, pink,
            Align::centre);
  fill_circle({80.0 + age * 5, 450}, 11, white);
}
