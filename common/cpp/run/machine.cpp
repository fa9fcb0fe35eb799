// Starting and ending runs, and the instructions that may move memory.
#include "common/cpp/run/machine.h"

#include <algorithm>
#include <stdexcept>

#include "common/cpp/library/natives.h"
#include "common/cpp/run/ownership.h"

namespace shmup::cpp {

Machine::Machine(std::shared_ptr<const Program> program) : program_(std::move(program)) {
  memory_.extend_stack(program_->global_cells + 1);
  for (auto [address, text] : program_->texts) {
    for (const char byte : text)
      memory_.cells[address++] = whole_cell(static_cast<signed char>(byte));
  }
  start(0, {});
}

void Machine::start(int routine, std::span<const Cell> frame) {
  const Routine& started = program_->routines[static_cast<std::size_t>(routine)];
  depth_ = 0;
  fault_.reset();
  notes.assign(program_->note_count, unset_cell);
  next_ = static_cast<std::size_t>(started.start);
  frame_ = program_->global_cells;
  is_running_ = true;
  is_at_statement_ = has_exited_ = false;
  try {
    end_lives(0);
    memory_.extend_stack(frame_ +
                         std::max(frame.size(), static_cast<std::size_t>(started.frame_cells)));
    std::copy(frame.begin(), frame.end(), &local(0));
  } catch (const Halt& halted) {
    fault_ = blame(halted.message);
  }
}

void Machine::go_over_to(std::shared_ptr<const Program> program) {
  if (program->globals != program_->globals ||
      program->routines.size() != program_->routines.size() ||
      program->layouts.size() != program_->layouts.size())
    throw std::logic_error("the two programs lay their memory out differently");
  program_ = std::move(program);
  depth_ = 0;
}

Machine::Status Machine::advance(std::int64_t& steps, bool stops_at_statements) {
  if (fault_) return Status::faulted;
  if (!is_running_) return Status::finished;
  try {
    const Status status = execute(steps, stops_at_statements);
    is_running_ = status != Status::finished;
    is_at_statement_ = status == Status::at_statement;
    return status;
  } catch (const Halt& halted) {
    fault_ = blame(halted.message);
    return Status::faulted;
  }
}

std::optional<Problem> Machine::finish(std::int64_t& steps) {
  if (run(steps) == Status::out_of_steps) fault_ = endless_loop();
  return fault_;
}

std::int64_t Machine::end_lives(std::size_t position) {
  std::int64_t steps = 0;
  while (!lives_.empty() && lives_.back().position >= position) {
    const Life life = lives_.back();
    lives_.pop_back();
    if (life.layout != no_layout)
      steps += destroy_owned(memory_, *program_, {life.reference, life.layout});
    memory_.end_life(life.reference);
  }
  return steps;
}

void Machine::make_room_to_call(std::size_t top) {
  // So deep a stack is the cause, even when memory is what ran out.
  constexpr std::size_t deep = 1000;
  if (depth_ >= max_call_depth || (top > memory_.limit() / 2 && depth_ > deep))
    halt("fault.recursion", {std::to_string(depth_)});
  memory_.extend_stack(top);
  if (depth_ == callers_.size())
    callers_.resize(std::min<std::size_t>(2 * depth_ + 8, max_call_depth));
}

std::int64_t Machine::execute_slowly(const Instruction& instruction) {
  const auto [opcode, starts_statement, handler, a, b, c, d, e] = instruction;
  const auto in_frame = [&](int cell) { return frame_ + static_cast<std::size_t>(cell); };
  const auto count = static_cast<std::size_t>(d);
  switch (opcode) {
    case Opcode::fill_block:
      std::fill_n(memory_.reach_object(local(b) + whole_cell(c), count), count,
                  program_->constants[static_cast<std::size_t>(a)]);
      return d;
    case Opcode::begin_life:
      local(a) = memory_.begin_life(in_frame(b));
      lives_.push_back({in_frame(a), local(a), c});
      // Should its initialiser fault, there must be nothing here to free.
      if (c != no_layout && e != 0) std::fill_n(&local(b), e, unset_cell);
      return e;
    case Opcode::end_lives:
      return end_lives(in_frame(a));
    case Opcode::clone:
      return clone_owned(memory_, *program_, {lasting_key | in_frame(a), d});
    case Opcode::keep_blocks:
      return keep_blocks(memory_, *program_, {local(b) + whole_cell(c), d},
                         lasting_key | in_frame(a));
    case Opcode::destroy:
      return destroy_owned(memory_, *program_, {local(b) + whole_cell(c), d});
    case Opcode::disown:
      return disown(memory_, *program_, {local(b) + whole_cell(c), d});
    default:
      break;
  }
  NativeCall call{memory_, *program_, output, numbers, host, in_frame(a), d};
  natives()[static_cast<std::size_t>(b)].run(call);
  if (call.ends_program) {
    memory_.cells[program_->global_cells] = call[0];
    has_exited_ = true;
  }
  return call.steps;
}

}  // namespace shmup::cpp
