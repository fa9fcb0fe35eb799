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

double contrast(Colour a, Colour b) {
  const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return std::max(ratio, 1 / ratio);
}

}  // namespace shmup::ui
