#include "common/platform/files/program_folder.h"

#include "common/platform/windows/win32.h"

namespace shmup::platform {

std::filesystem::path program_folder() {
  constexpr DWORD longest_path = 32768;
  std::wstring program(longest_path, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
  return std::filesystem::path(program).parent_path();
}

}  // namespace shmup::platform
