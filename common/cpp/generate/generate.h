// Turns the tree into instructions.
#pragma once

#include <span>

#include "common/cpp/run/program.h"
#include "common/cpp/tree/unit.h"

namespace shmup::cpp {

// What a host wants to follow of a run.
struct Following {
  // Each first calls the host with its own frame, and its place among these for a layout.
  std::vector<const Procedure*> listened;
  bool moments = false;  // they point into the unit
  // These have no body. The host answers each call, with its place among them for a layout.
  std::vector<const Procedure*> provided;
  std::optional<std::uint16_t> blamed_file;  // a fault in any other belongs to its caller there
};

// Routine 1 and those after it are `entries`. Refuses what is used but never defined.
std::shared_ptr<const Program> generate_program(const Unit& unit,
                                                std::span<const Procedure* const> entries,
                                                const Following& following = {});

// Routine 1, and only what it needs.
std::shared_ptr<const Program> generate_entry(const Unit& unit, const Procedure& entry,
                                              const Following& following);

// Computes an expression while compiling, and refuses it unless C++ calls it constant.
Cell compute_constant(const Unit& unit, const Expr& expression, std::int64_t& steps);

}  // namespace shmup::cpp
