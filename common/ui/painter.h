// Draws shapes, text and sprites in layout units: pixels at 100% text size on a plain display.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "common/math/shapes.h"
#include "common/platform/render/fonts.h"
#include "common/platform/render/image.h"
#include "common/ui/swarm.h"
#include "common/ui/theme.h"

struct ImDrawList;

namespace shmup::ui {

class Wardrobe;

enum class Face { sans, bold, mono };

struct Font {
  Face face = Face::sans;
  double size = 16;
};

namespace fonts {
constexpr Font body = {Face::sans, 16};
constexpr Font control = {Face::sans, 15};
constexpr Font small = {Face::sans, 13};
constexpr Font heading = {Face::bold, 18};
constexpr Font title = {Face::bold, 23};
constexpr Font code = {Face::mono, 14};
}  // namespace fonts

enum class Align { left, centre, right };

// A strip of square cells in assets/sprites/.
struct Sheet {
  platform::Image image;
  std::map<int, platform::Texture> textures;  // by enlargement

  int cell_size() const { return image.height; }
  int cells() const { return image.width / image.height; }
};

class Painter {
 public:
  Painter();

  double scale() const { return scale_; }
  void set_scale(double pixels_per_unit) { scale_ = pixels_per_unit; }
  // Tooltips go over everything.
  void set_on_top(bool on_top) { on_top_ = on_top; }
  // While muted it measures text as ever, but draws no shapes or words.
  bool muted() const { return muted_; }
  void set_muted(bool muted) { muted_ = muted; }
  void push_clip(Rect area);
  void pop_clip();

  void fill(Rect area, Colour colour, double rounding = 0);
  void outline(Rect area, Colour colour, double width = 1, double rounding = 0);
  void line(Vec2 from, Vec2 to, Colour colour, double width = 1);
  void polyline(std::span<const Vec2> points, Colour colour, double width, bool closed = false);
  void polygon(std::span<const Vec2> convex_points, Colour colour);
  void disc(Vec2 centre, double radius, Colour colour);
  void ring(Vec2 centre, double radius, Colour colour, double width = 1);

  // `at.y` is the middle of the line. Returns the box that the text takes.
  Rect text(Vec2 at, std::string_view text, Font font, Colour colour, Align align = Align::left);
  double width(std::string_view text, Font font);
  // The font, made smaller if the text would be wider than `room`; never under 10.
  Font fitted(std::string_view text, Font font, double room);
  platform::SizedFont sized(Font font, std::string_view text);
  platform::Fonts& font_store() { return fonts_; }

  Sheet& sheet(std::string_view name);
  Wardrobe& wardrobe() { return *wardrobe_; }
  // `size` is a cell's side on screen. A cell outside the sheet draws nothing. A `flipped` one
  // has its top and bottom swapped before it is turned.
  void sprite(Sheet& sheet, int cell, Vec2 centre, double size, double angle_deg, Colour tint,
              bool flipped = false);

  // A picture that covers `area`, to plot dots into; the last one, if that already covers it.
  // `flush_swarms` sends them to the graphics card before the frame ends.
  Swarm& swarm(Rect area);
  Rect swarm_area() const { return swarm_area_; }
  void flush_swarms();

 private:
  ImDrawList& list() const;

  platform::Fonts fonts_;
  std::map<std::string, Sheet, std::less<>> sheets_;
  std::shared_ptr<Wardrobe> wardrobe_;
  std::deque<Swarm> swarms_;
  std::size_t swarms_in_use_ = 0;
  Rect swarm_area_;
  double scale_ = 1;
  bool on_top_ = false;
  bool muted_ = false;
};

}  // namespace shmup::ui
