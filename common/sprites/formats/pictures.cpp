#include "common/sprites/formats/pictures.h"

#include <array>
#include <stdexcept>
#include <utility>

#include "common/sprites/formats/bytes.h"

namespace shmup::sprites {

std::optional<Format> format_of(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, Format>, 4> signatures = {
      {{"\x89PNG", Format::png},
       {"BM", Format::bmp},
       {"\xFF\xD8\xFF", Format::jpeg},
       {"GIF8", Format::gif}}};
  for (const auto& [signature, format] : signatures) {
    if (bytes.starts_with(signature) || (!bytes.empty() && signature.starts_with(bytes))) {
      return format;
    }
  }
  return std::nullopt;
}

platform::Image decode_checked(std::string_view bytes) try {
  return platform::decode_image(bytes);
} catch (const std::runtime_error& failure) {
  throw BadInput({"sheet.undecodable", {failure.what()}});
}

}  // namespace shmup::sprites
