// What each system's write_atomically shares: where a file is written before it takes its place.
#pragma once

#include <filesystem>

namespace shmup::platform {

// The file that a link leads to, or else the same file. Each system defines it.
std::filesystem::path behind_links(const std::filesystem::path& path);

// A name beside `target`, which remove_unfinished_writes recognises.
std::filesystem::path unfinished_path(const std::filesystem::path& target, long number);

}  // namespace shmup::platform
