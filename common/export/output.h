// Takes a project out of memory, into a folder.
#pragma once

#include <filesystem>

#include "common/export/project.h"

namespace shmup::exporting {

// These throw BadInput. The folder must be empty, or not be there yet.
void check_folder(const std::filesystem::path& folder);
// After a failure, all that it made is gone again.
void write_folder(const Project& project, const std::filesystem::path& folder);

}  // namespace shmup::exporting
