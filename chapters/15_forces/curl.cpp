#include "shmup.h"

double speed = 3;  // slider 2 to 4.5
double turn = 2;   // slider 2 to 6

// One lap is 2 pi radii long.
double curl_radius(double speed, double turn) {
  const double lap = speed * 360 / turn;
  return lap / (2 * pi);
}

Vec2 bullet;
double angle = 0;
double radius = 0;
std::vector<Vec2> ghosts;

void start() {
  bullet = {speed / 2, -curl_radius(speed, turn)};
}

void update() {
  angle += turn;
  bullet += direction(angle) * speed;

  if (angle <= 360 && tick() % 6 == 0) ghosts.push_back(bullet);
  radius = curl_radius(speed, turn);
  watch("radius", radius);
}

void draw() {
  const Vec2 centre = {320, 240};
  const double zoom = 1.5;
  Vec2 at = centre + bullet * zoom;
  fill_circle(centre, radius * zoom, faded(green, 0.1));
  for (Vec2 ghost : ghosts) {
    fill_circle(centre + ghost * zoom, 4, grey);
  }
  draw_line(centre,
            centre + direction(angle - 90) * radius * zoom,
            green, 5);
  fill_circle(centre, 6, green);
  std::string px = std::to_string(int(radius + 0.5)) + " px";
  draw_text("Radius", {20, 420}, 28, green);
  draw_text(px, {20, 454}, 28, green);
  draw_text("Speed", {20, 30}, 28, cyan);
  draw_text("Turn", {620, 30}, 28, blue, Align::right);

  double length = 30 + speed * 22;
  for (int i = 0; i < 15; ++i) {
    double from = angle + turn * i;
    fill_triangle(at, at + direction(from) * length * 0.8,
                  at + direction(from + turn) * length * 0.8,
                  faded(blue, 0.6));
  }
  Vec2 neck = at + direction(angle) * (length - 18);
  Vec2 side = direction(angle + 90) * 11;
  draw_line(at, neck, cyan, 6);
  fill_triangle(at + direction(angle) * length, neck + side,
                neck - side, cyan);
  draw_animated(sprites::bullet, at, {.scale = 3});
}
