// The few library routines that cannot be written in the language. They reach nothing but the
// machine's own memory and output, and a host if it has been given one.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "common/cpp/run/memory.h"
#include "common/cpp/run/program.h"

namespace shmup::cpp {

// A native has a frame as any function does: its result, and then its arguments.
struct NativeCall {
  Memory& memory;
  const Program& program;
  std::string& output;
  std::vector<double>& numbers;
  const std::function<void(NativeCall&)>& host;
  std::size_t frame = 0;
  int layout = no_layout;  // of its template argument
  std::int64_t steps = 1;
  bool ends_program = false;

  Cell& operator[](std::size_t index) const {
    return memory.cells[(frame + index) & (memory.cells.size() - 1)];
  }
  // A reference to one of the frame's cells.
  Cell address_of(std::size_t index) const { return lasting_key | (frame + index); }
  const Layout& element() const { return program.layouts[static_cast<std::size_t>(layout)]; }
};

struct Native {
  std::string_view name;
  void (*run)(NativeCall&);
};

std::span<const Native> natives();
int native_index(std::string_view name);

}  // namespace shmup::cpp
