#include "common/ui/plots.h"

#include <algorithm>
#include <cmath>

#include "common/course/play.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

// A learner's code can give an axis no length, or an endless one.
Axis with_a_length(Axis axis) {
  constexpr double largest = 1e13;
  const auto is_wild = [](double value) { return !(std::abs(value) < largest); };
  if (is_wild(axis.low)) axis.low = 0;
  if (is_wild(axis.high) || std::abs(axis.high - axis.low) < 1e-6) axis.high = axis.low + 1;
  std::erase_if(axis.marks, is_wild);
  return axis;
}

}  // namespace

Plots::Plots(Ui& ui, const course::Play& play, Vec2 top_left, double width)
    : ui_(ui), play_(play), at_(top_left), width_(width) {}

Plots::~Plots() {
  finish();
}

bool Plots::shows(std::string_view overlay) const {
  return play_.directives().lists("show", overlay);
}

Canvas& Plots::plot(std::string_view title, const Axis& x, const Axis& y, double height) {
  const Axis across = with_a_length(x);
  const Axis up = with_a_length(y);
  begin(title);
  Painter& paint = ui_.paint;
  const Theme& theme = ui_.theme;
  double margin = 0;
  for (const double mark : up.marks) {
    margin = std::max(margin, paint.width(pretty_number(mark), fonts::small) + 6);
  }
  if (!y.name.empty()) {
    paint.text({at_.x, at_.y + 5}, ui_.tr(y.name), fonts::small, theme.muted);
    at_.y += 17;
  }
  constexpr double least_height = 42;
  const double marks_height = across.marks.empty() ? 2 : 18;
  const double below = marks_height + (x.name.empty() ? 0 : 12) + 12;
  if (const double room = lowest_ - below - 2 - at_.y; room >= least_height)
    height = std::min(height, room);
  const Rect area = {at_.x + margin, at_.y, width_ - margin, height};
  const Rect inner = area.grown(-8);
  Mapping mapping;
  mapping.zoom = {inner.w / (across.high - across.low), -inner.h / (up.high - up.low)};
  mapping.origin = {inner.x - across.low * mapping.zoom.x,
                    inner.bottom() - up.low * mapping.zoom.y};
  paint.fill(area, theme.scene, 5);

  std::vector<Rect> numbered;
  const auto number = [&](Vec2 at, const std::string& text, Align align) {
    const double w = paint.width(text, fonts::small);
    const Rect box = {std::min(at.x - (align == Align::right ? w : w / 2), area.right() - w),
                      at.y - 6, w, 12};
    const auto clashes = [box](Rect other) {
      return box.x < other.right() + 5 && other.x < box.right() + 5 && box.y < other.bottom() &&
             other.y < box.bottom();
    };
    if (std::any_of(numbered.begin(), numbered.end(), clashes)) return;
    numbered.push_back(box);
    paint.text({box.x, at.y}, text, fonts::small, theme.muted);
  };
  for (const double mark : up.marks) {
    const double at = mapping.to_screen({0, mark}).y;
    if (!(at >= area.y && at <= area.bottom())) continue;
    paint.fill({area.x, at, area.w, 1}, theme.card);
    number({area.x - 6, at}, pretty_number(mark), Align::right);
  }
  for (const double mark : across.marks) {
    const double at = mapping.to_screen({mark, 0}).x;
    if (!(at >= area.x && at <= area.right())) continue;
    paint.fill({at, area.y, 1, area.h}, theme.card);
    number({at, area.bottom() + 11}, pretty_number(mark), Align::centre);
  }
  if (!x.name.empty())
    paint.text({area.right(), area.bottom() + marks_height + 9}, ui_.tr(x.name), fonts::small,
               theme.muted, Align::right);
  at_.y = area.bottom() + below;
  open(area).set_mapping(mapping);
  // A plot over time shows readings, which are at hand without being recorded.
  if (ui_.plotted != nullptr && x.name != "plot.ticks") {
    canvas_->record_as(ui_.tr(title), x.name.empty() ? "x" : ui_.tr(x.name),
                       y.name.empty() ? "" : ui_.tr(y.name));
  }
  return *canvas_;
}

Canvas& Plots::over_time(std::string_view title, const Axis& y, double height) {
  const double span = std::min(play_.world().pace().plotted_ticks, 360);
  const double end = std::max(span, static_cast<double>(play_.timeline().main().tick()));
  Axis ticks{end - span, end, {}, "plot.ticks"};
  const long long every = span > 240 ? 120 : 60;
  for (auto mark = static_cast<long long>(ticks.low) / every * every;
       static_cast<double>(mark) <= end; mark += every) {
    ticks.marks.push_back(static_cast<double>(mark));
  }
  return plot(title, ticks, y, height);
}

Canvas& Plots::board(std::string_view title, double height) {
  begin(title);
  const Rect area = {at_.x, at_.y, width_, height};
  at_.y += height + 16;
  open(area).set_mapping({area.top_left()});
  return *canvas_;
}

void Plots::begin(std::string_view title) {
  finish();
  for (Vec2& other : other_columns_) {
    if (other.y < at_.y) std::swap(other, at_);
  }
  caption(ui_, at_, ui_.tr(title), false);
}

Canvas& Plots::open(Rect area) {
  ui_.paint.push_clip(area.grown(1));
  canvas_ = std::make_unique<Canvas>(ui_, play_, play_.timeline().main(), area, Canvas::Role::full);
  return *canvas_;
}

double Plots::finish() {
  if (canvas_) {
    canvas_->finish();
    canvas_.reset();
    ui_.paint.pop_clip();
  }
  double bottom = at_.y;
  for (const Vec2 other : other_columns_) bottom = std::max(bottom, other.y);
  return bottom;
}

}  // namespace shmup::ui
