#include "engine/graphics.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>

#include "common/math/random.h"
#include "common/math/world.h"
#include "engine/assets.h"

namespace {

void use_colour(Colour colour) {
  glColor4d(colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, colour.alpha);
}

void add_corner(Vec2 point) {
  glVertex2d(point.x, point.y);
}

Vec2 on_circle(Vec2 centre, double radius, double angle_deg) {
  const double theta = angle_deg * pi / 180;
  return centre + Vec2{std::cos(theta), std::sin(theta)} * radius;
}

// Fills the box with the part of a texture from `left` to `right`, where all of it is 0 to 1.
void draw_texture(const Texture& texture, double left, double right, Rect box, Colour colour) {
  use_colour(colour);
  glEnable(GL_TEXTURE_2D);
  glBindTexture(GL_TEXTURE_2D, texture.id);
  glBegin(GL_QUADS);
  glTexCoord2d(left, 0);
  add_corner({box.x, box.y});
  glTexCoord2d(right, 0);
  add_corner({box.right(), box.y});
  glTexCoord2d(right, 1);
  add_corner({box.right(), box.bottom()});
  glTexCoord2d(left, 1);
  add_corner({box.x, box.bottom()});
  glEnd();
  glDisable(GL_TEXTURE_2D);
}

// How many of the screen's pixels one px of the world covers.
double screen_zoom() {
  GLint viewport[4];
  glGetIntegerv(GL_VIEWPORT, viewport);
  return std::max(viewport[2], 1) / world_width;
}

// In UTF-8, a byte that starts with the bits 10 continues the character before it.
std::vector<int> characters_of(const std::string& text) {
  std::vector<int> characters;
  for (const unsigned char byte : text) {
    if (byte >> 6 == 0b10 && !characters.empty()) {
      characters.back() = (characters.back() & 0xFFFF) << 6 | (byte & 0x3F);
    } else {
      characters.push_back(byte < 0x80 ? byte : byte < 0xE0 ? byte & 0x1F : byte & 0x0F);
    }
  }
  return characters;
}

}  // namespace

void draw_line(Vec2 from, Vec2 to, Colour colour, double width) {
  const Vec2 way = to - from;
  const double length = std::hypot(way.x, way.y);
  if (length == 0) return;
  const Vec2 aside = Vec2{-way.y, way.x} * (width / 2 / length);
  use_colour(colour);
  glBegin(GL_QUADS);
  for (const Vec2 corner : {from + aside, to + aside, to - aside, from - aside}) add_corner(corner);
  glEnd();
}

void draw_rect(Rect box, Colour colour) {
  fill_rect({box.x, box.y, box.w, 1}, colour);
  fill_rect({box.x, box.bottom() - 1, box.w, 1}, colour);
  fill_rect({box.x, box.y, 1, box.h}, colour);
  fill_rect({box.right() - 1, box.y, 1, box.h}, colour);
}

void fill_rect(Rect box, Colour colour) {
  use_colour(colour);
  glRectd(box.x, box.y, box.right(), box.bottom());
}

void draw_arc(Vec2 centre, double radius, double from_deg, double to_deg, Colour colour) {
  const int sides = 48;
  use_colour(colour);
  glBegin(GL_TRIANGLE_STRIP);
  for (int i = 0; i <= sides; ++i) {
    const double angle_deg = from_deg + (to_deg - from_deg) * i / sides;
    add_corner(on_circle(centre, radius - 0.75, angle_deg));
    add_corner(on_circle(centre, radius + 0.75, angle_deg));
  }
  glEnd();
}

void draw_circle(Vec2 centre, double radius, Colour colour) {
  draw_arc(centre, radius, 0, 360, colour);
}

void fill_circle(Vec2 centre, double radius, Colour colour) {
  const int sides = std::clamp(static_cast<int>(radius * 4), 4, 48);
  use_colour(colour);
  glBegin(GL_TRIANGLE_FAN);
  for (int i = 0; i < sides; ++i) add_corner(on_circle(centre, radius, 360.0 * i / sides));
  glEnd();
}

void fill_triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) {
  use_colour(colour);
  glBegin(GL_TRIANGLES);
  for (const Vec2 corner : {a, b, c}) add_corner(corner);
  glEnd();
}

// The same seed on every frame puts the stars in the same places.
void draw_stars(double scrolled) {
  Random random{7};
  for (int star = 0; star < 150; ++star) {
    const double nearness = (1 + star % 3) / 3.0;
    const double moved = random.real(0, world_width) - scrolled * nearness;
    const double x = moved - world_width * std::floor(moved / world_width);
    const double size = 0.8 + nearness;
    fill_rect({x, random.real(0, world_height), size, size}, faded(grey, 0.3 + 0.5 * nearness));
  }
}

void draw_sprite(const Sprite& sprite, int cell, Vec2 centre, Pose pose) {
  if (cell < 0 || cell >= sprite.cells) return;
  const Texture texture = load_picture(sprite.file);
  const double cell_width = 1.0 * texture.height / texture.width;
  const double inset = 0.01 / texture.width;  // keeps the next cell's edge out
  const double size = sprite.size * pose.scale;
  glPushMatrix();
  glTranslated(centre.x, centre.y, 0);
  const bool own_art = !sprite.durations_ms.empty();
  const double angle_deg = pose.angle_deg + (own_art && pose.leftward ? 180 : 0);
  glRotated(angle_deg, 0, 0, 1);
  // A side view that points left would otherwise be on its back.
  if (own_art && std::abs(std::remainder(angle_deg, 360)) > 90) glScaled(1, -1, 1);
  if (pose.upside_down) glScaled(1, -1, 1);
  draw_texture(texture, cell * cell_width + inset, (cell + 1) * cell_width - inset,
               Rect::around({0, 0}, {size, size}), {255, 255, 255, pose.alpha});
  glPopMatrix();
}

// Letters are laid out in whole pixels of the screen, which keeps them sharp.
void draw_text(const std::string& text, Vec2 at, double size, Colour colour, Align align) {
  const double zoom = screen_zoom();
  const int pixels = std::max(1, static_cast<int>(size * zoom));
  const std::vector<int> characters = characters_of(text);
  double width = 0;
  for (const int character : characters) width += load_letter(character, pixels).advance;

  double x = at.x * zoom;
  if (align == Align::centre) x -= width / 2;
  if (align == Align::right) x -= width;
  const double base_line = std::round(at.y * zoom + 0.36 * pixels);
  for (const int character : characters) {
    const Letter& letter = load_letter(character, pixels);
    const Rect box = {(std::round(x) + letter.left) / zoom, (base_line + letter.top) / zoom,
                      letter.texture.width / zoom, letter.texture.height / zoom};
    draw_texture(letter.texture, 0, 1, box, colour);
    x += letter.advance;
  }
}
