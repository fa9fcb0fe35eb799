// Reads sheets for work that must not hold the window up. On a desktop that work has a thread. A
// page has none, so there a worker reads the sheet, and the work is started again when it has.
#pragma once

#include <exception>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

struct NotYet : std::exception {};

class Reader {
 public:
  // In a browser these two throw NotYet, and then answer once `advance` is true.
  std::shared_ptr<const Sheet> read(const std::filesystem::path& path);
  // The files whose change may change what `read` gives, whether they exist or not.
  std::vector<std::filesystem::path> files_of(const std::filesystem::path& path);

  // Call it once a frame. True when nothing is awaited.
  bool advance();

 private:
  class Errand;
  std::shared_ptr<Errand> finished_errand(const std::vector<std::filesystem::path>& files);

  std::map<std::vector<std::filesystem::path>, std::shared_ptr<Errand>> errands_;
};

}  // namespace shmup::sprites
