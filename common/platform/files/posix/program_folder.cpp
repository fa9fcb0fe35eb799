#include "common/platform/files/program_folder.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>

#include <climits>
#include <cstdint>
#endif

namespace shmup::platform {

std::filesystem::path program_folder() {
#ifdef __APPLE__
  char program[PATH_MAX] = {};
  std::uint32_t room = sizeof program;
  _NSGetExecutablePath(program, &room);
#else
  const char* program = "/proc/self/exe";
#endif
  std::error_code unknown;
  return std::filesystem::canonical(program, unknown).parent_path();
}

}  // namespace shmup::platform
