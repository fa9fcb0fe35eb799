#include "chapters/04_circle_hits/view_fit.h"

#include <algorithm>
#include <cmath>

#include "chapters/01_animation/logic.h"
#include "chapters/04_circle_hits/logic_fit.h"
#include "common/math/world.h"
#include "common/ui/wardrobe.h"

namespace shmup::circle_hits {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;

constexpr double specimen_size = 168;

// One sprite, enlarged. Its shapes are in the sprite's own pixels.
struct Specimen {
  Specimen(Canvas& canvas, const FitView& view, const char* sheet, Vec2 middle)
      : outline(outline_of(canvas.painter(), sheet)),
        zoom(specimen_size / outline.cell_size()),
        origin(middle - Vec2{specimen_size, specimen_size} / 2),
        box(Rect::around(outline.tight_box().centre(),
                         {outline.tight_box().w * view.width.percent / 100,
                          outline.tight_box().h * view.height.percent / 100})),
        radius(outline.radius() * view.radius.percent / 100) {
    if (const ui::Costume* own = canvas.painter().wardrobe().instead_of(sheet))
      px = own->art().shrunk_by;
  }

  static sprites::Silhouette outline_of(ui::Painter& painter, const char* sheet) {
    ui::Costume* own = painter.wardrobe().instead_of(sheet);
    return own != nullptr ? own->silhouette() : sprites::Silhouette(painter.sheet(sheet).image);
  }
  Vec2 placed(Vec2 point) const { return origin + point * zoom; }
  Rect placed(Rect area) const {
    return Rect::between(placed(area.top_left()), placed(area.bottom_right()));
  }

  sprites::Silhouette outline;
  double zoom;
  Vec2 origin;
  Rect box;
  double radius;
  double px = 1;  // more for a drawing that was too large to keep whole
};

void draw_shapes(Canvas& canvas, const Specimen& specimen) {
  const sprites::Silhouette& outline = specimen.outline;
  const Vec2 centre = specimen.placed(outline.centre());
  if (specimen.radius < outline.radius()) {
    canvas.circle(centre, outline.radius() * specimen.zoom, {"fitted_circle", 1, true, 0.7});
  }
  if (specimen.box != outline.tight_box()) {
    canvas.rect(specimen.placed(outline.tight_box()), {"tight_box", 1, true, 0.7});
  }
  // An edge in the ground's colour keeps the circle clear on top of any sprite.
  canvas.circle(centre, specimen.radius * specimen.zoom, {Tone::scene, 4.5});
  canvas.circle(centre, specimen.radius * specimen.zoom, {"fitted_circle"});
  canvas.rect(specimen.placed(specimen.box), {"tight_box"});
}

// `full` is the way from the shape's middle to its fitted edge.
void draw_shrink_handle(Canvas& canvas, const std::string& id, Shrink shrink, Vec2 middle,
                        Vec2 full) {
  if (shrink.key == nullptr) return;
  const double length = std::hypot(full.x, full.y);
  canvas.handle(
      id + "." + shrink.key, middle + full * (shrink.percent / 100), shrink.key,
      [=](Vec2 to) -> std::vector<sim::Assignment> {
        const Vec2 way = to - middle;
        return {{shrink.key, 100 * (way.x * full.x + way.y * full.y) / (length * length)}};
      },
      length / 100);
}

void draw_shrink_handles(Canvas& canvas, const FitView& view, const Specimen& specimen,
                         const std::string& id) {
  const Rect box = specimen.placed(specimen.outline.tight_box());
  draw_shrink_handle(canvas, id, view.radius, specimen.placed(specimen.outline.centre()),
                     {specimen.outline.radius() * specimen.zoom, 0});
  draw_shrink_handle(canvas, id, view.width, box.centre(), {box.w / 2, 0});
  draw_shrink_handle(canvas, id, view.height, box.centre(), {0, box.h / 2});
}

void write_shares(Canvas& canvas, const FitView& view, const Specimen& specimen, Vec2 at) {
  const sprites::Silhouette& outline = specimen.outline;
  const double px = specimen.px;
  const auto write = [&](const std::string& words, ui::Ink ink, ui::TextSize size) {
    canvas.text(at, words, ink, Side::centre, size);
    at.y += canvas.pixels(19);
  };
  const auto write_shape = [&](const std::string& shape, const char* ink, double covered,
                               double area) {
    const double empty = std::max(0.0, view.code.call<empty_percent>(covered, area));
    write(canvas.tr("fit.empty", {shape, pretty_number(empty, 0)}), ink, ui::TextSize::normal);
    std::string working = canvas.tr(
        "fit.working", {pretty_number(covered * px * px, 0), pretty_number(area * px * px, 0)});
    const double outside = view.code.call<empty_percent>(covered, outline.area());
    if (outside >= 0.5) working = canvas.tr("fit.outside", {working, pretty_number(outside, 0)});
    write(working, "covered", ui::TextSize::small);
    at.y += canvas.pixels(3);
  };
  const Rect box = specimen.box;
  write_shape(canvas.tr("fit.circle", {pretty_number(specimen.radius * px, 1)}), "fitted_circle",
              outline.area_inside(outline.centre(), specimen.radius),
              pi * specimen.radius * specimen.radius);
  write_shape(canvas.tr("fit.box", {pretty_number(box.w * px, 1), pretty_number(box.h * px, 1)}),
              "tight_box", outline.area_inside(box), box.w * box.h);
}

void draw_specimen(Canvas& canvas, const FitView& view, const char* sheet, Vec2 middle,
                   double words_y) {
  const Specimen specimen(canvas, view, sheet, middle);
  if (specimen.outline.area() == 0) {
    canvas.text(middle, canvas.tr("fit.nothing"), Tone::muted);
    return;
  }
  if (canvas.role() == Canvas::Role::ghost) return draw_shapes(canvas, specimen);
  for (const Rect run : specimen.outline.runs()) {
    canvas.fill_rect(specimen.placed(run), ui::Hue::green, 0.3);
  }
  const int cell = animation::frame_index(ticks_to_ms(canvas.tick()), 4, 4);
  canvas.sprite(sheet, cell, middle, {specimen_size / canvas.painter().sheet(sheet).cell_size()});
  draw_shapes(canvas, specimen);
  draw_shrink_handles(canvas, view, specimen, sheet);
  write_shares(canvas, view, specimen, {middle.x, words_y});
}

}  // namespace

void draw_fit(Canvas& canvas, const FitView& view) {
  // The words keep their size on screen, so a smaller pane needs more of the picture for them.
  constexpr double pictures = 236;
  constexpr double words_pixels = 96;
  canvas.look_at({0, 0, 640, pictures});
  for (int refinement = 0; refinement < 3; ++refinement) {
    canvas.look_at({0, 0, 640, pictures + canvas.pixels(words_pixels)});
  }
  const double aside = std::max(160.0, canvas.visible().w / 4);
  const double words_y = pictures + canvas.pixels(10);
  draw_specimen(canvas, view, view.enemy_sheet, {320 - aside, 120}, words_y);
  draw_specimen(canvas, view, "ship", {320 + aside, 120}, words_y);
}

}  // namespace shmup::circle_hits
