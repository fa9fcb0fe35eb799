// Measures chapters whose code runs in the machine, beside their compiled selves.
#include <fmt/core.h>

#include "chapters/catalog.h"
#include "common/app/shell/app.h"
#include "tests/bench/measure.h"

namespace shmup::bench {
namespace {

// The most that an edit can move into the machine is all of it.
course::Code code_for(bool edited) {
  return edited ? course::Code{{.all_in_machine = true}, {{"all", "in the machine"}}}
                : course::Code{};
}

bool report_edited_frames(app::App& app, platform::Window& window, const course::Chapter& chapter,
                          const std::vector<sim::Assignment>& values) {
  constexpr int rounds = 3;
  constexpr int frames = 40;
  app.go_to({&chapter, chapter.lesson().steps.size() - 1});
  app.frame();
  std::vector<double> times[2];
  double first_use = 0;
  for (int round = 0; round < 2 * rounds; ++round) {
    course::Play& play = app.chapter_screen()->study().play();
    const double asked = seconds_now();
    play.use(code_for(round % 2 == 1));
    play.restart_with(values);
    if (round == 1) first_use = seconds_now() - asked;
    play.run_to(300);
    play.set_paused(false);
    for (int frame = 0; frame < frames; ++frame) {
      window.sleep_until(window.now() + 0.012);
      const double began = seconds_now();
      app.frame();
      times[round % 2].push_back(1000 * (seconds_now() - began));
    }
  }
  const double compiled = median_of(times[0]);
  const double edited = median_of(times[1]);
  return report("an edited frame: " + chapter.id,
                fmt::format("{:.2f} ms / {:.2f} ms = {:.2f}x; {:.0f} ms once, to compile", edited,
                            compiled, edited / compiled, 1000 * first_use),
                "1.25x", edited <= 1.25 * compiled);
}

void print_tick_times(const course::Chapter& chapter, const std::vector<sim::Assignment>& values) {
  constexpr int ticks = 1200;
  double microseconds[2] = {};
  for (const bool edited : {false, true}) {
    const auto world = course::starting_world(chapter, chapter.lesson().steps.size() - 1, values);
    world->use(code_for(edited).overrides);
    world->update({});
    const double began = seconds_now();
    for (int tick = 0; tick < ticks; ++tick) world->update({.fire = true});
    microseconds[edited ? 1 : 0] = 1e6 * (seconds_now() - began) / ticks;
  }
  fmt::print("  its tick alone: {:.1f} us / {:.2f} us\n", microseconds[1], microseconds[0]);
}

}  // namespace

bool report_edits() {
  platform::Window window({1440, 900});
  progress::Store store;
  app::App app(catalog(), window, store, lesson::Language::en);
  bool met = true;
  for (const auto& chapter : catalog()) {
    std::vector<sim::Assignment> values;
    if (chapter.get() == course::main_game(catalog()))
      values = {{"autostart", 1}, {"lives", 9}, {"start_s", 140}, {"boss_damage", 500}};
    met &= report_edited_frames(app, window, *chapter, values);
    print_tick_times(*chapter, values);
  }
  return met;
}

}  // namespace shmup::bench
