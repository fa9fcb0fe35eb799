// Everything that a Studio game can call. The world is 640 x 480 px, and y grows downwards.
//
// A game is compiled inside the namespace shmup::game, so a name of its own hides one of these.
#pragma once

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <iterator>
#include <limits>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

namespace shmup {

constexpr double pi = 3.141592653589793;
constexpr double world_width = 640;
constexpr double world_height = 480;

// Apart from the functions, or an argument's type would bring those back beside a game's own.
namespace types {

// ---- Types

// A point, or a step from one point to another. It has +, -, * and /.
// For example: Vec2 ship = {80, 240};
struct Vec2 {
  double x = 0;
  double y = 0;

  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator-() const { return {-x, -y}; }
  constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
  constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
  constexpr Vec2& operator*=(double factor) { return *this = *this * factor; }
  constexpr Vec2& operator/=(double divisor) { return *this = *this / divisor; }
  constexpr bool operator==(Vec2 other) const { return x == other.x && y == other.y; }
};

constexpr Vec2 operator*(double factor, Vec2 vector) {
  return vector * factor;
}

// A rectangle: its top-left corner, its width and its height.
// For example: Rect wall = {300, 100, 40, 280};
struct Rect {
  double x = 0;
  double y = 0;
  double w = 0;
  double h = 0;
};

// Red, green and blue, each from 0 to 255. An alpha of 0 is invisible.
// For example: Colour gold = {255, 200, 40};
struct Colour {
  int red = 0;
  int green = 0;
  int blue = 0;
  double alpha = 1;
};

// How a sprite is drawn. An angle of 0 is as it is stored, and 90 turns it clockwise.
// For example: Pose big = {.scale = 4, .angle_deg = 90};
struct Pose {
  double scale = 2;
  double angle_deg = 0;
  double alpha = 1;
  bool upside_down = false;
};

// The arrow keys, and Z or Space. A gamepad and a finger press them too.
// For example: Key jump = Key::up;
enum class Key { left, right, up, down, fire };

// The effects that `play` knows.
// For example: Sound bang = Sound::explosion;
enum class Sound {
  shot,
  big_shot,
  enemy_shot,
  ring,
  hit,
  explosion,
  hurt,
  pickup,
  charge,
  warning,
  win,
  lose
};

// The shape of a tone's wave.
// For example: Wave buzz = Wave::saw;
enum class Wave { sine, square, saw, noise };

// Which part of a text is at its point.
// For example: Align middle = Align::centre;
enum class Align { left, centre, right };

// A row of pictures, called cells. They are all in `sprites::`.
// For example: Sprite look = sprites::moth;
struct Sprite {
  int number = 0;
  int cells = 1;
};

}  // namespace types

using namespace types;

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
constexpr Colour purple = {210, 164, 255};
constexpr Colour pink = {255, 148, 200};

// ---- In draw

// A disc.
// For example: fill_circle({320, 240}, 20, cyan);
void fill_circle(Vec2 centre, double radius, Colour colour);

// A circle's outline.
// For example: draw_circle({320, 240}, 60, pink);
void draw_circle(Vec2 centre, double radius, Colour colour);

// Part of a circle's outline. 0 is right, and 90 is down.
// For example: draw_arc({320, 240}, 80, 0, 90, yellow);
void draw_arc(Vec2 centre, double radius, double from_deg, double to_deg, Colour colour);

// A filled rectangle.
// For example: fill_rect({20, 40, 200, 12}, green);
void fill_rect(Rect box, Colour colour);

// A rectangle's outline.
// For example: draw_rect({20, 40, 200, 12}, white);
void draw_rect(Rect box, Colour colour);

// A filled triangle.
// For example: fill_triangle({340, 240}, {300, 225}, {300, 255}, orange);
void fill_triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour);

// A straight line.
// For example: draw_line({100, 240}, {640, 240}, red, 4);
void draw_line(Vec2 from, Vec2 to, Colour colour, double width = 1.5);

