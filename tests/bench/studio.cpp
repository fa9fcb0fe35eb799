// Measures games in the Studio.
#include <fmt/core.h>

#include "chapters/catalog.h"
#include "common/app/shell/app.h"
#include "common/studio/examples.h"
#include "tests/bench/measure.h"

namespace shmup::bench {
namespace {

struct StudioBench {
  app::GameScreen& open(const studio::Game& game, bool paused) {
    app.go_to(
        {.paused = paused, .studio = app::StudioPlace{app::StudioPlace::Kind::unsaved, "", game}});
    app.settle();
    return *app.studio_screen()->game_screen();
  }

  // Each has exactly one tick.
  double frame_ms() {
    window.sleep_until(window.now() + 0.012);
    return milliseconds_for([&] { app.draw({}, 1.0 / ticks_per_second); });
  }

  platform::Window window{{1440, 900}};
  progress::Store store;
  app::App app{catalog(), window, store, lesson::Language::en};
};

studio::Game crowd_game() {
  std::vector<Message> warnings;
  return studio::read_game(SHMUP_WORKLOADS "/studio_bullets.cc", warnings);
}

bool report_crowd_frames(StudioBench& bench) {
  const course::Chapter& chapter = course::find_chapter(catalog(), "many_bullets");
  std::vector<double> times[2];
  for (int round = 0; round < 6; ++round) {
    if (round % 2 == 0)
      bench.app.go_to({&chapter, chapter.lesson().steps.size() - 1, {{"bullets", 10000}}});
    if (round % 2 == 1) bench.open(crowd_game(), false);
    for (int frame = 0; frame < 60; ++frame) times[round % 2].push_back(bench.frame_ms());
  }
  const double compiled = median_of(times[0]);
  const double game = median_of(times[1]);
  return report("a frame of 10,000 bullets: Studio / chapter 11",
                fmt::format("{:.2f} ms / {:.2f} ms = {:.2f}x", game, compiled, game / compiled),
                "1.5x", game <= 1.5 * compiled);
}

bool report_studio_keystroke(StudioBench& bench) {
  app::GameScreen& game = bench.open(studio::example("shooter", lesson::Language::en), true);
  game.play().perform(sim::parse_script("fire:5-600"), 600);
  game.play().catch_up();
  std::vector<double> times;
  for (int key = 0; key < 21; ++key) {
    game.text().rewrite({0, 0}, " ");
    double& ms = times.emplace_back(bench.frame_ms());
    while (!game.play().is_up_to_date()) ms += bench.frame_ms();
  }
  const double median = median_of(times);
  return report("a keystroke in the shooter at tick 600, drawn",
                fmt::format("{:.1f} ms = {:.2f} frames", median, median / frame_budget_ms()),
                "100 ms", median <= 100);
}

bool report_long_replay(StudioBench& bench) {
  app::GameScreen& game = bench.open(crowd_game(), true);
  game.play().perform({}, 3000);
  game.play().catch_up();
  game.text().rewrite({0, 0}, " ");
  std::vector<double> times = {bench.frame_ms()};
  while (!game.play().is_up_to_date()) times.push_back(bench.frame_ms());
  const double slowest = *std::max_element(times.begin(), times.end());
  const bool is_live = report("slowest frame while 10,000 bullets replay 50 s",
                              fmt::format("{:.1f} ms, of {} frames", slowest, times.size()),
                              "100 ms", slowest <= 100);

  game.play().perform({}, sim::history_ticks);
  game.play().catch_up();
  const sim::Timeline& timeline = game.play().timeline();
  const double megabytes = static_cast<double>(timeline.main().snapshot_bytes()) / (1 << 20);
  return report("their history after ten minutes",
                fmt::format("{} s in {:.0f} MB",
                            (timeline.last_tick() - timeline.first_tick()) / ticks_per_second,
                            megabytes),
                "256 MB", megabytes <= 256) &&
         is_live;
}

}  // namespace

bool report_studio() {
  StudioBench bench;
  bool met = report_crowd_frames(bench);
  met &= report_studio_keystroke(bench);
  return report_long_replay(bench) && met;
}

}  // namespace shmup::bench
