#include "common/embedded/files.h"

#include <stdexcept>
#include <string>

namespace shmup::embedded {

std::optional<std::string_view> find(std::string_view path) {
  for (const std::span<const File> group : {content_files(), font_files()}) {
    for (const File& file : group) {
      if (file.path == path) return file.bytes;
    }
  }
  return std::nullopt;
}

std::string_view read(std::string_view path) {
  if (const auto bytes = find(path)) return *bytes;
  throw std::runtime_error("the program was built without " + std::string(path));
}

}  // namespace shmup::embedded
