// Files compiled into the program, so that it runs from any folder.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace shmup::embedded {

struct File {
  std::string_view path;  // as in the repository, such as "docs/en/02_zigzag.md"
  std::string_view bytes;
};

// Sprites, strings, lessons and taught source. The build generates these two functions.
std::span<const File> content_files();
std::span<const File> font_files();

std::optional<std::string_view> find(std::string_view path);

// Throws std::runtime_error, naming the path, when there is no such file.
std::string_view read(std::string_view path);

}  // namespace shmup::embedded
