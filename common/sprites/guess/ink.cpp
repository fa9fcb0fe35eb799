#include "common/sprites/guess/ink.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace shmup::sprites {
namespace {

constexpr int jpeg_noise = 36;
constexpr int smallest_enlarged_art = 6;  // anything coarser is plain blocks
constexpr double most_of_an_edge = 0.6;

std::vector<std::uint32_t> colours_round(const platform::Image& image, Area area) {
  std::vector<std::uint32_t> colours;
  for (int x = area.x; x < area.x + area.w; ++x) {
    for (const int y : {area.y, area.y + area.h - 1}) colours.push_back(colour_of(image.at(x, y)));
  }
  for (int y = area.y; y < area.y + area.h; ++y) {
    for (const int x : {area.x, area.x + area.w - 1}) colours.push_back(colour_of(image.at(x, y)));
  }
  return colours;
}

// The side of the squares of one colour that the whole picture is made of.
int zoom_of(const platform::Image& image) {
  int zoom = std::gcd(image.width, image.height);
  for (int y = 0; y < image.height && zoom > 1; ++y) {
    const std::uint32_t* row = row_of(image, y);
    if (y % zoom != 0 && std::equal(row, row + image.width, row - image.width)) continue;
    zoom = std::gcd(zoom, y);
    for (int x = 1; x < image.width; ++x) {
      if (row[x] != row[x - 1]) zoom = std::gcd(zoom, x);
    }
  }
  return std::min(image.width, image.height) >= smallest_enlarged_art * zoom ? zoom : 1;
}

}  // namespace

std::optional<std::uint32_t> backdrop_of(const Sheet& sheet, Area area) {
  const platform::Image& image = sheet.pages.front();
  if (!std::all_of(image.pixels.begin(), image.pixels.end(), is_solid)) return std::nullopt;
  const int noise = sheet.format == Format::jpeg ? jpeg_noise : 0;
  const auto count_near = [&](const auto& colours, std::uint32_t colour) {
    return static_cast<std::size_t>(std::count_if(colours.begin(), colours.end(), [&](auto other) {
      return colour_distance(colour, other) <= noise;
    }));
  };
  const int right = area.x + area.w - 1;
  const int bottom = area.y + area.h - 1;
  const std::array corners = {
      colour_of(image.at(area.x, area.y)), colour_of(image.at(right, area.y)),
      colour_of(image.at(area.x, bottom)), colour_of(image.at(right, bottom))};
  // A colour that most of the edge has is also its median.
  std::vector<std::uint32_t> edge = colours_round(image, area);
  std::sort(edge.begin(), edge.end());
  std::uint32_t colour = edge[edge.size() / 2];
  if (corners.back() == usual_key) {
    colour = usual_key;
  } else if (count_near(corners, corners[0]) == corners.size()) {
    if (colour_distance(colour, corners[0]) > noise) colour = corners[0];
  } else if (static_cast<double>(count_near(edge, colour)) <
             most_of_an_edge * static_cast<double>(edge.size())) {
    return std::nullopt;
  }
  const auto is_other = [&](std::uint32_t pixel) { return colour_of(pixel) != colour; };
  if (std::none_of(image.pixels.begin(), image.pixels.end(), is_other)) return std::nullopt;
  return colour;
}

Ink::Ink(const Sheet& sheet)
    : image_(sheet.pages.front()),
      backdrop_(sheet.backdrop),
      noise_(sheet.format == Format::jpeg ? jpeg_noise : 0) {}

int Ink::zoom() const {
  if (zoom_ == 0) zoom_ = zoom_of(image_);
  return zoom_;
}

bool Ink::marks(Area area) const {
  for (int y = area.y; y < area.y + area.h; ++y) {
    const std::uint32_t* row = row_of(image_, y) + area.x;
    if (std::any_of(row, row + area.w, [&](std::uint32_t pixel) { return of(pixel) > 0; })) {
      return true;
    }
  }
  return false;
}

}  // namespace shmup::sprites
