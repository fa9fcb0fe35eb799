#include "chapters/01_animation/ruler.h"

#include <algorithm>
#include <cmath>

#include "common/math/world.h"

namespace shmup::animation {
namespace {

using ui::Canvas;
using ui::Side;
using ui::TextSize;
using ui::Tone;
using Changes = std::vector<sim::Assignment>;

// It asks for every `stride`th millisecond, and for those between only where the value changes.
std::vector<Stretch> stretches(long long first_ms, int stride,
                               const std::function<long long(long long)>& value_at) {
  std::vector<Stretch> found;
  for (int ms = 0; ms < second_ms; ++ms) {
    const int ahead = ms + stride - 1;
    if (stride > 1 && ms % stride == 0 && !found.empty() &&
        value_at(first_ms + ahead) == found.back().value) {
      ms = ahead;
      found.back().to_ms = ms + 1;
      continue;
    }
    const long long value = value_at(first_ms + ms);
    if (found.empty() || found.back().value != value) found.push_back({1.0 * ms, 0, value});
    found.back().to_ms = ms + 1;
  }
  return found;
}

double x_on(Rect ruler, double ms) {
  return ruler.x + ruler.w * ms / second_ms;
}

Rect box_of(const Stretch& stretch, Rect row) {
  return Rect::between({x_on(row, stretch.from_ms), row.y},
                       {x_on(row, stretch.to_ms), row.bottom()});
}

bool is_present(const Stretch& stretch, const Second& second) {
  return second.now_ms >= stretch.from_ms && second.now_ms < stretch.to_ms;
}

void fill_stretch(Canvas& canvas, Rect box, ui::Ink ink, double alpha) {
  const double gap = std::min(canvas.pixels(1), box.w / 6);
  canvas.fill_rect({box.x + gap, box.y + 1, box.w - 2 * gap, box.h - 2}, ink, alpha);
}

// The present number comes first; the others are thinned out until they fit.
void draw_numbers(const std::vector<Stretch>& numbers, const Second& second, Canvas& canvas,
                  Rect row, ui::Ink ink) {
  long long largest = 0;
  double present_x = 0;
  for (const Stretch& stretch : numbers) {
    largest = std::max(largest, std::abs(stretch.value) * (stretch.value < 0 ? 10 : 1));
    if (is_present(stretch, second)) present_x = box_of(stretch, row).centre().x;
  }
  const double width = row.w / static_cast<double>(numbers.size());
  int stride = 1;
  while (stride < 64 && !number_fits(canvas, largest, stride * width)) stride *= 2;
  double last_x = row.x - row.w;
  for (const Stretch& stretch : numbers) {
    const Vec2 at = box_of(stretch, row).centre();
    const bool present = is_present(stretch, second);
    const double room = std::min(at.x - last_x, std::abs(at.x - present_x));
    if (!present && (stretch.value % stride != 0 || !number_fits(canvas, largest, room))) continue;
    canvas.text(at, std::to_string(stretch.value), present ? Tone::text : ink, Side::centre,
                TextSize::small);
    last_x = at.x;
  }
}

void draw_counts(const Second& second, Canvas& canvas, Rect row) {
  for (const Stretch& stretch : second.counts) {
    fill_stretch(canvas, box_of(stretch, row), "count", is_present(stretch, second) ? 0.4 : 0.14);
  }
  draw_numbers(second.counts, second, canvas, row, "count");
}

// Cell 0 is brighter, so that the loops can be told apart even where the numbers do not fit.
void draw_cells(const Second& second, Canvas& canvas, Rect row) {
  const double width = row.w / static_cast<double>(second.cells.size());
  const bool pictures = canvas.shows("film") && width >= 18;
  for (const Stretch& stretch : second.cells) {
    const Rect box = box_of(stretch, row);
    const ui::Ink spare = second.one_shot ? Tone::muted : Tone::bad;
    const double alpha = is_present(stretch, second) ? 0.42 : stretch.value == 0 ? 0.26 : 0.12;
    fill_stretch(canvas, box, second.has_cell(stretch.value) ? "frame" : spare, alpha);
    if (!pictures) continue;
    canvas.sprite(
        second.sheet(), static_cast<int>(stretch.value), box.centre(),
        {.scale = std::min(1.75, width / 26), .own_cell = static_cast<int>(stretch.value)});
  }
  if (!pictures) draw_numbers(second.cells, second, canvas, row, "frame");
}

// A short mark for each tick, and a long one with its time for each quarter of the second.
void draw_scale(const Second& second, Canvas& canvas, Rect box) {
  const double y = box.bottom();
  canvas.line({box.x, y}, {box.right(), y}, {Tone::muted, 1});
  const double width =
      canvas.size_of(std::to_string(second.first_ms + second_ms), TextSize::small).x;
  const bool quarters = canvas.role() == Canvas::Role::full && 1.5 * width < box.w / 4;
  for (int tick = 0; tick <= ticks_per_second; ++tick) {
    const long long ms = ticks_to_ms(tick);
    const bool named = ms % (quarters ? second_ms / 4 : second_ms) == 0;
    const double x = x_on(box, static_cast<double>(ms));
    canvas.line({x, y}, {x, y + (named ? 9 : 4)}, {Tone::muted, 1});
    if (!named) continue;
    canvas.text({x, y + canvas.pixels(11)}, std::to_string(second.first_ms + ms), Tone::muted,
                Side::below, TextSize::small);
  }
}

void draw_cell_time(const Scene& scene, Canvas& canvas, Rect box) {
  const double y = box.y - 10;
  const Vec2 end = {x_on(box, scene.code.call<cell_time>(scene.settings.fps)), y};
  canvas.measure({box.x, y}, end, {"cell_ms"});
  canvas.label({box.x + 24, y}, canvas.value_text("cell_ms"), "cell_ms");
  // An arrow key moves the knob to about the next whole rate.
  const double key_step = (end.x - box.x) / (scene.settings.fps + 1);
  canvas.handle(
      "cell_time", end, "cell_ms",
      [box](Vec2 to) -> Changes {
        return {{"fps", box.w / std::max(1.0, to.x - box.x)}};
      },
      key_step);
}

void draw_time_knob(const Scene& scene, const Second& second, Canvas& canvas, Rect box) {
  const long long zero_ms = second.one_shot ? scene.state.hit_ms : 0;
  const auto left_ms =
      static_cast<double>(zero_ms + second.first_ms - scene.settings.hours * ms_per_hour);
  const double now_ms = second.now_ms;
  const bool one_shot = second.one_shot;
  const ui::Drag drag = [box, left_ms, now_ms, one_shot](Vec2 to) -> Changes {
    const double ms = (to.x - box.x) / box.w * second_ms;
    const double inside = std::clamp(ms, 0.0, second_ms - 1.0);
    // Past either end the time creeps on, rather than leaping a second on every frame.
    const double beyond = std::clamp(ms - inside, -20.0, 20.0);
    const double wanted = beyond == 0 ? inside : now_ms + beyond;
    return {{"start_ms", left_ms + (one_shot ? inside : wanted)}};
  };
  const Vec2 knob = {x_on(box, now_ms), box.bottom() + canvas.pixels(7)};
  canvas.handle("time", knob, second.clock(), drag, box.w / 100);
  canvas.text({knob.x, std::min(knob.y + canvas.pixels(21), canvas.visible().bottom())},
              canvas.tr(one_shot ? "label.age" : "label.time", {canvas.value_text(second.clock())}),
              second.clock(), Side::below);
}

}  // namespace

Second present_second(const Scene& scene, bool one_shot) {
  const int fps = scene.settings.fps;
  const int frames = one_shot ? explosion_cells : scene.settings.frames;
  const long long time_ms = scene.state.t_ms - (one_shot ? scene.state.hit_ms : 0);
  const auto cell_at = [&](long long ms) {
    if (!one_shot) return scene.code.call<frame_index>(ms, fps, frames);
    State then = scene.state;
    then.t_ms = then.hit_ms + ms;
    return scene.code.call<explosion_frame>(then, fps);
  };
  // A finished explosion keeps its last second in view.
  const long long whole_seconds =
      one_shot ? std::min<long long>(time_ms / second_ms, frames / fps) : time_ms / second_ms;
  const long long first_ms = whole_seconds * second_ms;
  // No cell is shorter than 8 ms, and every call of a version is slow.
  const int stride = scene.code.has_versions() ? 8 : 1;
  return {.one_shot = one_shot,
          .first_ms = first_ms,
          .now_ms = static_cast<double>(std::min(time_ms - first_ms, second_ms - 1)),
          .loop_sheet = scene.code.call<spinner_sheet>(frames),
          .frames = frames,
          .frame = cell_at(time_ms),
          .count = scene.code.call<exact_count>(time_ms, fps),
          .counts = stretches(first_ms, stride,
                              [&](long long ms) { return scene.code.call<exact_count>(ms, fps); }),
          .cells = scene.together([&] { return stretches(first_ms, stride, cell_at); })};
}

bool number_fits(const Canvas& canvas, long long number, double room) {
  const double digit = canvas.visible().h < canvas.pixels(560) ? 8 : 10;
  return canvas.pixels(digit * static_cast<double>(std::to_string(number).size()) + 6) <= room;
}

Vec2 draw_ruler(const Scene& scene, const Second& second, Canvas& canvas, Rect box) {
  const bool roomy = canvas.role() == Canvas::Role::full;
  const bool counts = roomy && canvas.shows("counts");
  const bool cells = !roomy || canvas.shows("cells");
  const double row_height = counts && cells ? box.h / 2 : box.h;
  if (cells) draw_cells(second, canvas, {box.x, box.y, box.w, row_height});
  if (counts) draw_counts(second, canvas, {box.x, box.bottom() - row_height, box.w, row_height});
  draw_scale(second, canvas, box);
  if (roomy && canvas.shows("cell_time")) draw_cell_time(scene, canvas, box);

  const Vec2 top = {x_on(box, second.now_ms), box.y - 4};
  // Faint where it crosses the numbers.
  canvas.line(top, {top.x, box.bottom()}, {second.clock(), 2, false, 0.35});
  canvas.line(top, {top.x, box.y + 3}, {second.clock(), 3});
  draw_time_knob(scene, second, canvas, box);
  return top;
}

}  // namespace shmup::animation
