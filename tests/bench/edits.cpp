// Measures chapters whose code runs in the machine, beside their compiled selves.
#include <fmt/core.h>

#include "chapters/catalog.h"
#include "common/app/shell/app.h"
#include "common/course/code/stepper.h"
#include "tests/bench/measure.h"

namespace shmup::bench {
namespace {

const course::Editable& update_of(const course::Chapter& chapter) {
  return *chapter.taught->source().find(chapter.id + "::update");
}

// With any version, all of a chapter runs in the machine. Each `number` needs a new compilation.
std::string version_of_update(const course::Chapter& chapter, int number) {
  return fmt::format("constexpr int typed = {};\n{}", number, update_of(chapter).text());
}

sim::Overrides code_for(const course::Chapter& chapter, bool edited) {
  if (!edited) return {};
  return {.versions = {{update_of(chapter).key(), version_of_update(chapter, 0)}}};
}

bool report_edited_frames(app::App& app, platform::Window& window, const course::Chapter& chapter,
                          const std::vector<sim::Assignment>& values) {
  constexpr int rounds = 3;
  constexpr int frames = 40;
  app.go_to({&chapter, chapter.lesson().steps.size() - 1});
  app.frame();
  std::vector<double> times[2];
  for (int round = 0; round < 2 * rounds; ++round) {
    course::Play& play = app.chapter_screen()->study().play();
    play.use({code_for(chapter, round % 2 == 1)});
    play.restart_with(values);
    play.run_to(300);
    play.set_paused(false);
    for (int frame = 0; frame < frames; ++frame) {
      window.sleep_until(window.now() + 0.012);
      times[round % 2].push_back(milliseconds_for([&] { app.frame(); }));
    }
  }
  const double compiled = median_of(times[0]);
  const double edited = median_of(times[1]);
  return report("an edited frame: " + chapter.id,
                fmt::format("{:.2f} ms / {:.2f} ms = {:.2f}x", edited, compiled, edited / compiled),
                "1.25x", edited <= 1.25 * compiled);
}

// From the new text to the scene at the same tick, five seconds into a run; and from a press to the
// scene at the next line. Neither includes drawing that frame.
bool report_keys_and_steps(const course::Chapter& chapter,
                           const std::vector<sim::Assignment>& values) {
  constexpr int tries = 21;
  progress::Progress progress;
  course::Study study(catalog(), chapter, chapter.lesson().steps.size() - 1, progress, values);
  study.play().run_to(300);
  study.play().set_paused(true);
  std::vector<double> keys;
  for (int key = 1; key <= tries; ++key) {
    const std::string text = version_of_update(chapter, key);
    keys.push_back(milliseconds_for([&] {
      study.edit(update_of(chapter), text);
      study.play().catch_up();
    }));
  }
  bool met = report_within_a_frame("a keystroke: " + chapter.id, median_of(keys));

  // The end of a tick is the furthest to play again.
  course::Stepper stepper(study.play(), &update_of(chapter), nullptr);
  for (const int direction : {-1, 1}) {
    std::vector<double> steps;
    for (int step = 0; step < tries; ++step) {
      stepper.go_to(std::max<std::size_t>(stepper.trace().lines().size(), 2) - 2);
      steps.push_back(
          milliseconds_for([&] { stepper.move(course::Stepper::Stride::into, direction); }));
    }
    met &= report_within_a_frame((direction < 0 ? "a step back: " : "a step on: ") + chapter.id,
                                 median_of(steps));
  }
  return met;
}

void print_tick_times(const course::Chapter& chapter, const std::vector<sim::Assignment>& values) {
  constexpr int ticks = 1200;
  double microseconds[2] = {};
  for (const bool edited : {false, true}) {
    const auto world = course::starting_world(chapter, chapter.lesson().steps.size() - 1, values);
    world->use(code_for(chapter, edited));
    world->restart();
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
    met &= report_keys_and_steps(*chapter, values);
  }
  return met;
}

}  // namespace shmup::bench
