// Pictures in memory, and on the graphics card.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::platform {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;  // rows from the top; bytes in the order R, G, B, A

  std::uint32_t at(int x, int y) const;
};

// Throws std::runtime_error with the decoder's reason.
Image decode_image(std::string_view bytes);
std::string encode_png(const Image& image);

// Each pixel becomes a `factor` by `factor` block.
Image enlarge(const Image& image, int factor);
Image crop(const Image& image, int x, int y, int width, int height);

class Texture {
 public:
  explicit Texture(const Image& image);
  ~Texture();
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;

  void replace(const Image& image);
  unsigned name() const { return name_; }

 private:
  unsigned name_ = 0;
};

}  // namespace shmup::platform
