// The program's arguments and what it prints, in UTF-8 on every system.
#pragma once

#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace shmup::platform {

// Without the program's name.
std::vector<std::string> program_arguments(int argc, char** argv);

std::error_code print_output(std::string_view text);
void print_error(std::string_view text);

// Call it before opening a window. Windows gives a double-clicked program a console of its own:
// this closes it, and `print_error` then shows a message box. A terminal is left alone.
void leave_own_console();

}  // namespace shmup::platform