// One line of text. `std::to_string` turns a number into text.
// For example: draw_text("Tick " + std::to_string(tick()), {20, 24}, 20, white);
void draw_text(const std::string& text, Vec2 at, double size, Colour colour,
               Align align = Align::left);

// A sprite that loops through its cells by itself.
// For example: draw_animated(sprites::moth, {480, 240});
void draw_animated(Sprite sprite, Vec2 centre, Pose pose = {});

// One cell of a sprite, counted from 0. A cell that it does not have draws nothing.
// For example: draw_sprite(sprites::bullet, 2, {400, 200}, {.scale = 3});
void draw_sprite(Sprite sprite, int cell, Vec2 centre, Pose pose = {});

// Three layers of stars. The nearest has moved so many px to the left.
// For example: draw_stars(tick() * 2);
void draw_stars(double scrolled);

// Shifts all that is drawn after it, to shake the screen. {0, 0} ends that.
// For example: shift_picture({random_between(-3, 3), 0});
void shift_picture(Vec2 by);

// The same colour, but see-through.
// For example: fill_circle({320, 240}, 90, faded(blue, 0.3));
constexpr Colour faded(Colour colour, double alpha) {
  return {colour.red, colour.green, colour.blue, alpha};
}

// ---- In update

// Plays an effect.
// For example: if (pressed(Key::fire)) play(Sound::shot);
void play(Sound effect);

// Plays a tone that slides from one pitch to another. The volume is from 0 to 1.
// For example: if (pressed(Key::fire)) play_tone(880, 220, 0.2, Wave::square);
void play_tone(double from_hz, double to_hz, double seconds, Wave wave = Wave::sine,
               double volume = 0.5);

// Plots a number in the Studio, and gives it a column in `trace`.
// For example: watch("wave", sin(tick() * 0.1));
void watch(const std::string& name, double value);

// ---- Anywhere

// True for as long as the key is down.
// For example: bool going_up = held(Key::up);
bool held(Key key);

// True on the one tick on which the key goes down.
// For example: bool tapped = pressed(Key::fire);
bool pressed(Key key);

// True on the one tick on which the key comes up.
// For example: bool let_go = released(Key::fire);
bool released(Key key);

// Counts the updates: 1 in the first, and 60 more every second.
// For example: bool once_a_second = tick() % 60 == 0;
int tick();

// A number from low up to, but not including, high. Every run gets the same numbers.
// For example: double y = random_between(40, 440);
double random_between(double low, double high);

// A whole number from low to high, both included.
// For example: int dice = random_whole(1, 6);
int random_whole(int low, int high);

// A step of length 1 at this angle. 0 is right, and 90 is down.
// For example: Vec2 velocity = direction(30) * 4;
inline Vec2 direction(double angle_deg) {
  const double theta = angle_deg * pi / 180;
  return {std::cos(theta), std::sin(theta)};
}

// The angle from one point to another, in degrees.
// For example: double aim = angle_to({600, 100}, {80, 240});
inline double angle_to(Vec2 from, Vec2 to) {
  return std::atan2(to.y - from.y, to.x - from.x) * 180 / pi;
}

// How far apart two points are.
// For example: bool touching = distance({80, 240}, {90, 250}) < 20;
inline double distance(Vec2 a, Vec2 b) {
  const double dx = b.x - a.x;
  const double dy = b.y - a.y;
  return std::sqrt(dx * dx + dy * dy);
}

// Whether a point is in the world, or less than `margin` px outside it.
// For example: bool gone = !on_screen({700, 240}, 20);
constexpr bool on_screen(Vec2 point, double margin = 0) {
  return point.x >= -margin && point.x <= world_width + margin && point.y >= -margin &&
         point.y <= world_height + margin;
}

}  // namespace shmup

#include "formulas.h"
#include "sprites.h"
