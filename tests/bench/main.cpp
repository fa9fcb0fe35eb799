// `./run bench [PART]...`: every speed and memory target, measured. It exits with 1 if one is
// missed.
#include <fmt/core.h>

#include <cstdio>
#include <exception>
#include <string_view>
#include <utility>

#include "tests/bench/measure.h"
#include "tests/bench/pairs.h"

namespace shmup::bench {

bool report(const std::string& what, const std::string& measured, const std::string& target,
            bool met) {
  fmt::print("{:<50} {:<62} {:<13} {}\n", what, measured, target, met ? "met" : "MISSED");
  std::fflush(stdout);
  return met;
}

bool report_within_a_frame(const std::string& what, double ms, const std::string& note) {
  return report(what, fmt::format("{:.2f} ms = {:.2f} frames{}", ms, ms / frame_budget_ms(), note),
                "1 frame", ms <= frame_budget_ms());
}

}  // namespace shmup::bench

int main(int argc, char** argv) try {
  namespace bench = shmup::bench;
  // Idling comes last: GLFW 3.3 aborts on the traces that its window manager leaves behind.
  const std::pair<std::string_view, bool (*)()> parts[] = {
      {"start", bench::report_start_up},  {"frames", bench::report_frames},
      {"seek", bench::report_seeking},    {"check", bench::report_checking},
      {"pace", bench::report_pace},       {"pairs", bench::report_pairs},
      {"machine", bench::report_machine}, {"exercises", bench::report_exercises},
      {"edits", bench::report_edits},     {"studio", bench::report_studio},
      {"idle", bench::report_idling},
  };
  bool met = true;
  int ran = 0;
  for (const auto& [name, run] : parts) {
    if (argc > 1 && std::find(argv + 1, argv + argc, name) == argv + argc) continue;
    met &= run();
    ++ran;
  }
  if (ran >= argc - 1) return met ? 0 : 1;
  std::fputs("The parts are:", stderr);
  for (const auto& part : parts) fmt::print(stderr, " {}", part.first);
  std::fputs("\n", stderr);
  return 2;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 3;
}
