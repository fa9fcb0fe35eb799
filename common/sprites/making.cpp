// From a sheet and a choice to the plain strip that is drawn.
#include <algorithm>
#include <cmath>
#include <utility>

#include "common/platform/files/files.h"
#include "common/sprites/choice.h"
#include "common/sprites/formats/bytes.h"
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
  const Sheet& sheet;
  const Frame& frame;
  int side;
  ColourKey key;

  std::uint32_t in_layer(const Frame& layer, int x, int y) const {
    x -= (side - layer.source.w) / 2 + layer.offset_x;
    y -= (side - layer.source.h) / 2 + layer.offset_y;
    if (x < 0 || y < 0 || x >= layer.w || y >= layer.h) return 0;
    Size size = {layer.w, layer.h};
    for (int turn = 0; turn < layer.quarter_turns; ++turn) {
      y = std::exchange(x, size.h - 1 - y);
      std::swap(size.w, size.h);
    }
    const platform::Image& page = sheet.pages[static_cast<std::size_t>(layer.page)];
    return key.applied_to(row_of(page, layer.y + y)[layer.x + x]);
  }

  std::uint32_t at(int x, int y) const {
    std::uint32_t pixel = in_layer(frame, x, y);
    for (const Frame& layer : frame.layers) pixel = laid_over(in_layer(layer, x, y), pixel);
    return pixel;
  }

  platform::Image shrunk_to(int size, int samples) const {
    std::vector<int> places(static_cast<std::size_t>(size * samples));
    for (int sample = 0; int& place : places)
      place = (2 * sample++ + 1) * side / (2 * size * samples);
    platform::Image cell = blank_image(size, size);
    std::uint32_t* pixel = cell.pixels.data();
    for (auto ys = places.begin(); ys != places.end(); ys += samples) {
      for (auto xs = places.begin(); xs != places.end(); xs += samples) {
        Blend blend;
        for (int y = 0; y < samples; ++y) {
          for (int x = 0; x < samples; ++x) blend.add(at(xs[x], ys[y]));
        }
        *pixel++ = blend.mean();
      }
    }
    return cell;
  }
};

}  // namespace

void choose_first_sprite(const Sheet& sheet, Choice& choice) {
  if (!sheet.many_sprites) return;
  const auto moving = std::find_if(sheet.tags.begin(), sheet.tags.end(),
                                   [](const Tag& tag) { return tag.to > tag.from; });
  choose_tag(sheet,
             moving != sheet.tags.end() ? static_cast<std::size_t>(moving - sheet.tags.begin()) : 0,
             choice);
}

void choose_tag(const Sheet& sheet, std::optional<std::size_t> tag, Choice& choice) {
  choice.tag = tag;
  choice.tag_name = tag ? sheet.tags[*tag].name : "";
  choice.range.reset();
}

void check_grid(const Sheet& sheet, const Choice& choice) {
  if (sheet.layout != Layout::grid) return;
  const Size size = sheet.size();
  if (!cuts_for(choice.across, sheet.grid.across, size.w) ||
      !cuts_for(choice.down, sheet.grid.down, size.h)) {
    throw BadInput(
        {"sheet.grid_does_not_fit",
         {platform::shown_path(choice.file), std::to_string(size.w), std::to_string(size.h)}});
  }
}

Grid chosen_grid(const Sheet& sheet, const Choice& choice) {
  const std::optional<Cuts> across = cuts_for(choice.across, sheet.grid.across, sheet.size().w);
  const std::optional<Cuts> down = cuts_for(choice.down, sheet.grid.down, sheet.size().h);
  const bool given = across && down && choice.across.sized() && choice.down.sized();
  return {across.value_or(sheet.grid.across), down.value_or(sheet.grid.down),
          given || sheet.grid.sure};
}

std::vector<Frame> frames_of(const Sheet& sheet, const Choice& choice) {
  const bool recut =
      sheet.layout == Layout::grid && (choice.across != Slicing() || choice.down != Slicing());
  const auto cut = [&] { return cut_into_cells(sheet, chosen_grid(sheet, choice)); };
  std::vector<Frame> frames = recut ? about_file(choice.file, cut) : sheet.frames;
  if (sheet.timed) return frames;
  for (Frame& frame : frames) frame.duration_ms = choice.cell_ms;
  return frames;
}

std::uint32_t ColourKey::applied_to(std::uint32_t pixel) const {
  return colour && colour_distance(colour_of(pixel), *colour) <= tolerance ? 0 : pixel;
}

ColourKey key_of(const Sheet& sheet, const Choice& choice) {
  if (!choice.keyed.value_or(sheet.guessed_key().has_value())) return {};
  return {choice.key.value_or(sheet.backdrop.value_or(colour_of(sheet.pages.front().at(0, 0)))),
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
  const Tag whole = tag != nullptr ? *tag : Tag{.to = static_cast<int>(frames) - 1};
  // A range means nothing once its tag has gone.
  if (!choice.range || (choice.tag && tag == nullptr)) return order_of_play(whole);
  Tag part = whole;
  part.from = std::min(whole.from + choice.range->first, whole.to);
  part.to = std::min(whole.from + choice.range->last, whole.to);
  std::erase_if(part.listed, [&](int frame) { return frame < part.from || frame > part.to; });
  return order_of_play(part);
}

Art make_art(const Sheet& sheet, const Choice& choice, int widest_strip) {
  const std::vector<Frame> frames = frames_of(sheet, choice);
  const std::vector<int> order = order_of_play(sheet, choice, frames.size());
  const auto cells = static_cast<int>(order.size());
  int side = 1;
  double drawings = 0;
  for (const int index : order) {
    const Frame& frame = frames[static_cast<std::size_t>(index)];
    side = std::max({side, frame.source.w, frame.source.h});
    drawings += static_cast<double>(1 + frame.layers.size());
  }
  // One budget for the strip's size and for its samples, since a page makes it between two frames.
  const auto affordable = static_cast<int>(std::sqrt(most_strip_pixels / drawings));
  const int size = std::min({side, largest_cell, std::max(1, widest_strip / cells), affordable});
  const int samples = std::min({(side + size - 1) / size, most_samples_a_side, affordable / size});

  Art art = {.strip = blank_image(size * cells, size), .shrunk_by = 1.0 * side / size};
  for (const int index : order) {
    const Frame& frame = frames[static_cast<std::size_t>(index)];
    const SquareFrame square{sheet, frame, side, key_of(sheet, choice)};
    // Half a turn would stand a side view on its head.
    const bool mirrored = choice.facing == Facing::left;
    const platform::Image cell = turned_clockwise(square.shrunk_to(size, samples),
                                                  mirrored ? 0 : static_cast<int>(choice.facing));
    for (int y = 0; y < size; ++y) {
      std::uint32_t* row = &pixel_at(art.strip, art.cells() * size, y);
      std::copy_n(row_of(cell, y), size, row);
      if (mirrored) std::reverse(row, row + size);
    }
    art.durations_ms.push_back(frame.duration_ms);
  }
  return art;
}

}  // namespace shmup::sprites
