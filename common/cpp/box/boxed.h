// Typed text, compiled.
#pragma once

#include <memory>
#include <optional>

#include "common/cpp/box/arrangement.h"
#include "common/cpp/function.h"
#include "common/cpp/parse/parse.h"
#include "common/cpp/run/machine.h"

namespace shmup::cpp {

struct Boxed {
  Unit unit;
  std::vector<Mend> mends;
  std::size_t file_start = 0;  // in the unit's tokens
  std::size_t answer_start = 0;
  std::size_t answer_end = 0;
  const Procedure* answer = nullptr;  // null for a definition
  const Procedure* pasted = nullptr;
  std::string pasted_path;
  bool has_return = false;
  std::optional<Machine> ready;  // with the globals set
  bool has_state = false;        // a call may leave something behind for the next

  std::optional<Problem> get_ready(std::shared_ptr<const Program> program);
  // Puts a used machine back as it was, unless it is to remember. Gives the cost in steps.
  std::int64_t refresh(Machine& machine, bool remembers) const;
  bool is_quick_to_refresh(std::int64_t steps) const;
};

// As Machine::finish, for a function that must give its answer back.
std::optional<Problem> finish_call(Machine& machine, std::int64_t& steps);

// `after` follows the answer, and calls it by its asked name. Both throw a Refusal.
void read_typed(Boxed& boxed, std::string_view typed, const Asked& asked,
                std::string_view after = {});
void refuse_without_return(const Boxed& boxed);

// What a compiler reads as the box did. The learner's own names and lines are kept.
StandardCpp written_out(const Boxed& boxed, std::string_view name);

}  // namespace shmup::cpp
