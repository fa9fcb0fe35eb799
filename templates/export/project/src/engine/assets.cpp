#include "engine/assets.h"

#include <GLFW/glfw3.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <utility>

#include "project_folder.h"  // CMakeLists.txt writes it

// stb's code is in its headers. These lines have it compiled here.
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

namespace {

std::filesystem::path folder;

[[noreturn]] void give_up_on(const std::string& file) {
  std::fprintf(stderr, "@export.play.no_file@ %s\n", (folder / file).string().c_str());
  std::exit(1);
}

std::string read_file(const std::string& file) {
  std::ostringstream bytes;
  if (!(bytes << std::ifstream(folder / file, std::ios::binary).rdbuf())) give_up_on(file);
  return bytes.str();
}

const unsigned char* as_bytes(const std::string& text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

Texture make_texture(const unsigned char* pixels, int width, int height, int format) {
  Texture texture = {0, width, height};
  glGenTextures(1, &texture.id);
  glBindTexture(GL_TEXTURE_2D, texture.id);
  // Enlarged pixel art stays crisp.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, format, GL_UNSIGNED_BYTE, pixels);
  return texture;
}

}  // namespace

void find_assets(const char* program) {
  folder = std::filesystem::path(project_folder) / "assets";
  try {
    const auto beside = std::filesystem::path(program).parent_path() / "assets";
    if (std::filesystem::exists(beside / "font.otf")) folder = beside;
  } catch (const std::filesystem::filesystem_error&) {
    // Windows may spell the path in an old encoding. The project's own folder will do.
  }
}

const Texture& load_picture(const std::string& file) {
  static std::map<std::string, Texture> loaded;
  if (loaded.contains(file)) return loaded[file];

  const std::string bytes = read_file(file);
  int width = 0;
  int height = 0;
  unsigned char* pixels = stbi_load_from_memory(as_bytes(bytes), static_cast<int>(bytes.size()),
                                                &width, &height, nullptr, 4);
  if (pixels == nullptr) give_up_on(file);
  loaded[file] = make_texture(pixels, width, height, GL_RGBA);
  stbi_image_free(pixels);
  return loaded[file];
}

const Letter& load_letter(int character, int pixels) {
  static std::map<std::pair<int, int>, Letter> loaded;
  if (loaded.contains({character, pixels})) return loaded[{character, pixels}];

  static const std::string bytes = read_file("font.otf");
  stbtt_fontinfo font;
  if (!stbtt_InitFont(&font, as_bytes(bytes), 0)) give_up_on("font.otf");
  const float scale = stbtt_ScaleForMappingEmToPixels(&font, static_cast<float>(pixels));
  Letter& letter = loaded[{character, pixels}];
  int width = 0;
  int height = 0;
  unsigned char* ink = stbtt_GetCodepointBitmap(&font, scale, scale, character, &width, &height,
                                                &letter.left, &letter.top);
  letter.texture = make_texture(ink, width, height, GL_ALPHA);
  stbtt_FreeBitmap(ink, nullptr);
  int advance = 0;
  stbtt_GetCodepointHMetrics(&font, character, &advance, nullptr);
  letter.advance = static_cast<float>(advance) * scale;
  return letter;
}
