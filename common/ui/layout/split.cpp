#include "common/ui/layout/split.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace shmup::ui {
namespace {

bool takes_room(const Need& need) {
  return need.least > 0 || need.wanted > 0 || need.growth > 0;
}

std::vector<double> shares_of(double room, std::span<const Need> needs) {
  double least = 0;
  double growth = 0;
  for (const Need& need : needs) {
    least += need.least;
    growth += need.growth;
  }
  const double squeeze = least > room ? room / least : 1;
  double spare = std::max(0.0, room - least);
  std::vector<double> sizes;
  for (const Need& need : needs) {
    const double more = std::clamp(need.wanted - need.least, 0.0, spare);
    spare -= more;
    sizes.push_back(need.least * squeeze + more);
  }
  for (std::size_t i = 0; growth > 0 && i < needs.size(); ++i)
    sizes[i] += spare * needs[i].growth / growth;
  return sizes;
}

}  // namespace

void split(Rect area, Way way, double gap, std::span<const Need> needs, std::span<Rect> parts) {
  const bool down = way == Way::down;
  const auto gaps = static_cast<double>(std::count_if(needs.begin(), needs.end(), takes_room) - 1);
  const std::vector<double> sizes =
      shares_of(std::max(0.0, (down ? area.h : area.w) - gap * gaps), needs);
  double at = down ? area.y : area.x;
  for (std::size_t i = 0; i < needs.size(); ++i) {
    const double from = std::round(at);
    const double size = std::round(at + sizes[i]) - from;
    parts[i] = down ? Rect{area.x, from, area.w, size} : Rect{from, area.y, size, area.h};
    if (takes_room(needs[i])) at += sizes[i] + gap;
  }
}

Rect moved_inside(Rect box, Rect area) {
  box.x = std::max(area.x, std::min(box.x, area.right() - box.w));
  box.y = std::max(area.y, std::min(box.y, area.bottom() - box.h));
  return box;
}

Rect cut_top(Rect& area, double height, double gap) {
  const Rect strip = {area.x, area.y, area.w, height};
  area.y += height + gap;
  area.h -= height + gap;
  return strip;
}

Rect cut_bottom(Rect& area, double height, double gap) {
  area.h -= height + gap;
  return {area.x, area.bottom() + gap, area.w, height};
}

Rect cut_left(Rect& area, double width, double gap) {
  const Rect strip = {area.x, area.y, width, area.h};
  area.x += width + gap;
  area.w -= width + gap;
  return strip;
}

Rect cut_right(Rect& area, double width, double gap) {
  area.w -= width + gap;
  return {area.right() + gap, area.y, width, area.h};
}

}  // namespace shmup::ui
