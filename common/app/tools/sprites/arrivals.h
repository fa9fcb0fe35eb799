// An atlas and its pictures may come together in any order, or one after the other.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/sprites/job/reader.h"

namespace shmup::app {

struct Arrivals {
  std::vector<std::filesystem::path> files;         // never empty
  std::vector<std::filesystem::path> earlier;       // the newest first
  std::optional<std::filesystem::path> last_atlas;  // it is on show, or lacked a picture
  std::vector<std::filesystem::path> its_pictures;  // if it is on show
};

// Whether they may be one file. A browser knows a file only by its name.
bool are_namesakes(const std::filesystem::path& a, const std::filesystem::path& b);

// The one to open. In a browser each drop has a folder of its own, so that none replaces another;
// there, an atlas is also given copies of the pictures that it lacks.
std::filesystem::path file_to_open(const Arrivals& arrivals, sprites::Reader& reader);

// The names of the `files` that are none of `used`.
std::vector<std::string> names_besides(const std::vector<std::filesystem::path>& used,
                                       const std::vector<std::filesystem::path>& files);

}  // namespace shmup::app
