// BMP has many headers and a run-length coding, and stb_image reads only some. Each file is
// rewritten in one plain form for it.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "common/sprites/formats/bytes.h"
#include "common/sprites/formats/pictures.h"

namespace shmup::sprites {
namespace {

constexpr std::size_t bmp_file_header = 14;
constexpr std::uint32_t bmp_os2_header = 12;
constexpr std::size_t bmp_v4_header = 108;

enum BmpCoding : std::uint32_t { plain_rows, runs_of_8, runs_of_4, bit_masks, alpha_masks = 6 };

struct Bmp {
  Size size;
  bool top_down = false;
  std::uint32_t bits = 0;
  std::uint32_t coding = plain_rows;
  std::array<std::uint32_t, 4> masks{};
  std::string palette;  // four bytes a colour
  std::size_t pixels_at = 0;

  std::size_t row_bytes() const { return (static_cast<std::size_t>(size.w) * bits + 31) / 32 * 4; }
  std::size_t pixel_bytes() const { return row_bytes() * static_cast<std::size_t>(size.h); }
};

Bmp read_bmp_header(std::string_view bytes) {
  Bmp bmp;
  Bytes file(bytes, 10);
  bmp.pixels_at = file.little(4);
  const std::uint32_t header = file.little(4);
  const bool os2 = header == bmp_os2_header;
  if (!os2 && (header < 40 || header > 124)) refuse_as_damaged();
  const long long width = static_cast<std::int32_t>(file.little(os2 ? 2 : 4));
  const long long height = static_cast<std::int32_t>(file.little(os2 ? 2 : 4));
  bmp.size = checked_size(width, std::abs(height));
  bmp.top_down = height < 0;
  file.take(2);
  bmp.bits = file.little(2);
  if (!os2) bmp.coding = file.little(4);

  constexpr std::array<std::uint32_t, 6> depths = {1, 4, 8, 16, 24, 32};
  const bool masked = bmp.coding == bit_masks || bmp.coding == alpha_masks;
  if (std::count(depths.begin(), depths.end(), bmp.bits) == 0 ||
      (bmp.coding > runs_of_4 && !masked)) {
    throw BadInput({"sheet.unusual_bmp"});
  }
  if (masked) {
    file.take(20);
    const std::size_t count = header >= 56 || bmp.coding == alpha_masks ? 4 : 3;
    for (std::size_t i = 0; i < count; ++i) bmp.masks[i] = file.little(4);
    bmp.coding = bit_masks;
  }
  if (bmp.bits <= 8) {
    file = Bytes(bytes, bmp_file_header + header);
    while (file.at() + 3 <= bmp.pixels_at && bmp.palette.size() < 1024) {
      bmp.palette.append(file.take(os2 ? 3 : 4).substr(0, 3)).push_back('\0');
    }
    bmp.palette.resize(1024);
  }
  return bmp;
}

// Gives a byte a pixel, and changes the header to match.
std::string expand_runs(Bmp& bmp, Bytes file) {
  const bool halves = bmp.coding == runs_of_4;
  bmp.bits = 8;
  bmp.coding = plain_rows;
  std::string rows(bmp.pixel_bytes(), '\0');
  std::uint64_t x = 0;
  std::uint64_t y = 0;
  const auto put = [&](std::uint32_t byte, std::uint32_t nth) {
    if (halves) byte = nth % 2 == 0 ? byte >> 4U : byte & 15U;
    const std::uint64_t at = y * bmp.row_bytes() + x;
    if (x++ < bmp.row_bytes() && at < rows.size()) {
      rows[static_cast<std::size_t>(at)] = static_cast<char>(byte);
    }
  };
  for (;;) {
    const std::uint32_t count = file.byte();
    const std::uint32_t value = file.byte();
    if (count > 0) {
      const bool inside = y < static_cast<std::uint64_t>(bmp.size.h);
      for (std::uint32_t i = 0; inside && i < count && x < bmp.row_bytes(); ++i) put(value, i);
    } else if (value == 0) {
      x = 0;
      ++y;
    } else if (value == 1) {
      return rows;
    } else if (value == 2) {
      x += file.byte();
      y += file.byte();
    } else {
      const std::uint32_t length = halves ? (value + 1) / 2 : value;
      const std::string_view literal = file.take(length + length % 2);
      for (std::uint32_t i = 0; i < value; ++i) {
        put(static_cast<unsigned char>(literal[halves ? i / 2 : i]), i);
      }
    }
  }
}

std::string plain_bmp(const Bmp& bmp, std::string_view rows) {
  std::string bytes = "BM" + std::string(8, '\0');
  append_little(bytes, bmp_file_header + bmp_v4_header + bmp.palette.size(), 4);
  append_little(bytes, bmp_v4_header, 4);
  append_little(bytes, static_cast<std::size_t>(bmp.size.w), 4);
  append_little(bytes, static_cast<std::size_t>(bmp.top_down ? -bmp.size.h : bmp.size.h), 4);
  append_little(bytes, 1, 2);
  append_little(bytes, bmp.bits, 2);
  append_little(bytes, bmp.coding, 4);
  bytes.append(20, '\0');
  for (const std::uint32_t mask : bmp.masks) append_little(bytes, mask, 4);
  bytes.resize(bmp_file_header + bmp_v4_header);
  bytes.append(bmp.palette).append(rows);
  return bytes;
}

}  // namespace

platform::Image read_bmp(std::string_view bytes) {
  Bmp bmp = read_bmp_header(bytes);
  Bytes pixels(bytes, bmp.pixels_at);
  if (bmp.coding != runs_of_8 && bmp.coding != runs_of_4) {
    return decode_checked(plain_bmp(bmp, pixels.take(bmp.pixel_bytes())));
  }
  if (bmp.bits > 8) refuse_as_damaged();
  const std::string rows = expand_runs(bmp, pixels);
  return decode_checked(plain_bmp(bmp, rows));
}

}  // namespace shmup::sprites
