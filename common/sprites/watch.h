// Notices when a sheet is saved again, in place or by a rename over it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace shmup::sprites {

class Watch {
 public:
  // Make it before reading the sheet, so that no save falls between the two.
  explicit Watch(const std::filesystem::path& sheet_file);

  // True when the files have changed, and have then stayed the same since the last call: an editor
  // takes a moment to write a picture and its JSON. Make a new Watch after that.
  bool saved_again();

 private:
  struct Stamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;
    std::size_t contents = 0;
    bool operator==(const Stamp&) const = default;
  };

  std::vector<Stamp> look() const;

  std::vector<std::filesystem::path> files_;
  std::vector<Stamp> as_read_;
  std::vector<Stamp> last_seen_;
};

}  // namespace shmup::sprites
