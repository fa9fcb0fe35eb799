#include "chapters/01_animation/logic.h"

#include <set>

#include "chapters/01_animation/bugs.h"
#include "chapters/01_animation/logic_uneven.h"
#include "common/math/world.h"
#include "common/sprites/art.h"
#include "tests/support/course.h"

namespace shmup::animation {

TEST_CASE("animation: 15545 ms at 10 fps is 155.45 cells, so count 155 and cell 3 of 4") {
  CHECK(15545 / cell_time(10) == Approx(155.45));
  CHECK(rough_count(15545, 10) == 155);
  CHECK(exact_count(15545, 10) == 155);
  CHECK(rough_index(15545, 10, 4) == 3);
  CHECK(frame_index(15545, 10, 4) == 3);
}

TEST_CASE("animation: at 8 fps a cell lasts 125 ms") {
  CHECK(cell_time(8) == 125);
  CHECK(frame_index(124, 8, 4) == 0);
  CHECK(frame_index(125, 8, 4) == 1);
}

TEST_CASE("animation: 500 ms at 30 fps is cell 15, which dividing first misses") {
  CHECK(frame_index(500, 30, 16) == 15);
  CHECK(rough_index(500, 30, 16) == 14);
}

TEST_CASE("animation: the formula agrees with counting millisecond by millisecond") {
  Random random{3};
  for (int trial = 0; trial < 40; ++trial) {
    const int fps = random.whole(1, 120);
    const int frames = random.whole(1, 16);
    // After a whole number of loops, however many, the sheet is back at cell 0.
    const long long first_ms = 1000LL * frames * random.whole(0, 60'000'000);
    int cell = 0;
    int thousandths = 0;
    int disagreements = 0;
    for (int ms = 0; ms < 3000; ++ms) {
      if (frame_index(first_ms + ms, fps, frames) != cell) ++disagreements;
      thousandths += fps;
      if (thousandths < 1000) continue;
      thousandths -= 1000;
      cell = cell + 1 == frames ? 0 : cell + 1;
    }
    CAPTURE(fps, frames, first_ms);
    CHECK(disagreements == 0);
  }
  CHECK(frame_index(1'000'000'000'000, 120, 7) == 120'000'000'000 % 7);
}

TEST_CASE("animation: a one-shot plays each cell once and stays finished") {
  CHECK(one_shot_frame(0, 10, 8) == 0);
  CHECK(one_shot_frame(799, 10, 8) == 7);
  CHECK(one_shot_frame(800, 10, 8) == 8);
  CHECK(one_shot_frame(1'000'000'000'000, 120, 8) == 8);
}

TEST_CASE("animation: the clock follows the ticks, and only a new press starts an explosion") {
  State state = start({});
  for (int tick = 1; tick <= 90; ++tick) {
    update(state, {}, {.fire = tick >= 30});
    REQUIRE(state.t_ms == ticks_to_ms(tick));
  }
  CHECK(state.t_ms == 1500);
  CHECK(state.hit_ms == 500);
}

TEST_CASE("animation: the drawing function draws the present cell where it is told") {
  Screen screen{15545};
  draw_animation(screen, {5, 6}, Sheet::ship, 10, 4);
  draw_animation(screen, {7, 8}, Sheet::moth, 6, 4);
  REQUIRE(screen.stamps.size() == 2);
  CHECK(screen.stamps[0].cell == 3);
  CHECK(screen.stamps[1].cell == 1);
  CHECK(screen.stamps[1].sheet == Sheet::moth);
  CHECK(screen.stamps[1].position == Vec2{7, 8});
}

TEST_CASE("animation: an integer cell time runs 62 cells a second at 60 fps") {
  CHECK(frame_index(1000, 60, 100) == 60);
  CHECK(integer_cell_time::frame_index(1000, 60, 100) == 62);
}

TEST_CASE("animation: without the remainder the cell leaves the sheet") {
  CHECK(no_remainder::frame_index(399, 10, 4) == 3);
  CHECK(no_remainder::frame_index(400, 10, 4) == 4);
}

TEST_CASE("animation: a float clock loses milliseconds after 4.7 hours") {
  const auto reads = [](long long ms) { return float_clock::clock_ms({.start_ms = ms}, 0); };
  CHECK(reads(46 * ms_per_hour / 10 + 1) == 46 * ms_per_hour / 10 + 1);
  CHECK(reads(47 * ms_per_hour / 10 + 1) != 47 * ms_per_hour / 10 + 1);
  std::set<long long> times;
  for (int tick = 0; tick < 60; ++tick) times.insert(float_clock::clock_ms({.hours = 300}, tick));
  CHECK(*std::next(times.begin()) - *times.begin() == 128);
}

TEST_CASE("animation: an explosion on the global clock starts part of the way through") {
  const State just_hit = {.t_ms = 500, .hit_ms = 500};
  CHECK(explosion_frame(just_hit, 10) == 0);
  CHECK(global_clock::explosion_frame(just_hit, 10) == 5);
}

TEST_CASE("animation: the checker shows 500 ms at 30 fps to an answer that divides first") {
  const course::Formula& taught =
      *course::find_chapter(catalog(), "animation").formula("frame_index");
  const formula::Verdict verdict =
      course::judge(taught, "(int)(t_ms / (1000.0 / fps)) % frames").verdict;
  CHECK(verdict.counterexample.value_or(formula::Counterexample{}).inputs ==
        formula::Inputs{500, 30, 16});
  CHECK(verdict.hint.key == "mistake.rounding");
}

TEST_CASE("animation: the checker judges frame_index by behaviour") {
  testing::check_answers(
      "frame_index",
      {"t_ms * fps / 1000 % frames", "(int)(t_ms * fps / 1000.0) % frames",
       "fmod(floor(fps * t_ms / 1000.0), frames)", "fmod(t_ms * fps / 1000.0, frames)",
       "(int)(t_ms * fps * 0.001) % frames", "t_ms * fps % (1000 * frames) / 1000",
       "(t_ms / 1000 * fps + t_ms % 1000 * fps / 1000) % frames",
       "t_ms % (1000 * frames) * fps / 1000 % frames",
       "const long long n = t_ms * fps / 1000;\nreturn n - n / frames * frames;"},
      {{"(long long)floor(t_ms / (1000.0 / fps)) % frames", "mistake.rounding"},
       {"(int)(fps * (t_ms / 1000.0)) % frames", "mistake.rounded_seconds"},
       {"(int)(fps / 1000.0 * t_ms) % frames", "mistake.rounded_rate"},
       {"(int)(0.001 * t_ms * fps) % frames", "mistake.rounded_rate"},
       {"(int)(t_ms / (1000 / fps)) % frames", "mistake.integer_cell_time"},
       {"fps * (t_ms / 1000) % frames", "mistake.whole_seconds"},
       {"fps * t_ms / 1000", "mistake.no_remainder"},
       {"(fps * t_ms) % frames", "mistake.no_thousand"},
       {"(t_ms / fps) % frames", "mistake.divided_by_fps"},
       {"1 + t_ms * fps / 1000 % frames", "mistake.from_one"},
       {"(t_ms * fps + 500) / 1000 % frames", "mistake.nearest"},
       {"const int t = t_ms;\nreturn t * fps / 1000 % frames;", "mistake.overflow"},
       {"const int n = t_ms * fps;\nreturn n / 1000 % frames;", "mistake.overflow"},
       {"(int)(fps * t_ms / 1000.f) % frames", "mistake.float"},
       {"(int)(t_ms / 100.0 * fps / 10) % frames", "hint.rounding"},
       {"(int)(t_ms / 100.0 * (fps / 10.0)) % frames", "hint.rounding"},
       {"(int)(t_ms * (fps / 10.0) / 100) % frames", "hint.rounding"},
       {"(int)(t_ms / (1.0 / fps) / 1000) % frames", "hint.rounding"},
       {"(int)(t_ms / 1000.0 * fps + 1e-9) % frames", "hint.rounding"},
       {"(t_ms / 1000 * fps + (int)(t_ms % 1000 * 0.001 * fps)) % frames", "hint.rounding"},
       {"fmod(t_ms, 1000.0 * frames / fps) / (1000.0 / fps)", "hint.rounding"},
       {"(unsigned)t_ms * fps / 1000 % frames"},
       {"t_ms * fps / 1000 % (frames + 1)"},
       {"t_ms * fps / 1000 & (frames - 1)"},
       {"t_ms % 1000 * fps / 1000 % frames"},
       {"min(t_ms * fps / 1000, frames - 1)"}});
}

TEST_CASE("unequal cells change on the very ms at which each ends") {
  CHECK(uneven_index(299, 300, 100, 100, 200) == 0);
  CHECK(uneven_index(300, 300, 100, 100, 200) == 1);
  CHECK(uneven_index(699, 300, 100, 100, 200) == 3);
  CHECK(uneven_index(700, 300, 100, 100, 200) == 0);
  const sprites::Art own{{}, {30, 1, 70, 20}};
  for (long long t_ms = 0; t_ms < 250; ++t_ms) {
    const int cell = uneven_index(t_ms, 30, 1, 70, 20);
    REQUIRE(timed_cell(t_ms, own.durations_ms) == cell);
    REQUIRE(own.cell_at(t_ms) == cell);
    REQUIRE(uneven_index(t_ms, 50, 50, 50, 50) == frame_index(t_ms, 20, 4));
  }
}

}  // namespace shmup::animation
