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
// Past the right and bottom edges, the last pixels are repeated.
Image crop(const Image& image, int x, int y, int width, int height);

// While the window is still opening, a texture keeps its picture and has no name.
void hold_textures_back(bool hold);

class Texture {
 public:
  explicit Texture(const Image& image);
  ~Texture();
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;

  void replace(const Image& image);
  unsigned name();

 private:
  unsigned name_ = 0;
  Image held_back_;  // empty once it is on the card
};

}  // namespace shmup::platform
