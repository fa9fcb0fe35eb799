// Measures the real program and the baseline from outside.
#include <fmt/core.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <fstream>
#include <thread>

#include "chapters/catalog.h"
#include "common/platform/files/test_support.h"
#include "common/platform/process/process.h"
#include "common/text/text.h"
#include "tests/bench/measure.h"

namespace shmup::bench {
namespace {

constexpr double slowest_frame_ratio = 2;

class Program {
 public:
  Program(const char* path, const std::string& arguments) {
    std::vector<std::string> words = split_words(arguments);
    words.insert(words.begin(), path);
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    int ends[2];
    if (pipe(ends) != 0) throw std::runtime_error("no pipe");
    started_ = seconds_now();
    id_ = fork();
    if (id_ == 0) {
      dup2(ends[1], 3);
      setenv("LD_PRELOAD", SHMUP_PROBE, 1);
      setenv("SHMUPLAB_DATA_DIR", data_.path().c_str(), 1);
      execv(path, argv.data());
      _exit(127);
    }
    close(ends[1]);
    frames_ = ends[0];
  }
  ~Program() {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
    close(frames_);
  }
  Program(const Program&) = delete;

  FrameTimes next_frame() const {
    FrameTimes times;
    pollfd waiting{frames_, POLLIN, 0};
    if (poll(&waiting, 1, 20000) != 1 || read(frames_, &times, sizeof times) != sizeof times) {
      throw std::runtime_error("the program stopped drawing");
    }
    return times;
  }
  double seconds_to_first_frame() const { return next_frame().shown - started_; }

  double peak_megabytes() const {
    std::ifstream status(fmt::format("/proc/{}/status", id_));
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
  }

  double processor_seconds() const {
    clockid_t clock = 0;
    timespec used{};
    clock_getcpuclockid(id_, &clock);
    clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
  }

 private:
  testing::ScratchFolder data_;
  pid_t id_ = 0;
  int frames_ = -1;
  double started_ = 0;
};

struct Running {
  double frame_ms = 0;
  double frames_per_second = 0;
  double megabytes = 0;
};

Running run_for_a_while(const char* path, const std::string& arguments) {
  constexpr int frames = 180;
  const Program program(path, arguments);
  FrameTimes first;
  for (int warming = 0; warming < 30; ++warming) first = program.next_frame();
  FrameTimes last;
  std::vector<double> costs;
  for (int i = 0; i < frames; ++i) {
    last = program.next_frame();
    costs.push_back(1000 * (last.shown - last.began));
  }
  return {median_of(costs), frames / (last.shown - first.shown), program.peak_megabytes()};
}

std::string free_play(const course::Chapter& chapter) {
  return fmt::format("open {} --step {}", chapter.id, chapter.lesson().steps.size());
}

std::vector<std::string> first_screens() {
  std::vector<std::string> screens;
  for (const lesson::Language& language : lesson::languages) {
    const std::string option = fmt::format("--lang {}", language.code);
    screens.insert(screens.end(), {option, "open circle_hits --step 4 " + option});
    for (const auto& chapter : catalog()) screens.push_back("open " + chapter->id + " " + option);
  }
  return screens;
}

void pause_for(double seconds) {
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

bool report_idle(const std::string& what, const Program& program) {
  constexpr double seconds = 3;
  pause_for(1);
  const double before = program.processor_seconds();
  pause_for(seconds);
  const double percent = 100 * (program.processor_seconds() - before) / seconds;
  return report(what, fmt::format("{:.2f}% of a core", percent), "under 2%", percent < 2);
}

}  // namespace

std::string output_of_program(const std::string& name, const std::vector<std::string>& arguments,
                              const std::filesystem::path& folder) {
  const std::optional<std::filesystem::path> program = platform::find_program(name);
  if (!program) throw std::runtime_error(name + " is not installed");
  platform::Process process({*program, arguments, folder});
  std::string output;
  for (std::string_view no_input; process.exchange(no_input, output, output, 1);) {
  }
  const platform::Ending ending = process.ending();
  if (ending.kind != platform::Ending::Kind::exited || ending.status != 0)
    throw std::runtime_error(name + " failed: " + output);
  return output;
}

double frame_budget_ms() {
  static const double bare = run_for_a_while(SHMUP_BASELINE, "").frame_ms;
  return std::max(1000.0 / 60, slowest_frame_ratio * bare);
}

bool report_start_up() {
  bool met = true;
  for (const std::string& arguments : first_screens()) {
    std::vector<double> ours;
    std::vector<double> bare;
    // Each start is set against the one just before it, because the machine's speed drifts.
    std::vector<double> ratios;
    for (int round = 0; round < 15; ++round) {
      bare.push_back(1000 * Program(SHMUP_BASELINE, "").seconds_to_first_frame());
      ours.push_back(1000 * Program(SHMUP_APP, arguments).seconds_to_first_frame());
      ratios.push_back(ours.back() / bare.back());
    }
    const double ratio = median_of(ratios);
    met &=
        report(fmt::format("first frame: {}", arguments),
               fmt::format("{:.0f} / {:.0f} ms = {:.2f}x", median_of(ours), median_of(bare), ratio),
               "1.25x", ratio <= 1.25);
  }
  return met;
}

bool report_frames() {
  std::vector<std::string> screens = {"open game --step 4 --fill", "--lang ja"};
  for (const auto& chapter : catalog()) {
    screens.push_back(free_play(*chapter));
    if (chapter->id == "many_bullets") screens.push_back(screens.back() + " --set bullets=10000");
  }
  bool met = true;
  for (const std::string& arguments : screens) {
    // The baseline runs again each time, in case the machine's speed drifts.
    const Running bare = run_for_a_while(SHMUP_BASELINE, "");
    const Running ours = run_for_a_while(SHMUP_APP, arguments);
    const double time = ours.frame_ms / bare.frame_ms;
    const double memory = ours.megabytes / bare.megabytes;
    met &= report(
        arguments,
        fmt::format("{:.1f} / {:.1f} ms = {:.2f}x, {:.1f} a second, {:.0f} / {:.0f} MB = {:.2f}x",
                    ours.frame_ms, bare.frame_ms, time, ours.frames_per_second, ours.megabytes,
                    bare.megabytes, memory),
        "2x, 1.5x", time <= slowest_frame_ratio && memory <= 1.5);
  }
  return met;
}

bool report_idling() {
  bool met = true;
  for (const course::Chapter* chapter : {catalog().front().get(), course::main_game(catalog())}) {
    const Program paused(SHMUP_APP, free_play(*chapter) + " --paused");
    paused.next_frame();
    met &= report_idle("paused: " + chapter->id, paused);
  }
  // Only a window manager can minimise a window.
  const Program manager("/usr/bin/env", "-u LD_PRELOAD openbox");
  pause_for(1);
  const Program playing(SHMUP_APP, free_play(*course::main_game(catalog())));
  playing.next_frame();
  const int status =
      std::system("xdotool search --sync --name '^Shmup Lab$' windowminimize --sync");
  return report_idle("minimised while playing", playing) && status == 0 && met;
}

}  // namespace shmup::bench
