// The programs in programs/AREA/NAME.cc, and what their comments say:
//   expect: TEXT   one line of output, in order
//   returns: N     main's result, 0 unless given
//   stops: KIND    the interpreter stops on this line, with that kind of problem
// SHMUP_PROGRAM keeps only the programs whose AREA/NAME contains it.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "common/platform/files/test_support.h"
#include "tests/support/catch.h"

namespace shmup::cpp {

struct Sample {
  std::string name;
  std::string source;
  std::string output;
  int returned = 0;
  std::string stop;  // KIND on line N; empty if it runs to its end

  bool is_ill_formed() const { return stop.starts_with("compile "); }
};

inline std::string stop_at(std::string_view kind, std::ptrdiff_t line) {
  return std::string(kind) + " on line " + std::to_string(line);
}

inline std::optional<std::string> marked(const std::string& line, std::string_view marker) {
  const std::size_t at = line.find(marker);
  if (at == std::string::npos) return std::nullopt;
  return line.substr(std::min(at + marker.size() + 1, line.size()));
}

inline Sample read_sample(const std::string& name, const std::string& source) {
  Sample sample;
  sample.name = name;
  sample.source = source;
  std::istringstream lines(source);
  std::string line;
  for (int number = 1; std::getline(lines, line); ++number) {
    if (const auto text = marked(line, "// expect:")) sample.output += *text + "\n";
    if (const auto value = marked(line, "// returns:")) sample.returned = std::stoi(*value);
    if (const auto kind = marked(line, "// stops:")) sample.stop = stop_at(*kind, number);
  }
  return sample;
}

inline std::vector<Sample> read_samples() {
  const std::filesystem::path root = SHMUP_ROOT "/tests/language/programs";
  const char* only = std::getenv("SHMUP_PROGRAM");
  std::vector<Sample> samples;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    const std::string name = entry.path().lexically_relative(root).string();
    if (!name.ends_with(".cc")) continue;
    if (only != nullptr && name.find(only) == std::string::npos) continue;
    samples.push_back(read_sample(name, testing::bytes_of(entry.path())));
  }
  std::ranges::sort(samples, {}, &Sample::name);
  REQUIRE(samples.size() > (only != nullptr ? 0U : 300U));
  return samples;
}

}  // namespace shmup::cpp
