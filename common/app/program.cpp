// From main() to the terminal.
#include <cstdio>

#include "common/app/command_line.h"
#include "common/app/commands.h"

namespace shmup::app {

int run_program(const course::Catalog& catalog, int argc, char** argv) {
  const CommandResult result = run_command(catalog, {argv + 1, argv + argc});
  std::fwrite(result.error.data(), 1, result.error.size(), stderr);
  std::fwrite(result.out.data(), 1, result.out.size(), stdout);
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return result.status;
  std::perror("shmuplab");
  return exit_unavailable;
}

}  // namespace shmup::app
