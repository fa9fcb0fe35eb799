#include "shmup.h"

double from_hz = 800;  // slider 200 to 800
double octaves = -3;   // slider -3 to 1
double volume = 0.7;   // slider 0 to 1

// u is the share of the time gone, from 0 to 1.
double sweep_hz(double from_hz, double octaves, double u) {
  return from_hz * std::pow(2, octaves * u);
}

double fade(double volume, double u) {
  return volume * (1 - u);
}

// While sweep_hz gives 0, hold the first note.
double hz_at(double share) {
  if (sweep_hz(from_hz, octaves, 1) == 0) return from_hz;
  return sweep_hz(from_hz, octaves, share);
}

double u = 0;

void update() {
  int beat = (tick() - 1) % 150;
  u = std::min(beat / 90.0, 1.0);
  double hz = hz_at(u);
  double amplitude = fade(volume, u);
  // A tone keeps its volume, so a fade takes many short ones.
  if (beat % 6 == 0 && u < 1) {
    double next_hz = hz_at(u + 6 / 90.0);
    play_tone(hz, next_hz, 0.1, Wave::sine, amplitude);
  }
  watch("hz", hz);
}

Vec2 on_curve(double share) {
  double top = from_hz * std::pow(2, std::max(octaves, 0.0));
  return {80 + 480 * share, 426 - 130 * hz_at(share) / top};
}

void draw() {
  double tall = 115 * fade(volume, 0);
  fill_triangle({80, 125 - tall}, {80, 125 + tall}, {560, 125},
                faded(purple, 0.2));
  draw_line({80, 125 - tall}, {560, 125}, purple, 3);
  draw_line({80, 125 + tall}, {560, 125}, purple, 3);
  draw_line({80, 426}, {560, 426}, slate, 3);
  draw_line({80 + 480 * u, 10}, {80 + 480 * u, 240},
            faded(orange, 0.6), 4);

  // A higher frequency turns the angle faster.
  double angle = 0;
  Vec2 last = {80, 125};
  for (int x = 1; x <= 480; x++) {
    double share = x / 480.0;
    angle += hz_at(share) / 40;
    double height = fade(volume, share) * direction(angle).y;
    Vec2 next = {80.0 + x, 125 + 115 * height};
    draw_line(last, next, white, 3);
    draw_line(on_curve((x - 1) / 480.0), on_curve(share), blue,
              4);
    last = next;
  }

  const std::string names[] = {"u = 0", "1/3", "2/3", "1"};
  for (int i = 0; i <= 3; i++) {
    Vec2 at = on_curve(i / 3.0);
    long hz = std::lround(hz_at(i / 3.0));
    fill_circle(at, 8, blue);
    draw_text(std::to_string(hz) + " Hz", at - Vec2{0, 34}, 26,
              blue, Align::centre);
    draw_text(names[i], {at.x, 454}, 26, orange, Align::centre);
  }
  fill_circle(on_curve(u), 11, orange);
}
