#include "shmup.h"

double octaves = 1;  // slider -1 to 3
const double base_hz = 200;

// Each octave doubles the frequency.
double pitch_hz(double base_hz, double octaves) {
  return base_hz * std::pow(2, octaves);
}

double hz = base_hz;

void update() {
  hz = pitch_hz(base_hz, octaves);
  if (tick() % 180 == 10) play_tone(base_hz, base_hz, 0.8);
  if (tick() % 180 == 70) play_tone(hz, hz, 0.8);
  watch("hz", hz);
}

// The point is slowed down, so that you can follow it.
void draw_tone(double frequency, double y, Colour ink) {
  double angle = tick() * frequency / 120;
  Vec2 centre = {90, y};
  Vec2 point = centre + direction(angle) * 56;
  Vec2 last = {190, point.y};
  draw_circle(centre, 56, purple);
  draw_line(centre, point, purple, 4);
  draw_line(point, last, grey, 2);
  for (int x = 2; x <= 420; x += 2) {
    double turns = frequency / 100 * x / 420;
    double height = 56 * direction(angle - 360 * turns).y;
    Vec2 next = {190.0 + x, y + height};
    draw_line(last, next, ink, 4);
    last = next;
  }
  fill_circle(point, 11, orange);
  draw_text(std::to_string(std::lround(frequency)) + " Hz",
            {90, y - 86}, 32, ink, Align::centre);
}

void draw() {
  int beat = tick() % 180;
  if (beat >= 10 && beat < 58)
    fill_rect({0, 8, 640, 192}, navy);
  if (beat >= 70 && beat < 118) {
    fill_rect({0, 208, 640, 192}, navy);
  }
  for (double x : {190, 400, 610}) {
    draw_line({x, 50}, {x, 416}, slate, 2);
  }
  draw_tone(base_hz, 126, white);
  draw_tone(hz, 326, blue);
  draw_line({190, 416}, {610, 416}, grey, 4);
  draw_text("1/100 of a second", {400, 446}, 26, grey,
            Align::centre);
}
