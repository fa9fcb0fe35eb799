// The charge meter, and the staircase of levels that stands on it.
#include <algorithm>
#include <cmath>

#include "chapters/03_charge_shot/view.h"
#include "common/ui/plots.h"

namespace shmup::charge_shot {
namespace {

using ui::Canvas;
using ui::Side;
using ui::TextSize;
using ui::Tone;
using Changes = std::vector<sim::Assignment>;

struct Stair {
  int from_ms = 0;
  int to_ms = 0;
  int level = 0;
  bool operator==(const Stair&) const = default;
};

// A few fixed lengths, so that the ruler holds still while a handle is dragged along it.
int ruler_length(const Staging& settings) {
  if (settings.ruler_ms > settings.charge_ms) return settings.ruler_ms;
  return settings.charge_ms <= 2000 ? 2400 : settings.charge_ms <= 5000 ? 6000 : 12000;
}

struct Ruler {
  Rect bar;
  double length_ms = 1;

  double x_of(double ms) const { return bar.x + bar.w * std::min(ms / length_ms, 1.0); }
  double ms_at(double x) const { return std::min((x - bar.x) / bar.w, 1.0) * length_ms; }
};

// Asks the code itself where each level starts, so that a bug or a typed formula shows truly.
std::vector<Stair> find_stairs(const course::RunningCode& code, const Staging& settings) {
  const auto level_at = [&](int ms) {
    return code.call<charge_level>(ms, settings.charge_ms, settings.levels);
  };
  const int length = ruler_length(settings);
  const int stride = std::max(1, length / 100);
  constexpr std::size_t most_stairs = 60;
  std::vector<Stair> stairs = {{0, length, level_at(0)}};
  for (int ms = 0; ms < length && stairs.size() < most_stairs;) {
    int next = std::min(ms + stride, length);
    if (level_at(next) != stairs.back().level) {
      while (next - ms > 1) {
        const int middle = (ms + next) / 2;
        (level_at(middle) == stairs.back().level ? ms : next) = middle;
      }
      stairs.back().to_ms = next;
      stairs.push_back({next, length, level_at(next)});
    }
    ms = next;
  }
  return stairs;
}

std::vector<Stair> own_stairs(const Scene& scene) {
  return scene.together([&] { return find_stairs(scene.code, scene.settings); });
}

// The staircase's edge, as (ms, level).
std::vector<Vec2> outline_of(const std::vector<Stair>& stairs) {
  std::vector<Vec2> points;
  for (const Stair& stair : stairs) {
    points.push_back({1.0 * stair.from_ms, 1.0 * stair.level});
    points.push_back({1.0 * stair.to_ms, 1.0 * stair.level});
  }
  return points;
}

// Numbers the times at which the level changes, as far as there is room.
void draw_marks(const Scene& scene, Canvas& canvas, const Ruler& ruler,
                const std::vector<Stair>& stairs) {
  const double y = ruler.bar.bottom() + canvas.pixels(3);
  const double full_x = ruler.x_of(scene.settings.charge_ms);
  canvas.text({full_x, y}, canvas.value_text("charge_ms"), "charge_ms", Side::below,
              TextSize::small);
  double free_from = ruler.bar.x;
  for (const Stair& stair : stairs) {
    const double x = ruler.x_of(stair.from_ms);
    if (x < free_from || std::abs(x - full_x) < 58 * layout_unit(canvas)) continue;
    if (x > ruler.bar.right() - canvas.pixels(20)) break;
    canvas.text({x, y}, std::to_string(stair.from_ms), Tone::muted, Side::below, TextSize::small);
    free_from = x + 46 * layout_unit(canvas);
  }
}

void draw_bar(const Scene& scene, Canvas& canvas, const Ruler& ruler,
              const std::vector<Stair>& stairs) {
  const Rect& bar = ruler.bar;
  const double held_x = ruler.x_of(scene.code.call<meter_ms>(scene.state, scene.settings));
  canvas.fill_rect(bar, Tone::card, 1, 3);
  canvas.fill_rect({bar.x, bar.y, held_x - bar.x, bar.h}, "held_ms", 0.9, 3);
  for (const Stair& stair : stairs) {
    const double x = ruler.x_of(stair.from_ms);
    canvas.line({x, bar.y}, {x, bar.bottom()}, {Tone::scene, 2});
  }
  if (canvas.role() != Canvas::Role::thumbnail) draw_marks(scene, canvas, ruler, stairs);
}

void draw_meter_handles(const Scene& scene, Canvas& canvas, const Ruler& ruler, double full_y) {
  const Staging& settings = scene.settings;
  const double key_step = ruler.x_of(50) - ruler.bar.x;
  const Vec2 full = {ruler.x_of(settings.charge_ms), full_y};
  canvas.line(full, {full.x, ruler.bar.bottom()}, {"charge_ms", 2});
  canvas.handle(
      "full", full, "charge_ms",
      [ruler](Vec2 to) -> Changes {
        return {{"charge_ms", std::min(ruler.ms_at(to.x), ruler.length_ms / 1.2)}};
      },
      key_step);
  const int by_button = scene.code.call<time_held>(scene.state.charge);
  canvas.handle(
      "held", {ruler.x_of(scene.code.call<meter_ms>(scene.state, settings)), ruler.bar.centre().y},
      "held_ms",
      [ruler, by_button](Vec2 to) -> Changes {
        return {{"head_start_ms", ruler.ms_at(to.x) - by_button}};
      },
      key_step / 2);
}

// Where times and levels fall in the staircase panel.
struct StairFrame {
  Ruler ruler;
  double floor_y = 0;
  double rise = 0;  // of one level
  int top_level = 1;

