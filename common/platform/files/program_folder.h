// Where the running program is, for the files that are installed with it.
#pragma once

#include <filesystem>

namespace shmup::platform {

// With links followed. Empty if the system does not say.
std::filesystem::path program_folder();

}  // namespace shmup::platform
