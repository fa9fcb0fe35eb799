#include <array>
#include <utility>

#include "common/sprites/formats/bytes.h"
#include "common/sprites/formats/pictures.h"
#include "common/sprites/pixels.h"

namespace shmup::sprites {
namespace {

constexpr std::uint32_t end_of_image = 0xD9;
constexpr std::uint32_t start_of_scan = 0xDA;
// Each scan, however short, is a pass over the whole picture. Editors write about ten.
constexpr int most_scans = 100;
constexpr std::uint32_t exif_marker = 0xE1;

bool starts_a_frame(std::uint32_t marker) {
  return marker >> 4U == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
}

// Passes over coded pixels, in which FF is followed by 00 or a restart.
std::uint32_t next_marker(Bytes& file) {
  for (std::uint32_t before = 0;;) {
    const std::uint32_t byte = file.byte();
    if (before == 0xFF && byte > 1 && byte != 0xFF && (byte < 0xD0 || byte > 0xD8)) return byte;
    before = byte;
  }
}

// A phone stores a photo as its sensor saw it, with a note of how to turn it.
int exif_quarter_turns(std::string_view tiff) try {
  Bytes exif(tiff, 4);
  const auto number = [&](int count) {
    return tiff.starts_with("II") ? exif.little(count) : exif.big(count);
  };
  exif = Bytes(tiff, number(4));
  for (std::uint32_t entries = number(2); entries > 0; --entries) {
    const bool is_orientation = number(2) == 0x112;
    exif.take(6);
    const std::uint32_t value = number(2);
    exif.take(2);
    if (is_orientation) return value == 6 ? 1 : value == 3 ? 2 : value == 8 ? 3 : 0;
  }
  return 0;
} catch (const BadInput&) {
  return 0;  // the picture is whole without its notes
}

}  // namespace

platform::Image read_jpeg(std::string_view bytes) {
  constexpr std::string_view exif_name("Exif\0\0", 6);
  int quarter_turns = 0;
  int scans = 0;
  Bytes file(bytes, 2);
  for (std::uint32_t marker = next_marker(file); marker != end_of_image;
       marker = next_marker(file)) {
    const std::uint32_t length = file.big(2);
    if (length < 2) refuse_as_damaged();
    const std::string_view segment = file.take(length - 2);
    if (marker == start_of_scan && ++scans > most_scans) {
      throw BadInput({"sheet.too_many_scans", {std::to_string(most_scans)}});
    }
    if (starts_a_frame(marker)) {
      Bytes header(segment, 1);
      const std::uint32_t height = header.big(2);
      checked_size(header.big(2), height);
    } else if (marker == exif_marker && segment.starts_with(exif_name)) {
      quarter_turns = exif_quarter_turns(segment.substr(exif_name.size()));
    }
  }
  return turned_clockwise(decode_checked(bytes), quarter_turns);
}

}  // namespace shmup::sprites
