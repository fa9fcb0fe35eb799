// A number that the learner may change, and the one check that every change goes through.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::sim {

enum class Control {
  slider,
  toggle,  // 0 or 1
  choice,  // 0 to max, each with a name
  handle,  // set by dragging in the scene; What if replays it as input
};

struct Parameter {
  std::string key;
  double min = 0;
  double max = 1;
  double step = 1;  // what a drag snaps to; a typed value may lie between steps
  double initial = 0;
  std::string unit;
  Control control = Control::slider;
  bool whole = false;

  bool accepts(double value) const;
  // The nearest step that is in range.
  double snap(double value) const;
  // Throws BadInput, naming the range, unless the value is accepted.
  void check(double value) const;
};

using Parameters = std::vector<Parameter>;

struct Assignment {
  std::string key;
  double value = 0;
  bool operator==(const Assignment&) const = default;
};

std::vector<std::string> keys_of(const Parameters& parameters);

// These throw BadInput with the cause, or with the nearest name.
std::size_t index_of(const Parameters& parameters, std::string_view key);
double parse_value(std::string_view key, std::string_view text);
Assignment parse_assignment(std::string_view text);  // KEY=VALUE
std::vector<Assignment> parse_assignments(const std::vector<std::string>& texts);

}  // namespace shmup::sim
