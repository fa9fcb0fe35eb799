#include "common/sprites/job/reader.h"

namespace shmup::sprites {

Reader::~Reader() = default;

Sheet Reader::read(const std::filesystem::path& path) {
  return read_sheet(path);
}

bool Reader::waiting() const {
  return false;
}

}  // namespace shmup::sprites
