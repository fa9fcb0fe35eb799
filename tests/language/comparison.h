// Says how a run in the interpreter differs from the compiled program's.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "common/cpp/interpret.h"

namespace shmup::cpp {

inline std::string why_it_stopped(const Problem& problem, const std::string& program) {
  std::string why = "line " + std::to_string(position_in(program, problem.offset).line);
  why.append(": ").append(problem.message.key);
  for (const std::string& detail : problem.message.details) why.append(" | ").append(detail);
  return why;
}

// From the line on which they part, because the whole output can be thousands of lines.
inline std::string output_difference(const std::string& ours, const std::string& native) {
  const auto parting = std::mismatch(ours.begin(), ours.end(), native.begin(), native.end()).first;
  const std::size_t start = std::string(ours.begin(), parting).rfind('\n') + 1;
  const std::size_t length = static_cast<std::size_t>(parting - ours.begin()) - start + 80;
  return "interpreter:\n" + ours.substr(start, length) + "\ncompiler:\n" +
         native.substr(start, length);
}

// Empty if both ran to their end, and alike.
inline std::string difference_between(const Interpreted& ours, const Interpreted& native,
                                      const std::string& program) {
  if (native.problem)
    return "the compiled program failed at " + why_it_stopped(*native.problem, "");
  if (ours.problem) return "the interpreter stopped at " + why_it_stopped(*ours.problem, program);
  if (ours.output != native.output) return output_difference(ours.output, native.output);
  if (ours.returned == native.returned) return "";
  return "returned " + std::to_string(ours.returned) + ", not " + std::to_string(native.returned);
}

inline std::uint64_t number_from_environment(const char* name, std::uint64_t otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::stoull(text) : otherwise;
}

}  // namespace shmup::cpp
