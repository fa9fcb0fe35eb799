// Notices when files are saved again, in place or by a rename over them.
//
// It polls, because that works alike on every system, on network drives and on USB sticks.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <vector>

namespace shmup::platform {

class FileWatch {
 public:
  using Clock = std::chrono::steady_clock;

  // Make it before reading the files, so that no save falls between the two.
  explicit FileWatch(std::vector<std::filesystem::path> files);

  // True once for each save, when the files have then stayed the same since the last call: an
  // editor takes a moment to write a picture and its JSON.
  bool saved_again(Clock::time_point now = Clock::now());
  // True as soon as a save has begun. `saved_again` will report it, even if it is undone.
  bool being_saved();
  // As `being_saved`, but as far as has been seen, without a new look.
  bool settling() const { return unreported_; }

 private:
  struct Stamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;  // 0 for a missing file too
    bool operator==(const Stamp&) const = default;
  };
  struct Look {
    std::vector<Stamp> stamps;
    std::size_t contents = 0;
    bool operator==(const Look&) const = default;
  };

  std::vector<Stamp> stamps() const;
  std::size_t contents(const std::vector<Stamp>& current) const;

  std::vector<std::filesystem::path> files_;
  Look reported_;
  Look latest_;
  bool unreported_ = false;
  Clock::time_point changed_at_;
  Clock::time_point read_at_ = Clock::now();
};

}  // namespace shmup::platform
