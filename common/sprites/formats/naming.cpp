#include "common/sprites/formats/naming.h"

#include <algorithm>
#include <map>
#include <utility>

#include "common/text/text.h"

namespace shmup::sprites {
namespace {

// Removes the leading digits from `text`, and returns them without leading zeros.
std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

std::string_view without_extension(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) return name;
  const std::string ending = lower_case(name.substr(dot + 1));
  for (const char* known :
       {"png", "bmp", "jpg", "jpeg", "gif", "psd", "svg", "tga", "webp", "ase", "aseprite"}) {
    if (ending == known) return name.substr(0, dot);
  }
  return name;
}

std::vector<Tag> tags_of(const std::vector<NamedAnimation>& animations, Atlas& atlas) {
  std::map<std::string_view, int> places;
  for (int index = 0; const Frame& frame : atlas.frames) places.emplace(frame.name, index++);
  std::vector<Tag> tags;
  bool lacking = false;
  for (const NamedAnimation& animation : animations) {
    std::vector<int> order;
    for (const std::string& name : animation.frames) {
      if (const auto place = places.find(name); place != places.end())
        order.push_back(place->second);
    }
    if (order.size() < animation.frames.size() && !std::exchange(lacking, true)) {
      atlas.notes.push_back({"sheet.note.frames_lacking", {animation.name}});
    }
    if (order.empty()) continue;
    const auto [first, last] = std::minmax_element(order.begin(), order.end());
    Tag tag = {animation.name, *first, *last};
    if (order != order_of_play(tag)) tag.listed = order;
    tags.push_back(std::move(tag));
  }
  return tags;
}

void tag_the_rest(Atlas& atlas) {
  std::vector<bool> tagged(atlas.frames.size());
  for (const Tag& tag : atlas.tags) {
    for (const int index : order_of_play(tag)) tagged[static_cast<std::size_t>(index)] = true;
  }
  for (std::size_t from = 0, end = 1; from < tagged.size(); from = end++) {
    if (tagged[from]) continue;
    const std::string& first = atlas.frames[from].name;
    const std::string_view stem = parts_of(first).stem;
    while (end < tagged.size() && !tagged[end] && parts_of(atlas.frames[end].name).stem == stem)
      ++end;
    const bool alone = end == from + 1 || stem.empty();
    atlas.tags.push_back({std::string(alone ? without_extension(first) : stem),
                          static_cast<int>(from), static_cast<int>(end) - 1});
  }
}

}  // namespace

NameParts parts_of(std::string_view name) {
  name = without_extension(name);
  const std::string_view bare = name.substr(0, name.size() - (name.ends_with(')') ? 1 : 0));
  const std::size_t digits = bare.find_last_not_of("0123456789") + 1;
  if (digits == bare.size()) return {name, {}};
  const std::string_view stem = bare.substr(0, digits);
  return {stem.substr(0, stem.find_last_not_of(" _-./(") + 1), bare.substr(digits)};
}

bool naturally_before(std::string_view a, std::string_view b) {
  const auto at_digit = [](std::string_view text) { return text[0] >= '0' && text[0] <= '9'; };
  while (!a.empty() && !b.empty()) {
    if (at_digit(a) && at_digit(b)) {
      const std::string_view first = take_digits(a);
      const std::string_view second = take_digits(b);
      if (first != second) return std::pair(first.size(), first) < std::pair(second.size(), second);
    } else if (a[0] != b[0]) {
      return a.substr(0, 1) < b.substr(0, 1);
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.size() < b.size();
}

void arrange_by_name(Atlas& atlas, const std::vector<NamedAnimation>& animations) {
  std::stable_sort(atlas.frames.begin(), atlas.frames.end(), [](const Frame& a, const Frame& b) {
    const std::string_view first = parts_of(a.name).stem;
    const std::string_view second = parts_of(b.name).stem;
    if (naturally_before(first, second)) return true;
    return !naturally_before(second, first) && naturally_before(a.name, b.name);
  });
  atlas.tags = tags_of(animations, atlas);
  tag_the_rest(atlas);
  // One run of names is the whole sheet, and so are a few poses of one size with names of their
  // own.
  constexpr std::size_t most_poses = 8;
  const bool poses =
      atlas.tags.size() == atlas.frames.size() && atlas.frames.size() <= most_poses &&
      std::all_of(atlas.frames.begin(), atlas.frames.end(),
                  [&](const Frame& frame) { return frame.source == atlas.frames.front().source; });
  if (animations.empty() && atlas.tags.size() == 1) atlas.tags.clear();
  atlas.many_sprites = !atlas.tags.empty() && !(poses && animations.empty());
}

}  // namespace shmup::sprites
