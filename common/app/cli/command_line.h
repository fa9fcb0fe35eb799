// Reads the command line and runs the command. docs/commands.md is the reference.
#pragma once

#include <string>
#include <vector>

#include "common/course/chapter.h"

namespace shmup::app {

struct CommandResult {
  int status = 0;
  std::string out;
  std::string error;
};

// `arguments` leaves out the program's name.
CommandResult run_command(const course::Catalog& catalog, std::vector<std::string> arguments);

// As `run_command`, printing the result. Returns the exit status.
int run_program(const course::Catalog& catalog, int argc, char** argv);

}  // namespace shmup::app
