#include "common/sprites/watch.h"

#include <fstream>
#include <functional>
#include <string>
#include <utility>

#include "common/sprites/sheet.h"

namespace shmup::sprites {
namespace {

constexpr std::uintmax_t largest_hashed = 65536;

// A USB stick keeps times to two seconds, and a repainted BMP keeps its size, so a small file's
// bytes are compared too.
std::size_t hash_if_small(const std::filesystem::path& path, std::uintmax_t size) {
  if (size > largest_hashed) return 0;
  std::string bytes(static_cast<std::size_t>(size), '\0');
  std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size));
  return std::hash<std::string>()(bytes);
}

}  // namespace

Watch::Watch(const std::filesystem::path& sheet_file)
    : files_(files_of(sheet_file)), as_read_(look()), last_seen_(as_read_) {}

bool Watch::saved_again() {
  const std::vector<Stamp> before = std::exchange(last_seen_, look());
  return last_seen_ != as_read_ && last_seen_ == before;
}

std::vector<Watch::Stamp> Watch::look() const {
  std::vector<Stamp> stamps;
  for (const std::filesystem::path& file : files_) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    stamps.push_back(error ? Stamp{}
                           : Stamp{std::filesystem::last_write_time(file, error), size,
                                   hash_if_small(file, size)});
  }
  return stamps;
}

}  // namespace shmup::sprites
