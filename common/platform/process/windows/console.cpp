// The program is a console program, because a shell waits for no other kind, and would lose its
// output and its exit status.
#include "common/platform/process/console.h"

#include <algorithm>
#include <array>

#include "common/platform/windows/win32.h"
// It needs windows.h first.
#include <shellapi.h>

namespace shmup::platform {
namespace {

bool errors_need_a_box = false;

bool is_console(HANDLE stream) {
  DWORD mode = 0;
  return GetConsoleMode(stream, &mode) != 0;
}

bool leads_nowhere(HANDLE stream) {
  return GetFileType(stream) == FILE_TYPE_UNKNOWN;
}

// A console takes UTF-16 whatever its code page. A pipe or a file gets the bytes unchanged.
std::error_code print_to(HANDLE stream, std::string_view text) {
  if (leads_nowhere(stream)) return {};
  if (!is_console(stream)) return win32::write_all(stream, text);
  const std::wstring wide = win32::to_utf16(text);
  for (std::wstring_view rest = wide; !rest.empty();) {
    auto size = static_cast<DWORD>(std::min<std::size_t>(rest.size(), 8192));
    if (size < rest.size() && IS_HIGH_SURROGATE(rest[size - 1])) --size;
    DWORD count = 0;
    if (!WriteConsoleW(stream, rest.data(), size, &count, nullptr)) return win32::last_error();
    rest.remove_prefix(count);
  }
  return {};
}

}  // namespace

// main's own arguments have been through the system's code page, which may lack their letters.
std::vector<std::string> program_arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(win32::to_utf8(words[i]));
  LocalFree(words);
  return arguments;
}

std::error_code print_output(std::string_view text) {
  return print_to(GetStdHandle(STD_OUTPUT_HANDLE), text);
}

void print_error(std::string_view text) {
  if (!errors_need_a_box) {
    print_to(GetStdHandle(STD_ERROR_HANDLE), text);
  } else if (!text.empty()) {
    MessageBoxW(nullptr, win32::to_utf16(text).c_str(), L"Shmup Lab", MB_ICONERROR);
  }
}

void leave_own_console() {
  std::array<DWORD, 2> users{};
  if (GetConsoleProcessList(users.data(), static_cast<DWORD>(users.size())) == 1) {
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
      // Its number would pass to the next file that is opened.
      if (is_console(GetStdHandle(stream))) SetStdHandle(stream, nullptr);
    }
    FreeConsole();
  }
  errors_need_a_box = leads_nowhere(GetStdHandle(STD_ERROR_HANDLE));
}

}  // namespace shmup::platform
