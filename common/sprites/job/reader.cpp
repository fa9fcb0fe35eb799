#include "common/sprites/job/reader.h"

#include "common/sprites/picture_search.h"

namespace shmup::sprites {

std::shared_ptr<const Sheet> Reader::read(const std::filesystem::path& path) {
  return std::make_shared<const Sheet>(read_sheet(path));
}

std::vector<std::filesystem::path> Reader::files_of(const std::filesystem::path& path) {
  return with_pictures(path, pictures_named_in(path));
}

bool Reader::advance() {
  return true;
}

}  // namespace shmup::sprites
