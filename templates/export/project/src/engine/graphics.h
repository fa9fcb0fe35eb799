// Shapes, sprites and text. The world is 640 x 480 px, and y grows downwards.
#pragma once

#include <string>
#include <vector>

#include "common/math/shapes.h"

struct Colour {
  int red = 0;  // each from 0 to 255
  int green = 0;
  int blue = 0;
  double alpha = 1;  // 0 is invisible
};

constexpr Colour night = {10, 12, 20};
constexpr Colour navy = {33, 39, 57};
constexpr Colour slate = {61, 70, 96};
constexpr Colour grey = {156, 166, 189};
constexpr Colour white = {228, 232, 242};
constexpr Colour red = {255, 143, 148};
constexpr Colour orange = {255, 180, 84};
constexpr Colour yellow = {242, 227, 107};
constexpr Colour green = {126, 226, 162};
constexpr Colour cyan = {90, 212, 230};
constexpr Colour blue = {130, 168, 255};

constexpr Colour faded(Colour colour, double alpha) {
  return {colour.red, colour.green, colour.blue, alpha};
}

void draw_line(Vec2 from, Vec2 to, Colour colour, double width = 1.5);
void draw_rect(Rect box, Colour colour);
void fill_rect(Rect box, Colour colour);
void draw_arc(Vec2 centre, double radius, double from_deg, double to_deg, Colour colour);
void draw_circle(Vec2 centre, double radius, Colour colour);
void fill_circle(Vec2 centre, double radius, Colour colour);
void fill_triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour);
// Three layers of stars. The nearest has moved `scrolled` px to the left.
void draw_stars(double scrolled);

// sprites.h lists them.
struct Sprite {
  const char* file = "";
  double size = 0;
  int cells = 1;
  std::vector<int> durations_ms = {};
};

struct Pose {
  double scale = 2;
  double angle_deg = 0;  // 0 is right and 90 is down
  double alpha = 1;
  bool leftward = false;  // it flies left, so your own art, which points right, is turned round
  bool upside_down = false;
};

// Cells count from 0. One that the sprite does not have draws nothing.
void draw_sprite(const Sprite& sprite, int cell, Vec2 centre, Pose pose = {});

// `at.y` is the middle of the line of text.
enum class Align { left, centre, right };
void draw_text(const std::string& text, Vec2 at, double size, Colour colour,
               Align align = Align::left);
