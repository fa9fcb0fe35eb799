// Reads sprite files that a test writes, or the samples in tests/data/sprites.
#pragma once

#include <string>
#include <vector>

#include "common/platform/files/test_support.h"
#include "common/sprites/sheet.h"

namespace shmup::testing {

using Words = std::vector<std::string>;

inline sprites::Sheet sample(const char* name) {
  return sprites::read_sheet(std::filesystem::path(SHMUP_ROOT "/tests/data/sprites") / name);
}

struct Folder : ScratchFolder {
  std::filesystem::path put(const char* name, std::string_view bytes) const {
    put_bytes(*this / name, bytes);
    return *this / name;
  }
  sprites::Sheet read(std::string_view bytes) const {
    return sprites::read_sheet(put("sheet.dat", bytes));
  }
  std::vector<std::uint32_t> pixels(std::string_view bytes) const {
    return read(bytes).pages.front().pixels;
  }
  // The message's key, and then its details after the file's name.
  Words refusal(std::string_view bytes) const {
    try {
      read(bytes);
    } catch (const BadInput& refused) {
      Words words = refused.message.details;
      words.at(0) = refused.message.key;
      return words;
    }
    return {"accepted"};
  }
};

template <class Work>
std::string key_thrown(Work work) try {
  work();
  return "nothing";
} catch (const BadInput& refused) {
  return refused.message.key;
}

}  // namespace shmup::testing
