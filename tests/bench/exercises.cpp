// Measures the C++ exercises: from a save to its verdict, and scenes that run on compiled code.
#include "tests/support/exercises.h"

#include <fmt/core.h>

#include <thread>

#include "chapters/catalog.h"
#include "common/app/shell/app.h"
#include "common/exercise/folder.h"
#include "common/exercise/workshop.h"
#include "tests/bench/measure.h"

namespace shmup::bench {
namespace {

double plain_compile_seconds(const std::filesystem::path& file) {
  const std::vector<std::string> compiler = exercise::find_compiler();
  std::vector<std::string> arguments(compiler.begin() + 1, compiler.end());
  arguments.insert(arguments.end(), {"-std=c++20", "-c", file, "-o", "plain.o"});
  const double began = seconds_now();
  output_of_program(compiler[0], arguments, file.parent_path());
  return seconds_now() - began;
}

void idle_until(app::App& app, platform::Window& window, const std::function<bool()>& done) {
  for (const double give_up = seconds_now() + 120; !done();) {
    if (seconds_now() > give_up) throw std::runtime_error("no verdict came");
    if (!app.frame()) window.wait(0.25);
  }
}

// From writing the file until the window has drawn the verdict, in turns with the plain compile.
bool report_save(const std::string& what, const std::string& text) {
  const testing::ScratchFolder folder;
  const exercise::Exercise asked = exercise::find_exercise(catalog(), "zigzag_y");
  const std::filesystem::path file = folder.path() / asked.file_name;
  platform::Window window({});
  progress::Store store;
  exercise::watch_folder(store.progress(), folder.path());
  app::App app(catalog(), window, store, lesson::Language::en);
  app.go_to({asked.chapter, asked.step()});
  course::Study& study = app.chapter_screen()->study();
  std::vector<double> verdicts;
  std::vector<double> compiles;
  for (int round = 0; round < 16; ++round) {
    study.play().set_paused(true);
    app.settle();
    while (app.frame()) {
    }
    const sim::Remotes before = study.running_files();
    const double began = seconds_now();
    testing::put_bytes(file, fmt::format("{}int edit = {};\n", text, round));
    idle_until(app, window, [&] { return study.running_files() != before; });
    verdicts.push_back(seconds_now() - began);
    compiles.push_back(plain_compile_seconds(file));
  }
  const double first = verdicts.front();
  const double verdict = median_of({verdicts.begin() + 1, verdicts.end()});
  const double compile = median_of(compiles);
  return report("save to verdict: " + what,
                fmt::format("{:.0f} ms / {:.0f} ms = {:.2f}x; the first took {:.1f} s",
                            1000 * verdict, 1000 * compile, verdict / compile, first),
                "0.6x", verdict <= 0.6 * compile);
}

bool report_compiled_frames() {
  const testing::ScratchFolder folder;
  const std::vector<exercise::Exercise> all = exercise::all_exercises(catalog());
  for (const exercise::Exercise& asked : all) {
    testing::put_bytes(folder.path() / asked.file_name,
                       exercise::solution_text(asked, lesson::Language::en));
  }
  exercise::Workshop workshop(catalog(), folder.path(), nullptr, 60);
  platform::Window window({.vsync = false});
  progress::Store store;
  app::App app(catalog(), window, store, lesson::Language::en);
  idle_until(app, window, [&] {
    workshop.update();
    return workshop.files().size() == all.size();
  });
  const auto frame_ms = [&](const app::Destination& where, const course::OwnFiles& files) {
    app.go_to(where);
    app.chapter_screen()->study().take_files(files);
    app.chapter_screen()->study().play().set_paused(false);
    std::vector<double> times;
    for (int frame = 0; frame < 150; ++frame) {
      const double ms = milliseconds_for([&] { app.draw({}, 1.0 / 60); });
      if (frame >= 30) times.push_back(ms);
    }
    return median_of(times);
  };
  const auto report_frame = [&](const std::string& what, const app::Destination& where) {
    const double reference = frame_ms(where, {});
    const double own = frame_ms(where, workshop.files());
    return report("a frame on C++ files: " + what,
                  fmt::format("{:.1f} ms / {:.1f} ms = {:.2f}x", own, reference, own / reference),
                  "1 frame", own <= frame_budget_ms());
  };
  bool met = true;
  for (const exercise::Exercise& asked : all)
    met &= report_frame(asked.id, {asked.chapter, asked.step()});
  const course::Chapter& game = course::find_chapter(catalog(), "game");
  const std::size_t last = game.lesson().steps.size() - 1;
  met &= report_frame("the boss, on all of them",
                      {&game, last, {{"autostart", 1}, {"start_s", 140}}, true});
  return met;
}

}  // namespace

bool report_exercises() {
  frame_budget_ms();  // measured now, before this process has a window of its own
  const auto cache = testing::shared_compiler_cache();
  bool met = report_save(
      "only <cmath>",
      "#include <cmath>\ndouble zigzag_y(double base_y, double amplitude, double angle_deg) {\n"
      "  return base_y + amplitude * std::sin(angle_deg * 3.14159265 / 180);\n}\n");
  met &= report_save("the finished starter",
                     exercise::solution_text(exercise::find_exercise(catalog(), "zigzag_y"),
                                             lesson::Language::en));
  return report_compiled_frames() && met;
}

}  // namespace shmup::bench
