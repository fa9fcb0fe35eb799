#include "common/platform/render/image.h"

#include <glad/gl.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace shmup::platform {
namespace {

bool textures_held_back = false;

template <class PixelAt>
Image make_image(int width, int height, PixelAt pixel_at) {
  Image image{width, height};
  image.pixels.reserve(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) image.pixels.push_back(pixel_at(x, y));
  }
  return image;
}

}  // namespace

std::uint32_t Image::at(int x, int y) const {
  return pixels[static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
                static_cast<std::size_t>(x)];
}

Image decode_image(std::string_view bytes) {
  Image image;
  stbi_uc* decoded = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                           static_cast<int>(bytes.size()), &image.width,
                                           &image.height, nullptr, 4);
  if (decoded == nullptr) throw std::runtime_error(stbi_failure_reason());
  image.pixels.resize(static_cast<std::size_t>(image.width) *
                      static_cast<std::size_t>(image.height));
  std::memcpy(image.pixels.data(), decoded, image.pixels.size() * 4);
  stbi_image_free(decoded);
  return image;
}

std::string encode_png(const Image& image) {
  std::string png;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<char*>(data),
                                            static_cast<std::size_t>(size));
  };
  stbi_write_png_to_func(append, &png, image.width, image.height, 4, image.pixels.data(), 0);
  return png;
}

Image enlarge(const Image& image, int factor) {
  return make_image(image.width * factor, image.height * factor,
                    [&](int x, int y) { return image.at(x / factor, y / factor); });
}

Image crop(const Image& image, int x, int y, int width, int height) {
  return make_image(width, height, [&](int dx, int dy) {
    return image.at(std::min(x + dx, image.width - 1), std::min(y + dy, image.height - 1));
  });
}

void hold_textures_back(bool hold) {
  textures_held_back = hold;
}

Texture::Texture(const Image& image) {
  replace(image);
}

void Texture::replace(const Image& image) {
  held_back_ = textures_held_back ? image : Image();
  if (textures_held_back) return;
  if (name_ == 0) glGenTextures(1, &name_);
  glBindTexture(GL_TEXTURE_2D, name_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               image.pixels.data());
}

unsigned Texture::name() {
  if (!held_back_.pixels.empty() && !textures_held_back) replace(std::exchange(held_back_, {}));
  return name_;
}

Texture::~Texture() {
  if (name_ != 0) glDeleteTextures(1, &name_);
}

}  // namespace shmup::platform
