#include <stb_image.h>

#include <string>

#include "common/sprites/formats/bytes.h"
#include "common/sprites/formats/pictures.h"

namespace shmup::sprites {
namespace {

constexpr std::uint64_t most_deflate_ratio = 1032;

// stb_image keeps inflating past the picture's end, so a small file could take gigabytes.
void refuse_surplus_data(const std::string& deflated, std::uint64_t expected) {
  const std::uint64_t allowed = expected + (1U << 20U);
  if (deflated.size() * most_deflate_ratio <= allowed + most_file_bytes) return;
  std::string room(static_cast<std::size_t>(allowed), '\0');
  if (stbi_zlib_decode_buffer(room.data(), static_cast<int>(room.size()), deflated.data(),
                              static_cast<int>(deflated.size())) < 0) {
    refuse_as_damaged();
  }
}

void check_png(std::string_view bytes) {
  Bytes file(bytes, 12);
  if (file.take(4) != "IHDR") refuse_as_damaged();
  const std::uint32_t width = file.big(4);
  const Size size = checked_size(width, file.big(4));
  const std::uint64_t decoded = area_of(size) * (file.byte() == 16 ? 8 : 4);
  check_decoded_bytes(decoded);

  std::string deflated;
  for (file = Bytes(bytes, 8);;) {
    const std::uint32_t length = file.big(4);
    const std::string_view type = file.take(4);
    const std::string_view data = file.take(length);
    file.take(4);
    if (type == "IDAT") deflated += data;
    if (type == "IEND") break;
  }
  refuse_surplus_data(deflated, decoded);
}

}  // namespace

platform::Image read_png(std::string_view bytes) {
  check_png(bytes);
  return decode_checked(bytes);
}

}  // namespace shmup::sprites
