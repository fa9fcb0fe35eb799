#include "common/platform/process/console.h"

#include <cerrno>
#include <cstdio>

namespace shmup::platform {

std::vector<std::string> program_arguments(int argc, char** argv) {
  return {argv + 1, argv + argc};
}

std::error_code print_output(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return {};
  return {errno, std::generic_category()};
}

void print_error(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void leave_own_console() {}

}  // namespace shmup::platform
