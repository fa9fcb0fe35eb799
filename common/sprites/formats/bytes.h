// Reads a picture file's fields, and refuses the file at once when it is short or too large.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/platform/files/files.h"
#include "common/sprites/sheet.h"
#include "common/text/message.h"

namespace shmup::sprites {

class Bytes {
 public:
  explicit Bytes(std::string_view bytes, std::size_t at = 0) : bytes_(bytes) { take(at); }

  std::size_t at() const { return at_; }

  std::string_view take(std::size_t count) {
    if (count > bytes_.size() - at_) throw BadInput({"sheet.cut_off"});
    at_ += count;
    return bytes_.substr(at_ - count, count);
  }
  std::uint32_t byte() { return static_cast<unsigned char>(take(1)[0]); }
  // Numbers of `count` bytes, in big-endian and little-endian order.
  std::uint32_t big(int count) {
    std::uint32_t value = 0;
    for (int i = 0; i < count; ++i) value = value << 8U | byte();
    return value;
  }
  std::uint32_t little(int count) {
    std::uint32_t value = 0;
    for (int i = 0; i < count; ++i) value |= byte() << (8 * i);
    return value;
  }

 private:
  std::string_view bytes_;
  std::size_t at_ = 0;
};

inline void append_little(std::string& bytes, std::size_t value, int count) {
  for (int i = 0; i < count; ++i, value >>= 8U) bytes += static_cast<char>(value & 0xFFU);
}

[[noreturn]] inline void refuse_as_damaged() {
  throw BadInput({"sheet.damaged"});
}

// Puts the file's name first among the details of whatever `work` refuses.
template <class Work>
auto about_file(const std::filesystem::path& path, Work work) try {
  return work();
} catch (BadInput& refused) {
  refused.message.details.insert(refused.message.details.begin(), platform::shown_path(path));
  throw;
}

inline Size checked_size(long long width, long long height) {
  if (width > most_pixels_a_side || height > most_pixels_a_side) {
    throw BadInput(
        {"sheet.too_wide",
         {std::to_string(width), std::to_string(height), std::to_string(most_pixels_a_side)}});
  }
  if (width < 1 || height < 1) refuse_as_damaged();
  return {static_cast<int>(width), static_cast<int>(height)};
}

inline std::uint64_t area_of(Size size) {
  return static_cast<std::uint64_t>(size.w) * static_cast<std::uint64_t>(size.h);
}

inline void check_decoded_bytes(std::uint64_t bytes) {
  if (bytes <= most_decoded_bytes) return;
  throw BadInput(
      {"sheet.too_large_decoded",
       {std::to_string(((bytes - 1) >> 20U) + 1), std::to_string(most_decoded_bytes >> 20U)}});
}

inline void check_frame_count(std::uint64_t count) {
  if (count > most_frames) throw BadInput({"sheet.too_many_frames", {std::to_string(most_frames)}});
}

}  // namespace shmup::sprites
