#include "common/sprites/formats/aseprite.h"

#include <algorithm>
#include <map>

#include "common/sprites/formats/naming.h"
#include "common/text/text.h"

namespace shmup::sprites {
namespace {

struct LayerName {
  std::string layer;
  std::string rest;
};

// The title may have brackets too, and so may the layer's own name.
std::optional<LayerName> layer_in(const std::string& name) {
  const std::size_t close = name.rfind(')');
  int depth = 0;
  for (std::size_t at = close; at != std::string::npos; --at) {
    depth += name[at] == ')' ? 1 : name[at] == '(' ? -1 : 0;
    if (depth > 0) continue;
    return LayerName{name.substr(at + 1, close - at - 1),
                     std::string(trim(name.substr(0, at))) + name.substr(close + 1)};
  }
  return std::nullopt;
}

// With one tag exported, or Split Tags, a frame is named "title #tag number".
std::optional<std::vector<Tag>> tags_in_names(const Atlas& atlas) {
  std::map<std::string_view, const Tag*> known;
  for (const Tag& tag : atlas.tags) known.emplace(tag.name, &tag);
  std::vector<Tag> tags;
  for (int index = 0; const Frame& frame : atlas.frames) {
    const std::size_t mark = frame.name.find('#');
    if (mark == std::string::npos) return std::nullopt;
    const std::string_view rest = std::string_view(frame.name).substr(mark + 1);
    auto found = known.find(rest.substr(0, rest.rfind(' ')));
    if (found == known.end()) found = known.find(rest.substr(0, rest.rfind('.')));
    if (found == known.end()) return std::nullopt;
    if (tags.empty() || tags.back().name != found->first) {
      tags.push_back({found->second->name, index, index, found->second->direction});
    }
    tags.back().to = index++;
  }
  return tags;
}

// The frames' numbers in the document, where their names show that some were left out.
std::vector<double> document_numbers(const std::vector<Frame>& frames, int last_tagged) {
  std::vector<double> numbers;
  numbers.reserve(frames.size());
  for (const Frame& frame : frames) {
    numbers.push_back(parse_number(parts_of(frame.name).number).value_or(-1));
  }
  const bool rising =
      std::adjacent_find(numbers.begin(), numbers.end(), std::greater_equal()) == numbers.end();
  const auto count = static_cast<double>(frames.size());
  const bool has_gaps = numbers.back() - numbers.front() >= count;
  if (rising && numbers.front() >= 0 && (has_gaps || last_tagged >= count)) return numbers;
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = static_cast<double>(i);
  return numbers;
}

}  // namespace

void stack_layers(Atlas& atlas, const std::set<std::string>& layers) {
  std::vector<Frame> stacked;
  std::map<std::string, std::size_t> places;
  std::set<std::pair<std::string, std::string>> seen;
  for (Frame frame : atlas.frames) {
    const std::optional<LayerName> name = layer_in(frame.name);
    if (!name || !seen.emplace(name->layer, name->rest).second) return;
    // "ship (1)" and "ship (2)" are more likely frames.
    if (layers.empty() ? parse_number(name->layer).has_value() : !layers.contains(name->layer))
      return;
    frame.name = name->rest;
    const auto [place, is_new] = places.try_emplace(name->rest, stacked.size());
    (is_new ? stacked : stacked[place->second].layers).push_back(std::move(frame));
  }
  if (stacked.size() == atlas.frames.size()) return;
  // The lowest layer may lack a frame that another has.
  if (stacked.front().name.find('#') == std::string::npos) {
    std::stable_sort(stacked.begin(), stacked.end(), [](const Frame& a, const Frame& b) {
      return naturally_before(a.name, b.name);
    });
  }
  atlas.frames = std::move(stacked);
}

void renumber_tags(Atlas& atlas) {
  if (std::optional<std::vector<Tag>> named = tags_in_names(atlas)) {
    atlas.tags = std::move(*named);
    return;
  }
  int last_tagged = 0;
  for (const Tag& tag : atlas.tags) last_tagged = std::max(last_tagged, tag.to);
  const std::vector<double> numbers = document_numbers(atlas.frames, last_tagged);
  std::vector<Tag> kept;
  for (Tag tag : atlas.tags) {
    if (tag.to > numbers.back() && atlas.notes.empty()) {
      atlas.notes.push_back({"sheet.note.tag_past_end", {tag.name}});
    }
    const auto first = std::lower_bound(numbers.begin(), numbers.end(), tag.from);
    const auto end = std::upper_bound(numbers.begin(), numbers.end(), tag.to);
    tag.from = static_cast<int>(first - numbers.begin());
    tag.to = static_cast<int>(end - numbers.begin()) - 1;
    if (first < end) kept.push_back(std::move(tag));
  }
  atlas.tags = std::move(kept);
}

}  // namespace shmup::sprites
