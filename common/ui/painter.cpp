#include "common/ui/painter.h"

#include <cfloat>

#include "common/embedded/files.h"
#include "common/math/world.h"
#include "common/platform/render/solid_fill.h"
#include "common/ui/pixels.h"
#include "common/ui/wardrobe.h"

namespace shmup::ui {
namespace {

constexpr float large_area = 8000;  // in square pixels

// In the order of Face.
std::vector<platform::Typeface> typefaces() {
  const auto file = [](const std::string& name) { return embedded::read("fonts/" + name); };
  // The browser build's bold fonts lack rare characters.
  return {{file("sans"), file("japanese"), file("mono")},
          {file("sans_bold"), file("japanese_bold"), file("japanese"), file("mono"), file("sans")},
          {file("mono"), file("japanese"), file("sans")}};
}

// A software renderer compiles its shader again, for 5 ms, for a texture with a side that is a
// power of two. With the last row and column repeated, all the sprites share one shader.
platform::Image with_spare_edge(const platform::Image& image) {
  return platform::crop(image, 0, 0, image.width + 1, image.height + 1);
}

int em_pixels(Font font, double scale) {
  return std::max(6, static_cast<int>(std::lround(font.size * scale)));
}

int circle_segments(float radius) {
  return static_cast<int>(std::clamp(5 * std::sqrt(std::max(radius, 0.0F)), 8.0F, 128.0F));
}

}  // namespace

Painter::Painter() : fonts_(typefaces()), wardrobe_(std::make_shared<Wardrobe>()) {}

ImDrawList& Painter::list() const {
  return on_top_ ? *ImGui::GetForegroundDrawList() : *ImGui::GetWindowDrawList();
}

void Painter::push_clip(Rect area) {
  if (muted_) return;
  ImGui::PushClipRect(to_whole_pixels(area.top_left(), scale_),
                      to_whole_pixels(area.bottom_right(), scale_), true);
}

void Painter::pop_clip() {
  if (muted_) return;
  ImGui::PopClipRect();
}

void Painter::fill(Rect area, Colour colour, double rounding) {
  const ImVec2 low = to_whole_pixels(area.top_left(), scale_);
  ImVec2 high = to_whole_pixels(area.bottom_right(), scale_);
  if (muted_ || !(area.w > 0 && area.h > 0) || std::isnan(area.x + area.y)) return;
  high = {std::max(high.x, low.x + 1), std::max(high.y, low.y + 1)};
  const float radius = std::round(to_pixels(rounding, scale_));
  const ImU32 packed = colour.packed();
  const ImVec2 size = {high.x - low.x, high.y - low.y};
  if (colour.alpha < 1 || size.x * size.y < large_area || std::min(size.x, size.y) < 4 * radius) {
    list().AddRectFilled(low, high, packed, radius);
    return;
  }
  platform::add_solid_fill(list(), {low.x, low.y + radius}, {high.x, high.y - radius}, packed);
  if (radius < 1) return;
  for (const float y : {low.y, high.y - radius}) {
    list().AddRectFilled({low.x + radius, y}, {high.x - radius, y + radius}, packed);
  }
  for (const float x : {low.x + radius, high.x - radius}) {
    for (const float y : {low.y + radius, high.y - radius}) {
      list().AddCircleFilled({x, y}, radius, packed, 24);
    }
  }
}

void Painter::outline(Rect area, Colour colour, double width, double rounding) {
  if (muted_) return;
  const ImVec2 low = to_whole_pixels(area.top_left(), scale_);
  const ImVec2 high = to_whole_pixels(area.bottom_right(), scale_);
  list().PathRect({low.x + 0.5F, low.y + 0.5F}, {high.x - 0.5F, high.y - 0.5F},
                  to_pixels(rounding, scale_));
  platform::stroke_path(list(), colour.packed(), true, to_pixels(width, scale_));
}

void Painter::line(Vec2 from, Vec2 to, Colour colour, double width) {
  const std::array<Vec2, 2> ends = {from, to};
  polyline(ends, colour, width);
}

void Painter::polyline(std::span<const Vec2> points, Colour colour, double width, bool closed) {
  if (muted_) return;
  // Indices have 16 bits, so a very long line goes in parts.
  constexpr std::size_t longest = 4000;
  for (; points.size() > longest; points = points.subspan(longest - 1)) {
    polyline(points.first(longest), colour, width);
  }
  for (const Vec2 point : points) list().PathLineToMergeDuplicate(to_pixels(point, scale_));
  platform::stroke_path(list(), colour.packed(), closed, to_pixels(width, scale_));
}

void Painter::polygon(std::span<const Vec2> convex_points, Colour colour) {
  const auto is_nan = [](Vec2 point) { return std::isnan(point.x + point.y); };
  if (muted_ || std::any_of(convex_points.begin(), convex_points.end(), is_nan)) return;
  for (const Vec2 point : convex_points) list().PathLineTo(to_pixels(point, scale_));
  list().PathFillConvex(colour.packed());
}

void Painter::disc(Vec2 centre, double radius, Colour colour) {
  if (muted_ || std::isnan(centre.x + centre.y)) return;
  const float pixels = to_pixels(radius, scale_);
  list().AddCircleFilled(to_pixels(centre, scale_), pixels, colour.packed(),
                         circle_segments(pixels));
}

void Painter::ring(Vec2 centre, double radius, Colour colour, double width) {
  if (muted_ || std::isnan(centre.x + centre.y)) return;
  const float pixels = to_pixels(radius, scale_);
  // Dear ImGui draws the ring half a pixel inside; touching circles must be seen to touch.
  list().AddCircle(to_pixels(centre, scale_), pixels + 0.5F, colour.packed(),
                   circle_segments(pixels), to_pixels(width, scale_));
}

platform::SizedFont Painter::sized(Font font, std::string_view text) {
  return fonts_.get(static_cast<std::size_t>(font.face), em_pixels(font, scale_), text);
}

Rect Painter::text(Vec2 at, std::string_view text, Font font, Colour colour, Align align) {
  const double w = width(text, font);
  at.x -= align == Align::left ? 0 : align == Align::centre ? w / 2 : w;
  if (!text.empty() && !muted_) {
    const platform::SizedFont baked = sized(font, {});
    ImVec2 corner = to_whole_pixels({at.x, at.y + 0.36 * font.size}, scale_);
    corner.y -= std::round(baked.ascent);
    list().AddText(baked.font, baked.height, corner, colour.packed(), text.data(),
                   text.data() + text.size());
  }
  return {at.x, at.y - 0.62 * font.size, w, 1.24 * font.size};
}

double Painter::width(std::string_view text, Font font) {
  if (text.empty()) return 0;
  // What is only measured must not cost a bake.
  if (muted_)
    return fonts_.width_in_ems(static_cast<std::size_t>(font.face), text) *
           em_pixels(font, scale_) / scale_;
  const platform::SizedFont baked = sized(font, text);
  const ImVec2 size =
      baked.font->CalcTextSizeA(baked.height, FLT_MAX, 0, text.data(), text.data() + text.size());
  return size.x / scale_;
}

Font Painter::fitted(std::string_view text, Font font, double room) {
  const double needed = width(text, font);
  if (needed > room) font.size = std::max(10.0, std::floor(font.size * room / needed));
  return font;
}

Swarm& Painter::swarm(Rect area) {
  if (swarms_in_use_ > 0 && swarm_area_.contains(area.top_left()) &&
      swarm_area_.contains(area.bottom_right()))
    return swarms_[swarms_in_use_ - 1];
  if (swarms_in_use_ == swarms_.size()) swarms_.emplace_back();
  Swarm& layer = swarms_[swarms_in_use_++];
  swarm_area_ = area = area.grown(4);
  const ImVec2 corner = to_whole_pixels(area.top_left(), scale_);
  const ImVec2 size = to_whole_pixels(area.size(), scale_);
  layer.clear(static_cast<int>(size.x), static_cast<int>(size.y));
  // A tint that is never quite the same twice running tells platform::Damage to redraw it.
  const ImU32 tint = IM_COL32_WHITE - (layer.uploads() % 2);
  list().AddImage(platform::texture_id(layer.texture_name()), corner,
                  {corner.x + size.x, corner.y + size.y}, {0, 0}, {1, 1}, tint);
  return layer;
}

void Painter::flush_swarms() {
  for (std::size_t i = 0; i < swarms_in_use_; ++i) swarms_[i].upload();
  swarms_in_use_ = 0;
}

Sheet& Painter::sheet(std::string_view name) {
  auto found = sheets_.find(name);
  if (found == sheets_.end()) {
    const std::string_view png = embedded::read("assets/sprites/" + std::string(name) + ".png");
    found = sheets_.emplace(name, Sheet{platform::decode_image(png)}).first;
  }
  return found->second;
}

void Painter::sprite(Sheet& sheet, int cell, Vec2 centre, double size, double angle_deg,
                     Colour tint, bool flipped) {
  if (muted_ || cell < 0 || cell >= sheet.cells()) return;
  // Enlarging by a whole number first keeps pixel art sharp and even at any zoom.
  const int factor =
      static_cast<int>(std::clamp(std::ceil(to_pixels(size, scale_) / 1.0 / sheet.cell_size()), 1.0,
                                  std::max(1.0, 384.0 / sheet.cell_size())));
  auto texture = sheet.textures.find(factor);
  if (texture == sheet.textures.end()) {
    texture =
        sheet.textures.try_emplace(factor, with_spare_edge(platform::enlarge(sheet.image, factor)))
            .first;
  }
  // Half a texel in from the edges, or the next cell would bleed in.
  const int side = sheet.cell_size() * factor;
  const auto width = static_cast<float>(sheet.image.width * factor + 1);
  const float u0 = (static_cast<float>(cell * side) + 0.5F) / width;
  const float u1 = (static_cast<float>((cell + 1) * side) - 0.5F) / width;
  const float v1 = static_cast<float>(side) / static_cast<float>(side + 1);
  const double theta = angle_deg * pi / 180;
  const Vec2 across = Vec2{std::cos(theta), std::sin(theta)} * (size / 2);
  const Vec2 down = Vec2{-across.y, across.x} * (flipped ? -1 : 1);
  list().AddImageQuad(
      platform::texture_id(texture->second.name()), to_pixels(centre - across - down, scale_),
      to_pixels(centre + across - down, scale_), to_pixels(centre + across + down, scale_),
      to_pixels(centre - across + down, scale_), {u0, 0}, {u1, 0}, {u1, v1}, {u0, v1},
      tint.packed());
}

}  // namespace shmup::ui
