// The game's logo: slanted block letters with a banded face and a deep edge.
#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "chapters/13_game/screens.h"

namespace shmup::game {
namespace {

using ui::Hue;

constexpr std::size_t letter_rows = 9;
constexpr double letter_pitch = 10;  // in blocks
constexpr double lean = 0.25;        // blocks to the right for each row up

using Letter = std::array<std::string_view, letter_rows>;
using Bands = std::array<Hue, 3>;

// clang-format off
constexpr std::array<Letter, 5> shmup_letters = {{
    {".########", "#########", "###......", "########.", "#########", "......###", "......###", "#########", "########."},
    {"###...###", "###...###", "###...###", "#########", "#########", "###...###", "###...###", "###...###", "###...###"},
    {"##.....##", "###...###", "####.####", "#########", "#########", "###.#.###", "###...###", "###...###", "###...###"},
    {"###...###", "###...###", "###...###", "###...###", "###...###", "###...###", "###...###", "#########", ".#######."},
    {"########.", "#########", "###...###", "###...###", "#########", "########.", "###......", "###......", "###......"}}};
constexpr std::array<Letter, 3> lab_letters = {{
    {"###......", "###......", "###......", "###......", "###......", "###......", "###......", "#########", "#########"},
    {".#######.", "#########", "###...###", "###...###", "#########", "#########", "###...###", "###...###", "###...###"},
    {"########.", "#########", "###...###", "########.", "########.", "###...###", "###...###", "#########", "########."}}};
// clang-format on

// Calls `draw` with each unbroken run of blocks and its row.
template <class Draw>
void for_each_slab(std::span<const Letter> word, Vec2 corner, double block, const Draw& draw) {
  for (const Letter& letter : word) {
    for (std::size_t row = 0; row < letter_rows; ++row) {
      const std::string_view blocks = letter[row];
      const auto down = static_cast<double>(row);
      for (std::size_t from = blocks.find('#'); from != std::string_view::npos;) {
        const std::size_t to = std::min(blocks.find('.', from), blocks.size());
        const double x = static_cast<double>(from) + lean * (letter_rows - 1 - down);
        draw(Rect{corner.x + x * block, corner.y + down * block,
                  static_cast<double>(to - from) * block, block},
             row);
        from = blocks.find('#', to);
      }
    }
    corner.x += letter_pitch * block;
  }
}

void draw_word(ui::Canvas& canvas, std::span<const Letter> word, Vec2 corner, double block,
               Bands bands, ui::Ink edge) {
  const double depth = 0.7 * block;
  for_each_slab(word, corner, block, [&](Rect slab, std::size_t) {
    canvas.fill_rect({slab.x, slab.y + depth / 2, slab.w + depth / 2, slab.h + depth / 2}, edge, 1);
  });
  for_each_slab(word, corner, block, [&](Rect slab, std::size_t row) {
    canvas.fill_rect(slab, bands[row < 2 ? 0 : row < 5 ? 1 : 2], 1);
  });
}

}  // namespace

void draw_logo(ui::Canvas& canvas, Vec2 corner) {
  draw_word(canvas, shmup_letters, corner, 8, {Hue::white, Hue::cyan, Hue::blue}, ui::Tone::line);
  draw_word(canvas, lab_letters, corner + Vec2{420, 31.5}, 4.5,
            {Hue::yellow, Hue::orange, Hue::pink}, ui::Tone::line);
}

}  // namespace shmup::game
