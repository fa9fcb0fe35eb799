#include "common/ui/theme.h"

#include <algorithm>
#include <cmath>

namespace shmup::ui {
namespace {

std::uint32_t channel(Colour colour, unsigned shift) {
  return (colour.rgb >> shift) & 0xFFU;
}

double luminance(Colour colour) {
  const auto linear = [colour](unsigned shift) {
    const double value = channel(colour, shift) / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

}  // namespace

Colour Colour::towards(Colour other, double amount) const {
  Colour mixed{0, alpha};
  for (const unsigned shift : {0U, 8U, 16U}) {
    const double value = channel(*this, shift) * (1 - amount) + channel(other, shift) * amount;
    mixed.rgb |= static_cast<std::uint32_t>(value) << shift;
  }
  return mixed;
}

std::uint32_t Colour::packed() const {
  const auto opacity = static_cast<std::uint32_t>(alpha > 0 ? std::min(alpha, 1.0) * 255 : 0);
  return opacity << 24U | channel(*this, 0) << 16U | channel(*this, 8) << 8U | channel(*this, 16);
}

Theme light_theme() {
  return {.window = {0xe6e9f0},
          .pane = {0xf8f9fc},
          .card = {0xe9edf6},
          .scene = {0xffffff},
          .grid = {0xe9ecf3},
          .line = {0xa3acc2},
          .button = {0xd9dfec},
          .button_hover = {0xc5cde0},
          .primary = {0x2f5bd0},
          .primary_hover = {0x2449ad},
          .on_primary = {0xffffff},
          .text = {0x151a28},
          .muted = {0x4c566e},
          .accent = {0x1f4fc4},
          .good = {0x0c6a35},
          .bad = {0xb51c28},
          .keyword = {0x4a4f9c},
          .number = {0x6e5416},
          .hues = {{{0xa34400},
                    {0x00687a},
                    {0x7a2fc4},
                    {0x2c6c0a},
                    {0xb3176c},
                    {0x6f6000},
                    {0x1857c2},
                    {0x1d2230}}}};
}

double contrast(Colour a, Colour b) {
  const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return std::max(ratio, 1 / ratio);
}

}  // namespace shmup::ui
