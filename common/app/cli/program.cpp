// From main() to the terminal.
#include "common/app/cli/command_line.h"
#include "common/app/cli/commands.h"
#include "common/platform/process/console.h"

namespace shmup::app {

int run_program(const course::Catalog& catalog, int argc, char** argv) {
  const CommandResult result = run_command(catalog, platform::program_arguments(argc, argv));
  platform::print_error(result.error);
  const std::error_code error = platform::print_output(result.out);
  if (!error) return result.status;
  platform::print_error("shmuplab: " + error.message() + "\n");
  return exit_unavailable;
}

}  // namespace shmup::app
