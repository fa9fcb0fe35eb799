// Turns a stopped machine into a message: what went wrong, where, and with which values.
#include <algorithm>
#include <tuple>

#include "common/cpp/library/builtins.h"
#include "common/cpp/run/machine.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

std::string number_in(Cell cell, Type type) {
  const Value value = value_in(cell, type);
  return is_floating(type) ? exact_number(value.real) : to_text(value);
}

[[noreturn]] void halt_on_index(Cell index, Cell count) {
  const std::string shown = std::to_string(whole_in(index));
  if (count == 0) halt("fault.index.empty", {shown});
  halt("fault.index", {shown, std::to_string(count), std::to_string(count - 1)});
}

}  // namespace

void Machine::diagnose() {
  const auto [opcode, starts_statement, handler, a, b, c, d, e] = program_->code[next_];
  switch (opcode) {
    case Opcode::check:
      Memory::halt_on_value(local(a));
    case Opcode::get_global:
      Memory::halt_on_value(unset_cell);
    case Opcode::element:
      halt_on_index(local(c), whole_cell(e));
    case Opcode::frame_list_element:
      halt_on_index(local(c), local(b + 1));
    case Opcode::list_element:
      halt_on_index(local(c), memory_.read(local(b) + whole_cell(e + 1)));
    case Opcode::list_pointer:
      memory_.halt_at(local(b) + whole_cell(e));
    case Opcode::pointer_element: {
      const Bounds bounds = bounds_in(local(b + 1));
      if (local(b) == nowhere) halt("fault.index.past_end");
      if (!memory_.is_alive(local(b))) memory_.halt_at(local(b));
      const Cell index = whole_cell(bounds.index) + local(c);
      if (bounds.index == 0) halt_on_index(index, bounds.count);
      halt(whole_in(index) < 0 ? "fault.index.before_start" : "fault.index.past_end");
    }
    case Opcode::comparable_position:
      memory_.halt_at(local(b));
    case Opcode::pointer_add:
      halt("fault.index.past_end");
    case Opcode::pointer_distance:
    case Opcode::each_start:
      for (const Cell reference : {local(b), local(c)}) {
        if (reference > nowhere && !memory_.is_alive(reference)) memory_.halt_at(reference);
      }
      halt("fault.index.different_arrays");
    case Opcode::call_indirect:
      halt("fault.null.function");
    case Opcode::no_return:
      halt("fault.no_return");
    case Opcode::add_int_number:
      diagnose_arithmetic(local(b), whole_cell(program_->sites[next_].op == Op::add ? c : -c));
    case Opcode::builtin:
      if (builtins()[static_cast<std::size_t>(d)].kind == Builtin::Kind::clamp) {
        const auto type = static_cast<Type>(e);
        halt("fault.clamp", {number_in(local(b + 1), type), number_in(local(b + 2), type)});
      }
      diagnose_arithmetic(local(b), 0);
    default:
      break;
  }
  const bool reaches_memory = opcode <= Opcode::store_block || opcode >= Opcode::add_double_to;
  if (reaches_memory) memory_.halt_at(local(b) + whole_cell(c));
  diagnose_arithmetic(local(b), local(c));
}

void Machine::diagnose_arithmetic(Cell b, Cell c) const {
  const Site& site = program_->sites[next_];
  const std::string type(type_name(site.type));
  const bool rounds = site.op == Op::call && is_floating(site.type);
  if (site.op == Op::convert || rounds)
    halt("fault.conversion", {number_in(b, Type::float64), rounds ? "long" : type});
  const std::string left = number_in(b, site.type);
  if (site.op < Op::add) halt("fault.overflow", {"-(" + left + ")", type});
  const std::string working = left + " " + std::string(sign_of(site.op)) + " " +
                              number_in(c, is_shift(site.op) ? Type::int64 : site.type);
  const Fault fault = compute(site.op, site.type, b, c).fault;
  halt(fault == Fault::division_by_zero ? "fault.division_by_zero"
       : fault == Fault::bad_shift      ? "fault.shift"
                                        : "fault.overflow",
       {working, type});
}

// A fault inside the library belongs to the line that called it.
Problem Machine::blame(Message message) const {
  const Site* site = &program_->sites[next_];
  const auto is_to_blame = [this](std::uint16_t file) {
    return file != library_file && file == program_->blamed_file.value_or(file);
  };
  for (std::size_t i = depth_; !is_to_blame(site->place.file) && i > 0; --i)
    site = &program_->sites[index_of(callers_[i - 1])];
  const bool names_subject = site->subject.end > site->subject.begin &&
                             (message.key == "fault.index" || message.key == "fault.index.empty" ||
                              message.key == "fault.null");
  message.details.insert(message.details.begin(),
                         program_->sources->quoted(names_subject ? site->subject : site->place));
  return program_->sources->problem_at(site->place, std::move(message));
}

std::string Machine::tested_values(const Loop& loop) const {
  std::vector<std::string> values;
  for (const Loop::Watched& watched : loop.tested) {
    const Cell cell =
        memory_.cells[(watched.is_global ? 0 : frame_) + static_cast<std::size_t>(watched.cell)];
    if (!holds_no_value(cell))
      values.push_back(watched.name + " = " + number_in(cell, watched.type));
  }
  return join(values, ", ");
}

// Runs a copy on for a while. Loops inside an endless one keep turning too, and those around it
// never do, so it is the outermost that turns.
Problem Machine::endless_loop() const {
  constexpr std::int64_t steps_to_watch = 300'000;
  Machine ahead = *this;
  std::optional<Problem> found;
  std::tuple<std::size_t, std::uint32_t> outermost;
  const std::vector<Loop>& loops = program_->loops;
  for (std::int64_t steps = steps_to_watch;
       ahead.run_to_next_statement(steps) == Status::at_statement;) {
    const auto loop = std::partition_point(loops.begin(), loops.end(), [&](const Loop& other) {
      return static_cast<std::size_t>(other.turn) < ahead.next_;
    });
    if (loop == loops.end() || static_cast<std::size_t>(loop->turn) != ahead.next_) continue;
    const std::tuple rank(ahead.depth(), loop->place.begin);
    if (found && rank >= outermost) continue;
    outermost = rank;
    const std::string values = ahead.tested_values(*loop);
    found = program_->sources->problem_at(
        loop->place, {values.empty() ? "fault.endless_loop" : "fault.endless_loop.values",
                      {program_->sources->quoted(loop->place), values}});
  }
  if (found) return *found;
  // Between two calls there is always a call to blame.
  ahead = *this;
  if (depth_ > 0) ahead.next_ = index_of(callers_[depth_ - 1]);
  return ahead.blame({"fault.endless_loop.work"});
}

}  // namespace shmup::cpp
