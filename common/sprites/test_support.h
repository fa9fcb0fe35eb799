// Tiny picture files, built byte by byte so that a test can say what is in them.
#pragma once

#include <fmt/core.h>

#include <string>
#include <utility>
#include <vector>

#include "common/sprites/formats/bytes.h"
#include "common/sprites/pixels.h"

namespace shmup::testing {

constexpr std::uint32_t red = 0xFF0000FF;
constexpr std::uint32_t green = 0xFF00FF00;
constexpr std::uint32_t blue = 0xFFFF0000;
constexpr std::uint32_t magenta = 0xFFFF00FF;

// One string a row: r, g, b and m are colours, and anything else is clear.
inline platform::Image drawing(const std::vector<std::string>& rows) {
  platform::Image image{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  for (const std::string& row : rows) {
    for (const char c : row) {
      image.pixels.push_back(c == 'r'   ? red
                             : c == 'g' ? green
                             : c == 'b' ? blue
                             : c == 'm' ? magenta
                                        : 0);
    }
  }
  return image;
}

// The first `drawn` cells of a grid each hold a block of `colour`, 2 px in from the edges.
inline platform::Image grid_of(sprites::Size cell, int columns, int rows, int drawn,
                               std::uint32_t colour = red) {
  platform::Image image = sprites::blank_image(cell.w * columns, cell.h * rows);
  for (int i = 0; i < drawn; ++i) {
    for (int y = 2; y < cell.h - 2; ++y) {
      for (int x = 2; x < cell.w - 2; ++x) {
        sprites::pixel_at(image, i % columns * cell.w + x, i / columns * cell.h + y) = colour;
      }
    }
  }
  return image;
}

inline std::string strip_png(int cells, std::uint32_t colour = red) {
  return platform::encode_png(grid_of({16, 16}, cells, 1, cells, colour));
}

// Aseprite's object form for a strip of 16 px cells. `meta` is the inside of that object.
inline std::string aseprite_json(const std::vector<int>& durations, const std::string& meta) {
  std::string json = "{\"frames\": {";
  for (std::size_t i = 0; i < durations.size(); ++i) {
    json +=
        fmt::format(R"({}"{}": {{"frame": {{"x": {}, "y": 0, "w": 16, "h": 16}}, "duration": {}}})",
                    i > 0 ? ",\n" : "\n", i, 16 * i, durations[i]);
  }
  return json + "},\n\"meta\": {" + meta + "}}";
}

struct GifFrame {
  int x = 0;
  std::string row;  // one row of '.', r, g and b
  std::size_t hundredths = 0;
  std::size_t disposal = 0;
};

inline std::string gif_of(sprites::Size size, const std::vector<GifFrame>& frames) {
  std::string gif = "GIF89a";
  const auto put = [&](auto value, int count) {
    sprites::append_little(gif, static_cast<std::size_t>(value), count);
  };
  put(size.w, 2);
  put(size.h, 2);
  put(0x0181, 3);  // four colours, of which red is the background
  for (const std::uint32_t colour : {0U, red, green, blue}) put(colour, 3);
  for (const GifFrame& frame : frames) {
    gif += "!\xF9\x04";
    put(frame.disposal << 2U | 1U, 1);
    put(frame.hundredths, 2);
    put(0, 2);
    gif += ',';
    put(frame.x, 4);
    put(frame.row.size(), 2);
    put(1, 3);
    // With 7-bit colours each code is one byte: clear, the pixels, then stop.
    put(7, 1);
    put(frame.row.size() + 2, 1);
    put(0x80, 1);
    for (const char c : frame.row) put(std::string(".rgb").find(c), 1);
    put(0x81, 2);
  }
  return gif + ";";
}

inline std::string bmp_of(int width, int height, int bits, int coding, const std::string& palette,
                          const std::string& pixels) {
  std::string bmp = "BM" + std::string(8, '\0');
  for (const int field : {54 + static_cast<int>(palette.size()), 40, width, height,
                          1 + (bits << 16), coding, 0, 0, 0, 0, 0}) {
    sprites::append_little(bmp, static_cast<std::size_t>(field), 4);
  }
  return bmp + palette + pixels;
}

// Uncompressed. `rows` has each row's filter byte; `chunks` are pairs of type and data.
inline std::string png_of(std::uint32_t width, std::uint32_t height, char depth, char colour_type,
                          const std::string& rows,
                          std::vector<std::pair<std::string, std::string>> chunks = {}) {
  const auto big = [](std::size_t value) {
    std::string bytes;
    sprites::append_little(bytes, value, 4);
    return std::string(bytes.rbegin(), bytes.rend());
  };
  std::string stored = "\x78\x01\x01";
  sprites::append_little(stored, rows.size(), 2);
  sprites::append_little(stored, ~rows.size(), 2);
  chunks.insert(chunks.begin(),
                {"IHDR", big(width) + big(height) + depth + colour_type + std::string(3, '\0')});
  chunks.emplace_back("IDAT", stored + rows + big(0));
  chunks.emplace_back("IEND", "");
  std::string png = "\x89PNG\r\n\x1A\n";
  for (const auto& [type, data] : chunks) {
    png.append(big(data.size())).append(type).append(data).append(big(0));
  }
  return png;
}

}  // namespace shmup::testing
