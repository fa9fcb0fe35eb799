// From main() to the terminal.
#include "common/app/cli/command_line.h"
#include "common/app/cli/commands.h"
#include "common/platform/process/console.h"

namespace shmup::app {

int run_program(const course::Catalog& catalog, int argc, char** argv) {
  std::error_code error;
  const Print print = [&](std::string_view text) {
    if (!error) error = platform::print_output(text);
    return !error;
  };
  const CommandResult result = run_command(catalog, platform::program_arguments(argc, argv), print);
  platform::print_error(result.error);
  if (print(result.out)) return result.status;
  platform::print_error("shmuplab: " + error.message() + "\n");
  return exit_unavailable;
}

}  // namespace shmup::app
