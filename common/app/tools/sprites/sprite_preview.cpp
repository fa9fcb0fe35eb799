#include "common/app/tools/sprites/sprite_preview.h"

#include <algorithm>
#include <cmath>

#include "common/sprites/guess/ink.h"
#include "common/sprites/pixels.h"

namespace shmup::app {
namespace {

constexpr int whole_sheet_pixels = 1024;
constexpr ui::Colour untinted = {0xffffff};

// Shows which pixels are see-through.
void draw_chequers(ui::Ui& ui, Rect area) {
  constexpr double side = 10;
  ui.paint.fill(area, ui.theme.scene);
  for (int row = 0; row * side < area.h; ++row) {
    for (int column = row % 2; column * side < area.w; column += 2) {
      const Vec2 at = {column * side, row * side};
      ui.paint.fill({area.x + at.x, area.y + at.y, std::min(side, area.w - at.x),
                     std::min(side, area.h - at.y)},
                    ui.theme.card);
    }
  }
}

sprites::Size largest_page(const sprites::Sheet& read) {
  sprites::Size size;
  for (const platform::Image& page : read.pages) {
    size = {std::max(size.w, page.width), std::max(size.h, page.height)};
  }
  return size;
}

int columns_for_pages(std::size_t count, sprites::Size page) {
  const auto pages = static_cast<double>(count);
  return static_cast<int>(
      std::clamp(std::ceil(std::sqrt(2 * pages * page.h / page.w)), 1.0, pages));
}

}  // namespace

SpritePreview::SpritePreview(std::shared_ptr<const sprites::Sheet> read, sprites::Choice choice)
    : read_(std::move(read)),
      choice_(std::move(choice)),
      frames_(sprites::frames_of(*read_, choice_)),
      order_(sprites::order_of_play(*read_, choice_, frames_.size())),
      costume_(std::make_shared<const sprites::Art>(sprites::make_art(*read_, choice_))),
      page_size_(largest_page(*read_)),
      page_columns_(columns_for_pages(read_->pages.size(), page_size_)) {
  paint_whole();
}

sprites::Size SpritePreview::whole_size() const {
  const int rows = (static_cast<int>(read_->pages.size()) + page_columns_ - 1) / page_columns_;
  return {page_size_.w * page_columns_, page_size_.h * rows};
}

std::uint32_t SpritePreview::whole_pixel(int x, int y) const {
  const sprites::Size size = page_size_;
  const int page = y / size.h * page_columns_ + x / size.w;
  if (page >= static_cast<int>(read_->pages.size())) return 0;
  const platform::Image& image = read_->pages[static_cast<std::size_t>(page)];
  return x % size.w < image.width && y % size.h < image.height ? image.at(x % size.w, y % size.h)
                                                               : 0;
}

Rect SpritePreview::place_of(const sprites::Frame& frame) const {
  const int x = frame.page % page_columns_ * page_size_.w + frame.x;
  const int y = frame.page / page_columns_ * page_size_.h + frame.y;
  return {1.0 * x, 1.0 * y, 1.0 * frame.stored().w, 1.0 * frame.stored().h};
}

std::size_t SpritePreview::frame_at(long long t_ms) const {
  return static_cast<std::size_t>(order_[static_cast<std::size_t>(costume_.art().cell_at(t_ms))]);
}

void SpritePreview::paint_whole() {
  const sprites::Size size = whole_size();
  const int longest = std::max(size.w, size.h);
  const int side =
      longest > whole_sheet_pixels ? whole_sheet_pixels : whole_sheet_pixels / longest * longest;
  const auto source = [&](int pixel) { return static_cast<int>(1LL * pixel * longest / side); };
  const sprites::ColourKey key = sprites::key_of(*read_, choice_);
  whole_.image = sprites::blank_image(side, side);
  for (int y = 0; y < side && source(y) < size.h; ++y) {
    for (int x = 0; x < side && source(x) < size.w; ++x) {
      sprites::pixel_at(whole_.image, x, y) = key.applied_to(whole_pixel(source(x), source(y)));
    }
  }
}

int SpritePreview::last_drawn(int first, int last) const {
  const sprites::Ink ink(*read_);
  for (last = std::min(last, static_cast<int>(frames_.size()) - 1); last > first; --last) {
    const sprites::Frame& frame = frames_[static_cast<std::size_t>(last)];
    if (ink.marks({frame.x, frame.y, frame.w, frame.h})) break;
  }
  return last;
}

SpritePreview::Click SpritePreview::draw_whole(ui::Ui& ui, Rect area, long long t_ms) {
  ui.paint.fill(area, ui.theme.window, 6);
  const Vec2 size = {1.0 * whole_size().w, 1.0 * whole_size().h};
  const double zoom = std::min({(area.w - 16) / size.x, (area.h - 16) / size.y, 8.0});
  const Rect picture = Rect::around(area.centre(), size * zoom);
  draw_chequers(ui, picture);
  const double side = std::max(picture.w, picture.h);
  ui.paint.sprite(whole_, 0, picture.top_left() + Vec2{side, side} / 2, side, 0, untinted);

  const auto on_screen = [&](const sprites::Frame& frame) {
    const Rect place = place_of(frame);
    return Rect{picture.x + place.x * zoom, picture.y + place.y * zoom, place.w * zoom,
                place.h * zoom};
  };
  // Past this many, lines would hide the picture.
  const std::size_t outlined = frames_.size() <= 1024 ? frames_.size() : 0;
  for (std::size_t i = 0; i < outlined; ++i) {
    ui.paint.outline(on_screen(frames_[i]), ui.theme.muted.faded(0.7));
  }
  ui.paint.outline(on_screen(frames_[frame_at(t_ms)]).grown(1), ui.theme.hue(ui::Hue::pink), 3);

  const Rect target = Rect::around(area.centre(), {ui.target(picture.w), ui.target(picture.h)});
  if (!ui.touch("sprite.sheet", target, ui::Reach::mouse).clicked) return {};
  const Vec2 pointed = (ui.mouse() - picture.top_left()) / zoom;
  const Vec2 at = {std::clamp(pointed.x, 0.0, size.x - 0.5),
                   std::clamp(pointed.y, 0.0, size.y - 0.5)};
  const std::uint32_t pixel = whole_pixel(static_cast<int>(at.x), static_cast<int>(at.y));
  Click click;
  if (sprites::is_solid(pixel)) click.colour = sprites::colour_of(pixel);
  // Where frames overlap, the smallest is the one that was meant.
  double smallest = INFINITY;
  for (std::size_t i = 0; i < frames_.size(); ++i) {
    const Rect place = place_of(frames_[i]);
    if (!place.contains(at) || place.w * place.h >= smallest) continue;
    smallest = place.w * place.h;
    click.frame = static_cast<int>(i);
  }
  return click;
}

void SpritePreview::draw_playing(ui::Ui& ui, Rect area, long long t_ms) {
  ui.paint.fill(area, ui.theme.scene, 6);
  const double size = std::min(area.w, area.h - 24) - 16;
  ui.paint.sprite(costume_.cell(costume_.art().cell_at(t_ms), size * ui.paint.scale()), 0,
                  area.centre() - Vec2{0, 12}, size, 0, untinted);
  const std::size_t frame = frame_at(t_ms);
  const std::string now =
      ui.tr("sprite.now", {std::to_string(frame), std::to_string(frames_[frame].duration_ms)});
  ui.paint.text({area.centre().x, area.bottom() - 16}, now,
                ui.paint.fitted(now, ui::fonts::small, area.w - 4), ui.theme.hue(ui::Hue::pink),
                ui::Align::centre);
}

}  // namespace shmup::app
