// Takes a project out of memory: into a folder, or into one file for a browser to download.
#pragma once

#include <filesystem>
#include <string>

#include "common/export/project.h"

namespace shmup::exporting {

// These throw BadInput. The folder must be empty, or not be there yet.
void check_folder(const std::filesystem::path& folder);
// After a failure, all that it made is gone again.
void write_folder(const Project& project, const std::filesystem::path& folder);

// A .zip that holds the project's folder.
std::string zipped(const Project& project);

}  // namespace shmup::exporting