  double y_of(double level) const {
    return floor_y - rise * std::clamp(level, 0.0, top_level + 0.4);
  }

  std::vector<Vec2> placed(std::vector<Vec2> points) const {
    for (Vec2& point : points) point = {ruler.x_of(point.x), y_of(point.y)};
    return points;
  }
};

void draw_level_axis(const Scene& scene, Canvas& canvas, const StairFrame& frame) {
  const Rect& bar = frame.ruler.bar;
  const int levels = scene.settings.levels;
  const int every = static_cast<int>(std::ceil(19 * layout_unit(canvas) / frame.rise));
  for (int level = frame.top_level; level >= 1; --level) {
    const double y = frame.y_of(level);
    const bool top = level == levels;
    canvas.line({bar.x, y}, {bar.right(), y},
                top ? ui::Pen{"levels", 1, true} : ui::Pen{Tone::card, 1});
    if ((level - levels) % std::max(every, 1) != 0) continue;
    canvas.text({bar.x, y}, std::to_string(level), top ? ui::Ink("levels") : Tone::muted,
                Side::left, TextSize::small);
  }
}

void draw_treads(const Scene& scene, Canvas& canvas, const StairFrame& frame,
                 const std::vector<Stair>& stairs, double picture_size) {
  const int now = scene.code.call<meter_level>(scene.state, scene.settings);
  for (const Stair& stair : stairs) {
    const Rect block = Rect::between({frame.ruler.x_of(stair.from_ms), frame.y_of(stair.level)},
                                     {frame.ruler.x_of(stair.to_ms), frame.floor_y});
    const bool exists = stair.level < 1 || level_exists(scene, stair.level);
    if (stair.level == now) canvas.fill_rect(block, exists ? ui::Ink("level") : Tone::bad, 0.16);
    const double size = std::min(picture_size, block.w);
    draw_shot(
        scene, canvas, stair.level,
        Rect::around({block.centre().x, block.y - size / 2 - canvas.pixels(2)}, {size, size}));
  }
  canvas.polyline(frame.placed(outline_of(stairs)), {"level", 2.5});
}

void draw_step_length(Canvas& canvas, const StairFrame& frame, const std::vector<Stair>& stairs) {
  if (stairs.size() < 2) return;
  const double y = frame.y_of(0.45);
  for (std::size_t i = 0; i + 1 < stairs.size(); ++i) {
    canvas.measure({frame.ruler.x_of(stairs[i].from_ms), y}, {frame.ruler.x_of(stairs[i].to_ms), y},
                   {"step_ms", 2});
  }
  canvas.label(
      {frame.ruler.x_of(stairs.back().from_ms), y},
      canvas.tr("label.steps", {std::to_string(stairs.size() - 1), canvas.value_text("step_ms")}),
      "step_ms", Side::right);
}

}  // namespace

void draw_meter_panel(const Scene& scene, Canvas& canvas, Rect panel) {
  const double px = layout_unit(canvas);
  const bool worded = canvas.role() != Canvas::Role::thumbnail;
  const double left = canvas.role() == Canvas::Role::full ? 96 * px : 4 * px;
  const double height = std::min(0.3 * panel.h, 20 * px);
  const Ruler ruler = {
      {panel.x + left, panel.centre().y - height / 2 - (worded && panel.h < 48 * px ? 7 : 3) * px,
       panel.w - left - 6 * px, height},
      1.0 * ruler_length(scene.settings)};
  draw_bar(scene, canvas, ruler, own_stairs(scene));
  if (canvas.role() != Canvas::Role::full) return;
  // In a low panel the knob would reach the words of the panel above.
  const double knob_y = std::max(ruler.bar.y - 8 * px, panel.y + canvas.pixels(8));
  draw_meter_handles(scene, canvas, ruler, knob_y);
  canvas.text({ruler.bar.x - 10 * px, ruler.bar.centre().y}, canvas.value_text("held_ms"),
              "held_ms", Side::left);
}

void draw_stairs_panel(const Scene& scene, Canvas& canvas, Rect panel) {
  const Staging& settings = scene.settings;
  const double px = layout_unit(canvas);
  const std::vector<Stair> stairs = own_stairs(scene);
  const std::vector<Stair> right_stairs =
      scene.code.has_versions() ? stairs : find_stairs({}, settings);
  const bool worded = canvas.role() != Canvas::Role::thumbnail;
  const double picture_size = std::min(0.2 * panel.h, 48 * px);

  StairFrame frame;
  frame.ruler = {{panel.x + (worded ? 18 : 0) * px, panel.bottom() - (worded ? 42 : 20) * px,
                  panel.w - (worded ? 26 : 0) * px, (worded ? 16 : 10) * px},
                 1.0 * ruler_length(settings)};
  frame.floor_y = frame.ruler.bar.y - 3 * px;
  frame.top_level = std::clamp(stairs.back().level, settings.levels, settings.levels + 5);
  frame.rise = std::max(px, frame.floor_y - panel.y - picture_size - 8 * px) / frame.top_level;

  draw_level_axis(scene, canvas, frame);
  draw_treads(scene, canvas, frame, stairs, picture_size);
  if (stairs != right_stairs) {
    canvas.polyline(frame.placed(outline_of(right_stairs)), {Tone::text, 1.5, true});
  }
  draw_bar(scene, canvas, frame.ruler, right_stairs);
  draw_meter_handles(scene, canvas, frame.ruler, frame.y_of(settings.levels));
  if (canvas.shows("step")) draw_step_length(canvas, frame, right_stairs);

  const int held_ms = scene.code.call<meter_ms>(scene.state, settings);
  const Vec2 now = {frame.ruler.x_of(held_ms),
                    frame.y_of(scene.code.call<meter_level>(scene.state, settings))};
  canvas.line({now.x, frame.floor_y}, now, {"held_ms", 2});
  canvas.dot(now, "level", 5);
  canvas.text({frame.ruler.bar.x, panel.y + 18 * px},
              canvas.tr("label.held", {canvas.value_text("held_ms")}), "held_ms", Side::right,
              canvas.role() == Canvas::Role::full ? TextSize::large : TextSize::normal);
}

void plot_stairs(const Scene& scene, ui::Plots& plots) {
  const Staging& settings = scene.settings;
  const double length = ruler_length(settings);
  const double levels = settings.levels;
  Canvas& canvas = plots.plot("plot.stairs", {0, length, {0, 1.0 * settings.charge_ms}, "plot.ms"},
                              {0, levels + 1, {1, levels}}, 90);
  canvas.polyline(outline_of(own_stairs(scene)), {"level"});
  const Vec2 now = {std::min<double>(scene.code.call<meter_ms>(scene.state, settings), length),
                    1.0 * scene.code.call<meter_level>(scene.state, settings)};
  canvas.line({now.x, 0}, now, {"held_ms"});
  canvas.dot(now, "level");
}

}  // namespace shmup::charge_shot
