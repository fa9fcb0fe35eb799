#include "common/platform/files/watch.h"

#include <fstream>
#include <functional>
#include <string>
#include <utility>

namespace shmup::platform {
namespace {

// A USB stick keeps times to two seconds, and a repainted BMP keeps its size, so the bytes of
// small files are compared too.
constexpr std::uintmax_t largest_compared = std::uintmax_t{256} * 1024;
constexpr auto time_between_reads = std::chrono::seconds(1);
// In mid-save a file may be gone, or empty.
constexpr auto saving_time = std::chrono::milliseconds(500);

}  // namespace

FileWatch::FileWatch(std::vector<std::filesystem::path> files) : files_(std::move(files)) {
  reported_.stamps = stamps();
  reported_.contents = contents(reported_.stamps);
  latest_ = reported_;
}

bool FileWatch::saved_again(Clock::time_point now) {
  Look look = {stamps(), latest_.contents};
  if (look != latest_ || now - read_at_ >= time_between_reads) {
    look.contents = contents(look.stamps);
    read_at_ = now;
  }
  if (look != std::exchange(latest_, look)) {
    unreported_ = true;
    changed_at_ = now;
    return false;
  }
  for (std::size_t i = 0; i < files_.size(); ++i) {
    const bool emptied = look.stamps[i].size == 0 && reported_.stamps[i].size > 0;
    if (emptied && now - changed_at_ < saving_time) return false;
  }
  reported_ = look;
  return std::exchange(unreported_, false);
}

bool FileWatch::being_saved() {
  unreported_ = unreported_ || stamps() != reported_.stamps;
  return unreported_;
}

std::vector<FileWatch::Stamp> FileWatch::stamps() const {
  std::vector<Stamp> all;
  all.reserve(files_.size());
  for (const std::filesystem::path& file : files_) {
    std::error_code error;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(file, error);
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    all.push_back({written, error ? 0 : size});
  }
  return all;
}

std::size_t FileWatch::contents(const std::vector<Stamp>& current) const {
  std::string bytes;
  for (std::size_t i = 0; i < files_.size(); ++i) {
    // A pipe has no size, and opening it could block for ever.
    if (current[i].size == 0 || current[i].size > largest_compared) continue;
    std::string own(static_cast<std::size_t>(current[i].size), '\0');
    std::ifstream(files_[i], std::ios::binary).read(own.data(), std::ssize(own));
    bytes += own;
  }
  return std::hash<std::string>()(bytes);
}

}  // namespace shmup::platform
