// Cells of unequal length: one loop as a bar, cut where each cell ends.
#include <algorithm>
#include <numeric>

#include "chapters/01_animation/logic_uneven.h"
#include "chapters/01_animation/ruler.h"
#include "common/ui/wardrobe.h"

namespace shmup::animation {
namespace {

using ui::Canvas;
using ui::Side;
using ui::TextSize;
using ui::Tone;

constexpr const char* uneven_sheet = "spinner4";
constexpr std::array<const char*, 4> time_keys = {"ms0", "ms1", "ms2", "ms3"};
constexpr std::size_t most_slots_pictured = 32;

struct LoopBar {
  std::vector<int> times;
  Rect room;  // its width stands for `room_ms`
  double room_ms = 0;

  long long loop_ms() const { return std::accumulate(times.begin(), times.end(), 0LL); }
  double x_at(long long ms) const { return room.x + static_cast<double>(ms) * room.w / room_ms; }
  Rect slot(long long from_ms, int ms) const {
    return Rect::between({x_at(from_ms), room.y}, {x_at(from_ms + ms), room.bottom()});
  }
};

void draw_loop(Canvas& canvas, const LoopBar& bar, int frame, long long t_ms) {
  Rect present;
  long long from_ms = 0;
  for (std::size_t i = 0; i < bar.times.size(); from_ms += bar.times[i++]) {
    const auto cell = static_cast<int>(i);
    const Rect slot = bar.slot(from_ms, bar.times[i]);
    if (cell == frame) present = slot;
    canvas.fill_rect({slot.x, slot.y, slot.w - std::min(2.0, slot.w / 4), slot.h}, Tone::card, 1);
    if (bar.times.size() > most_slots_pictured) continue;
    // The built-in sheet has four cells; the learner's may have more.
    canvas.sprite(uneven_sheet, cell % 4, slot.centre(),
                  {.scale = 0.86 * std::min(slot.w, slot.h) / 24,
                   .alpha = cell == frame ? 1 : 0.7,
                   .own_cell = cell});
  }
  canvas.rect(present, {"frame", 3});
  const long long place = t_ms % bar.loop_ms();
  const double x = bar.x_at(place);
  canvas.line({x, bar.room.y - 8}, {x, bar.room.bottom()}, {"place", 2.5});
  canvas.label({x, bar.room.y - 6}, canvas.tr("label.place", {std::to_string(place)}), "place");
}

void draw_end_handles(Canvas& canvas, const LoopBar& bar) {
  const double ms_a_unit = bar.room_ms / bar.room.w;
  long long end_ms = 0;
  for (std::size_t i = 0; i < time_keys.size(); ++i) {
    const double start = bar.x_at(end_ms);
    end_ms += bar.times[i];
    const Vec2 end = {bar.x_at(end_ms), bar.room.bottom()};
    canvas.handle(
        time_keys[i], end, time_keys[i],
        [key = time_keys[i], start, ms_a_unit](Vec2 to) -> std::vector<sim::Assignment> {
          return {{key, (to.x - start) * ms_a_unit}};
        },
        10 / ms_a_unit);
    canvas.label(end + Vec2{0, canvas.pixels(8)}, std::to_string(end_ms), time_keys[i],
                 Side::below);
  }
}

// The learner's sheet with the times that its own file gives.
void draw_own_loop(const Scene& scene, Canvas& canvas) {
  const long long t_ms = scene.state.t_ms;
  const Rect room = {110, 236, 510, 44};
  const ui::Costume* own = canvas.painter().wardrobe().instead_of(uneven_sheet);
  if (own == nullptr) {
    canvas.rect({20, room.y - 14, 600, room.h + 14}, {Tone::line, 1.5, true});
    canvas.text({320, room.centre().y - 7}, canvas.tr("label.drop"), Tone::muted, Side::centre,
                TextSize::small);
    return;
  }
  LoopBar bar = {own->art().durations_ms, room};
  bar.room_ms = static_cast<double>(bar.loop_ms());
  const int frame = scene.code.call<timed_cell>(t_ms, bar.times);
  canvas.sprite(uneven_sheet, 0, {56, room.centre().y}, {.scale = 2.8, .own_cell = frame});
  draw_loop(canvas, bar, frame, t_ms);
  canvas.text({room.centre().x, room.bottom()},
              canvas.tr("label.own_loop",
                        {std::to_string(bar.times.size()), std::to_string(bar.loop_ms())}),
              Tone::muted, Side::below, TextSize::small);
}

}  // namespace

void draw_uneven(const Scene& scene, Canvas& canvas) {
  const Staging& s = scene.settings;
  const long long t_ms = scene.state.t_ms;
  const int frame = scene.code.call<uneven_index>(t_ms, s.ms0, s.ms1, s.ms2, s.ms3);
  canvas.look_at({0, 0, 640, 310});
  const bool ghost = canvas.role() == Canvas::Role::ghost;
  canvas.sprite(uneven_sheet, frame, {ghost ? 230.0 : 320.0, 46},
                {.scale = 3.2, .own_cell = frame});
  if (ghost) return;
  canvas.text({372, 46}, "frame = " + std::to_string(frame), "frame", Side::right, TextSize::large);
  const LoopBar bar = {{s.ms0, s.ms1, s.ms2, s.ms3}, {20, 116, 600, 48}, 4.0 * longest_cell_ms};
  canvas.line({bar.room.x, bar.room.bottom()}, bar.room.bottom_right(), {Tone::line, 1});
  canvas.label({bar.room.x, bar.room.bottom() + canvas.pixels(8)}, "0", Tone::muted, Side::below);
  draw_end_handles(canvas, bar);
  draw_loop(canvas, bar, frame, t_ms);
  draw_own_loop(scene, canvas);
}

}  // namespace shmup::animation
