// Times the compiled double loop and grid on this computer, a little on each frame, and draws the
// race.
#include <array>
#include <chrono>
#include <deque>

#include "chapters/11_many_bullets/picture.h"
#include "common/math/world.h"

namespace shmup::many_bullets {
namespace {

// The double loop is timed on this many bullets at most: about a millisecond of work.
constexpr int loop_sample = 1000;
constexpr double frame_ms = 1000.0 / ticks_per_second;

// The least of the last few runs, since other programs can only make one slower.
class BestTime {
 public:
  template <class Work>
  void measure(const Work& work) {
    const auto begin = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - begin;
    recent_.push_back(took.count());
    if (recent_.size() > 8) recent_.pop_front();
  }
  double ms() const { return *std::min_element(recent_.begin(), recent_.end()); }

 private:
  std::deque<double> recent_;
};

struct Timings {
  Settings timed = {.bullets = 0};
  int frames = 0;
  BestTime loop;
  BestTime cells;
  Grid grid;
  Found found;
};

const Timings& keep_timing(const Scene& scene, ui::Canvas& canvas) {
  Timings& timings = canvas.scratch<Timings>();
  const Settings now = settings_in_play(scene);
  const bool fresh = now.bullets != timings.timed.bullets || now.radius != timings.timed.radius ||
                     now.cell_size != timings.timed.cell_size;
  // A copy has its memory ready, which keeps allocation out of the first time.
  if (fresh)
    timings = {.timed = now, .grid = survey_of(scene).grid, .found = survey_of(scene).found};
  const std::span<const Circle> bullets = bullets_of(scene);
  const auto sample =
      bullets.first(static_cast<std::size_t>(std::min(count_of(scene), loop_sample)));
  const int turn = timings.frames++ % 8;
  if (fresh || turn == 4) timings.loop.measure([&] { all_pairs(sample, timings.found); });
  if (turn == 0) {
    timings.cells.measure([&] {
      sort_into_cells(timings.grid, bullets);
      grid_pairs(timings.grid, timings.found);
    });
  }
  return timings;
}

std::string duration_text(const ui::Canvas& canvas, double ms) {
  if (ms >= 1000) return canvas.tr("unit.s", {pretty_number(ms / 1000, 1)});
  return canvas.tr("unit.ms", {pretty_number(ms, ms < 0.1 ? 4 : ms < 10 ? 2 : 0)});
}

}  // namespace

void draw_timings(const Scene& scene, ui::Canvas& canvas, Rect room) {
  const Timings& timings = keep_timing(scene, canvas);
  const int bullets = count_of(scene);
  const double loop_tests = scene.code.call<pair_count>(bullets);
  const bool estimated = bullets > loop_sample;
  const double loop_ms =
      timings.loop.ms() * (estimated ? pair_count(bullets) / pair_count(loop_sample) : 1);

  // A track is two frames long; a bar that would be longer ends in an arrow.
  const double names = std::max(
      room.w * 0.4, canvas.size_of(canvas.tr("label.loop_tests", {grouped(loop_tests)})).x + 4);
  const Rect tracks = {room.x + names, room.y + 28, std::max(20.0, room.w - names - 124),
                       room.h - 28};
  const auto race = [&](double y, const char* key, double tests, double ms, bool guess,
                        const char* ink) {
    const Rect track = {tracks.x, y + 4, tracks.w, 14};
    const double middle = track.centre().y;
    const double share = ms / (2 * frame_ms);
    canvas.text({room.x - 4, middle}, canvas.tr(key, {grouped(tests)}), ink, ui::Side::right);
    canvas.fill_rect(track, ui::Tone::card, 1);
    canvas.fill_rect({track.x, track.y, std::clamp(share * track.w, 1.5, track.w), track.h}, ink,
                     1);
    if (share > 1) {
      canvas.fill_polygon(
          std::array{Vec2{track.right(), track.y - 4}, Vec2{track.right() + 10, middle},
                     Vec2{track.right(), track.bottom() + 4}},
          ink, 1);
    }
    const std::string time = duration_text(canvas, ms);
    canvas.text({room.right() + 4, middle}, guess ? canvas.tr("label.estimate", {time}) : time, ink,
                ui::Side::left);
  };
  race(tracks.y, "label.loop_tests", loop_tests, loop_ms, estimated, "pair_count");
  if (!canvas.shows("table")) {
    race(tracks.y + 24, "label.grid_tests", static_cast<double>(survey_of(scene).found.tests),
         timings.cells.ms(), false, "grid_tests");
  }
  const Vec2 limit = {tracks.centre().x, tracks.y};
  canvas.line(limit, {limit.x, tracks.bottom()}, {ui::Tone::text, 1.5});
  canvas.text(limit + Vec2{0, 2}, canvas.tr("label.frame", {pretty_number(frame_ms, 1)}),
              ui::Tone::muted, ui::Side::above, ui::TextSize::small);
}

}  // namespace shmup::many_bullets
