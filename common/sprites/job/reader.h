// Reads sheets for work that must not hold the window up. On a desktop that work has a thread. A
// page has none, so there a worker reads the sheet, and the work is started again when it has.
#pragma once

#include <exception>
#include <filesystem>
#include <map>
#include <string>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

struct NotYet : std::exception {};

class Reader {
 public:
  Reader() = default;
  ~Reader();
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  // As `read_sheet`, but in a browser it throws NotYet until `waiting` is false.
  Sheet read(const std::filesystem::path& path);
  bool waiting() const;

 private:
  std::map<std::filesystem::path, std::string> tickets_;  // the page's, for what was asked
};

}  // namespace shmup::sprites
