// Measures the timeline, the checker and the tick clock from inside.
#include <fmt/core.h>

#include <cmath>

#include "chapters/catalog.h"
#include "common/app/shell/app.h"
#include "tests/bench/measure.h"
#include "tests/support/random_play.h"

namespace shmup::bench {
namespace {

bool report_seeks(const course::Chapter& chapter, const std::vector<sim::Assignment>& changes) {
  sim::Timeline timeline(
      course::starting_world(chapter, chapter.lesson().steps.size() - 1, changes));
  Random random;
  Input input;
  while (timeline.tick() < sim::history_ticks)
    timeline.record(input = testing::vary(input, random));
  double slowest = 0;
  for (int trial = 0; trial < 200; ++trial) {
    timeline.seek(random.whole(static_cast<int>(timeline.first_tick()), sim::history_ticks));
    slowest = std::max(slowest, milliseconds_for([&] { timeline.catch_up(); }));
  }
  const std::string what = changes.empty() ? "" : fmt::format(" at {}", changes[0].value);
  return report_within_a_frame(
      "slowest of 200 seeks: " + chapter.id + what, slowest,
      fmt::format("; {} s in {:.1f} MB",
                  (timeline.last_tick() - timeline.first_tick()) / ticks_per_second,
                  static_cast<double>(timeline.main().snapshot_bytes()) / (1 << 20)));
}

}  // namespace

bool report_seeking() {
  bool met = true;
  for (const auto& chapter : catalog()) {
    met &= report_seeks(*chapter, {});
    if (chapter->id == "many_bullets") met &= report_seeks(*chapter, {{"bullets", 10000}});
  }
  return met;
}

bool report_checking() {
  bool met = true;
  for (const auto& chapter : catalog()) {
    for (const course::Formula& taught : chapter->formulas) {
      if (!taught.challenge) continue;

      const double set_up = milliseconds_for([&] { static_cast<void>(*taught.checker); });
      double slowest = milliseconds_for([&] { course::judge(taught, *taught.source); });
      for (const formula::Mistake& mistake : taught.challenge->exercise.mistakes) {
        slowest =
            std::max(slowest, milliseconds_for([&] { course::judge(taught, mistake.answer); }));
      }
      met &= report_within_a_frame("slowest check: " + taught.id, slowest,
                                   fmt::format("; {:.1f} ms once, as the box opens", set_up));
    }
  }
  return met;
}

bool report_pace() {
  // Small, so that a software renderer can really reach 144 frames a second.
  platform::Window window({640, 360});
  progress::Store store;
  app::App app(catalog(), window, store, lesson::Language::en);
  bool met = true;
  for (const int hertz : {30, 60, 144}) {
    app.go_to({catalog().front().get()});
    app.frame();
    const sim::Timeline& timeline = app.chapter_screen()->study().play().timeline();
    app.frame();
    const long long first_tick = timeline.tick();
    const double began = window.now();
    for (int frame = 1; frame <= 4 * hertz; ++frame) {
      window.sleep_until(began + 1.0 * frame / hertz);
      app.frame();
    }
    const double rate = static_cast<double>(timeline.tick() - first_tick) / (window.now() - began);
    met &= report(fmt::format("simulation at {} Hz", hertz),
                  fmt::format("{:.1f} ticks a second", rate), "60", std::abs(rate - 60) <= 0.6);
  }
  return met;
}

}  // namespace shmup::bench
