// Runs a program with every check on. A machine is a plain value: a copy of it is a snapshot.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/cpp/problem.h"
#include "common/cpp/run/memory.h"
#include "common/cpp/run/program.h"

namespace shmup::cpp {

struct NativeCall;

class Machine {
 public:
  enum class Status : std::uint8_t { finished, at_statement, out_of_steps, faulted };

  // Ready to run the routine that gives the globals their values.
  explicit Machine(std::shared_ptr<const Program> program);

  // Abandons any run, keeping the globals. `frame` is room for the result, and then the arguments.
  void start(int routine, std::span<const Cell> frame);

  // Between runs, takes up another program from the same unit and entries, keeping the globals.
  void go_over_to(std::shared_ptr<const Program> program);

  // Both take what they use from `steps`, and can be called again after they run out.
  Status run(std::int64_t& steps) { return advance(steps, false); }
  Status run_to_next_statement(std::int64_t& steps) { return advance(steps, true); }

  // Runs to the end. Running out of steps counts as an endless loop.
  std::optional<Problem> finish(std::int64_t& steps);

  Cell result() const { return memory_.cells[program_->global_cells]; }
  bool is_running() const { return is_running_; }
  bool has_exited() const { return has_exited_; }  // by std::exit, whose status is the result
  const std::optional<Problem>& fault() const { return fault_; }
  Place next_statement() const { return program_->sites[next_].statement; }
  std::size_t cell_count() const { return memory_.cells.size(); }
  std::size_t depth() const { return depth_; }

  // For a program that was made for stepping, which stops at these in place of statements.
  const Moment& moment() const {
    return program_->moments[static_cast<std::size_t>(program_->code[next_].a)];
  }
  const Program& program() const { return *program_; }
  std::size_t frame() const { return frame_; }

  Memory& memory() { return memory_; }
  const Memory& memory() const { return memory_; }

  std::function<void(NativeCall&)> host;  // for __ask_host, and what is `provided`
  std::string output;
  std::vector<double> numbers;  // a stack, which glue takes its inputs from and puts its results on
  std::vector<Cell> notes;      // unset until their expressions are computed

 private:
  struct Life {
    std::size_t position;  // of the cell that holds its reference
    Cell reference;
    int layout;
  };

  Status advance(std::int64_t& steps, bool stops_at_statements);
  // The inner loop, and the instructions that it leaves to slower code.
  Status execute(std::int64_t& steps, bool stops_at_statements);
  std::int64_t execute_slowly(const Instruction& instruction);
  std::int64_t end_lives(std::size_t position);
  void make_room_to_call(std::size_t top);

  // Works out why the next instruction cannot run.
  [[noreturn]] void diagnose();
  [[noreturn]] void diagnose_arithmetic(Cell b, Cell c) const;
  Problem blame(Message message) const;
  Problem endless_loop() const;
  std::string tested_values(const Loop& loop) const;

  std::size_t index_of(const Instruction* instruction) const {
    return static_cast<std::size_t>(instruction - program_->code.data());
  }
  Cell& local(int index) { return memory_.cells[frame_ + static_cast<std::size_t>(index)]; }

  std::shared_ptr<const Program> program_;
  Memory memory_;
  // The first `depth_` are the calls that have yet to return. A push_back would slow every call.
  std::vector<const Instruction*> callers_;
  std::size_t depth_ = 0;
  std::vector<Life> lives_;
  std::size_t next_ = 0;
  std::size_t frame_ = 0;
  bool is_running_ = false;
  bool is_at_statement_ = false;
  bool has_exited_ = false;
  std::optional<Problem> fault_;
};

}  // namespace shmup::cpp
