// What the benchmark's parts share.
#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

namespace shmup::bench {

struct FrameTimes {
  double began = 0;
  double shown = 0;
};

// The same clock in every process.
inline double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

template <class Work>
double milliseconds_for(Work work) {
  const double began = seconds_now();
  work();
  return 1000 * (seconds_now() - began);
}

inline double median_of(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

// Throws if the program is missing or fails.
std::string output_of_program(const std::string& name, const std::vector<std::string>& arguments,
                              const std::filesystem::path& folder);

// "One frame" on this machine: a sixtieth of a second, or twice the bare window's if that is more.
double frame_budget_ms();

// Prints one line, and returns whether the target is met.
bool report(const std::string& what, const std::string& measured, const std::string& target,
            bool met);
bool report_within_a_frame(const std::string& what, double ms, const std::string& note = "");

// Each part returns whether all its targets are met.
bool report_start_up();
bool report_frames();
bool report_idling();
bool report_seeking();
bool report_checking();
bool report_pace();
bool report_exercises();
bool report_machine();
bool report_edits();
bool report_studio();

}  // namespace shmup::bench
