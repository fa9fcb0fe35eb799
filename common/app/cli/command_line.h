// Reads the command line and runs the command. docs/commands.md is the reference.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/course/chapter.h"

namespace shmup::app {

struct CommandResult {
  int status = 0;
  std::string out;
  std::string error;
};

// Takes a long output piece by piece, as it is made. False stops the command.
using Print = std::function<bool(std::string_view)>;

// `arguments` leaves out the program's name. What `print` has taken is not in the result.
CommandResult run_command(const course::Catalog& catalog, std::vector<std::string> arguments,
                          const Print& print = nullptr);

// As `run_command`, printing the result. Returns the exit status.
int run_program(const course::Catalog& catalog, int argc, char** argv);

}  // namespace shmup::app
