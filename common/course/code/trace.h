// The taught lines that one tick ran, in order.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "common/course/chapter.h"
#include "common/cpp/host/inspector.h"

namespace shmup::course {

// A number beside a line. With no name, it is what the line tested or returned.
struct LineNumber {
  std::string_view name;
  cpp::Cell cell = 0;
  cpp::TypeRef type = nullptr;

  std::string text() const { return cpp::text_of_number(cell, type, 3); }
};

// One of the taught lines, and what it has just done.
struct TracedLine {
  const cpp::Moment* moment = nullptr;
  const Editable* in = nullptr;
  std::uint32_t depth = 0;
  std::uint32_t first_number = 0;  // in its trace
  int first_line = 0;              // as its file counts them, from 0
  int last_line = 0;
};

// Passes on the moments that a reader has a listing for. A learner's answer has none.
class TaughtMoments {
 public:
  using Visit = std::function<bool(const cpp::Inspector&, const TracedLine&)>;

  // `bug` is the one that runs, or null.
  TaughtMoments(const Chapter& chapter, const Bug* bug, Visit visit)
      : chapter_(&chapter), bug_(bug), visit_(std::move(visit)) {}
  bool operator()(const cpp::Inspector& now);

 private:
  TracedLine placed(const cpp::Inspector& now) const;

  const Chapter* chapter_;
  const Bug* bug_;
  Visit visit_;
  std::unordered_map<const cpp::Moment*, TracedLine> known_;
};

class Trace {
 public:
  // A crowd's tick is followed no further.
  static constexpr std::size_t most_lines = 200'000;

  // False once it is full.
  bool add(const cpp::Inspector& now, TracedLine line);

  const std::vector<TracedLine>& lines() const { return lines_; }
  bool is_full() const { return lines_.size() == most_lines; }
  // What it stored, tested or returned; for a function's first line, the arguments.
  std::span<const LineNumber> numbers_of(std::size_t position) const;

  // Where the line began, which is earlier if it has called functions.
  std::size_t start_of_line(std::size_t position) const;
  // Where the call began that this line is in.
  std::size_t start_of_call(std::size_t position) const;
  // The functions that lead to it, outermost first, as far back as `first`.
  std::vector<std::string> callers_of(std::size_t position, std::size_t first) const;
  // Of the innermost loop around it in its function: the pass, from 1, and how many there are.
  std::optional<std::pair<int, int>> pass_at(std::size_t position) const;

 private:
  std::vector<TracedLine> lines_;
  std::vector<LineNumber> numbers_;
};

// The numbers that a line named, as they are after it.
std::vector<LineNumber> numbers_named_at(const cpp::Inspector& now);

}  // namespace shmup::course
