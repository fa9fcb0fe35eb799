// From a sheet and a choice to the plain strip that is drawn.
#include <algorithm>
#include <cmath>

#include "common/sprites/choice.h"
#include "common/sprites/grid.h"
#include "common/sprites/pixels.h"
#include "common/text/message.h"

namespace shmup::sprites {
namespace {

constexpr int largest_cell = 256;
constexpr double most_strip_pixels = 8 << 20;
constexpr int most_samples_a_side = 4;
constexpr int jpeg_key_tolerance = 40;

// A frame put back as it was drawn, in the middle of a square.
struct SquareFrame {
  const platform::Image& page;
  const Frame& frame;
  int side;
  ColourKey key;

  std::uint32_t at(int x, int y) const {
    x -= (side - frame.source.w) / 2 + frame.offset_x;
    y -= (side - frame.source.h) / 2 + frame.offset_y;
    if (x < 0 || y < 0 || x >= frame.w || y >= frame.h) return 0;
    const std::uint32_t pixel = frame.rotated ? page.at(frame.x + frame.h - 1 - y, frame.y + x)
                                              : page.at(frame.x + x, frame.y + y);
    return key.applied_to(pixel);
  }

  platform::Image shrunk_to(int size) const {
    const int samples = std::min((side + size - 1) / size, most_samples_a_side);
    const auto place = [&](int pixel, int sample) {
      return (2 * (pixel * samples + sample) + 1) * side / (2 * size * samples);
    };
    platform::Image cell = blank_image(size, size);
    for (int y = 0; y < size; ++y) {
      for (int x = 0; x < size; ++x) {
        Blend blend;
        for (int sample = 0; sample < samples * samples; ++sample) {
          blend.add(at(place(x, sample % samples), place(y, sample / samples)));
        }
        pixel_at(cell, x, y) = blend.mean();
      }
    }
    return cell;
  }
};

}  // namespace

std::vector<Frame> frames_of(const Sheet& sheet, const Choice& choice) try {
  // A later save may have made the picture smaller than the chosen cell.
  const bool recut = sheet.layout == Layout::grid && choice.cell &&
                     choice.cell->w <= sheet.size().w && choice.cell->h <= sheet.size().h;
  std::vector<Frame> frames = recut ? cut_into_cells(sheet, *choice.cell) : sheet.frames;
  if (sheet.timed) return frames;
  for (Frame& frame : frames) frame.duration_ms = choice.cell_ms;
  return frames;
} catch (BadInput& refused) {
  refused.message.details.insert(refused.message.details.begin(), choice.file.string());
  throw;
}

std::uint32_t ColourKey::applied_to(std::uint32_t pixel) const {
  return colour && colour_distance(colour_of(pixel), *colour) <= tolerance ? 0 : pixel;
}

ColourKey key_of(const Sheet& sheet, const Choice& choice) {
  if (!choice.keyed.value_or(sheet.guessed_key().has_value())) return {};
  return {choice.key.value_or(colour_of(sheet.pages.front().at(0, 0))),
          sheet.format == Format::jpeg ? jpeg_key_tolerance : 0};
}

const Tag* tag_of(const Sheet& sheet, const Choice& choice) {
  if (!choice.tag) return nullptr;
  const auto named = [&](const Tag& tag) { return tag.name == choice.tag_name; };
  if (*choice.tag < sheet.tags.size() && named(sheet.tags[*choice.tag])) {
    return &sheet.tags[*choice.tag];
  }
  const auto moved = std::find_if(sheet.tags.begin(), sheet.tags.end(), named);
  return moved != sheet.tags.end() ? &*moved : nullptr;
}

std::vector<int> order_of_play(const Sheet& sheet, const Choice& choice, std::size_t frames) {
  const Tag* tag = tag_of(sheet, choice);
  return order_of_play(tag != nullptr ? *tag : Tag{.to = static_cast<int>(frames) - 1});
}

Art make_art(const Sheet& sheet, const Choice& choice, int widest_strip) {
  const std::vector<Frame> frames = frames_of(sheet, choice);
  const std::vector<int> order = order_of_play(sheet, choice, frames.size());
  const auto cells = static_cast<int>(order.size());
  int side = 1;
  for (const int index : order) {
    const Size source = frames[static_cast<std::size_t>(index)].source;
    side = std::max({side, source.w, source.h});
  }
  const int size = std::min({side, largest_cell, std::max(1, widest_strip / cells),
                             static_cast<int>(std::sqrt(most_strip_pixels / cells))});

  Art art{blank_image(size * cells, size)};
  for (const int index : order) {
    const Frame& frame = frames[static_cast<std::size_t>(index)];
    const SquareFrame square{sheet.pages[static_cast<std::size_t>(frame.page)], frame, side,
                             key_of(sheet, choice)};
    // Half a turn would stand a side view on its head.
    const bool mirrored = choice.facing == Facing::left;
    const platform::Image cell =
        turned_clockwise(square.shrunk_to(size), mirrored ? 0 : static_cast<int>(choice.facing));
    for (int y = 0; y < size; ++y) {
      for (int x = 0; x < size; ++x)
        pixel_at(art.strip, art.cells() * size + x, y) = cell.at(mirrored ? size - 1 - x : x, y);
    }
    art.durations_ms.push_back(frame.duration_ms);
  }
  return art;
}

}  // namespace shmup::sprites
