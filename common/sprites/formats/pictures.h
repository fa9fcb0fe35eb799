// Decodes the picture formats. stb_image takes any size and fills in a missing end, so each reader
// first walks the file itself, and throws BadInput before any memory is taken.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

// By the first bytes. A file that ends within a format's signature counts as that format.
std::optional<Format> format_of(std::string_view bytes);

platform::Image read_png(std::string_view bytes);
platform::Image read_bmp(std::string_view bytes);
platform::Image read_jpeg(std::string_view bytes);

struct Animation {
  std::vector<platform::Image> pages;  // each as it is seen, over what earlier frames left
  std::vector<int> durations_ms;
};
Animation read_gif(std::string_view bytes);

// For the readers, once a file has passed their checks.
platform::Image decode_checked(std::string_view bytes);

}  // namespace shmup::sprites
