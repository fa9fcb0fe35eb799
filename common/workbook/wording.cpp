#include "common/workbook/wording.h"

#include <algorithm>

#include "common/lesson/code_words.h"
#include "common/text/text.h"
#include "common/workbook/findings.h"

namespace shmup::workbook {
namespace {

std::pair<std::string, std::string> sides_of(const std::string& text, const std::string& sign) {
  const std::size_t at = text.find(sign);
  const std::string_view left = trim(std::string_view(text).substr(0, at));
  const std::string_view right =
      at == std::string::npos ? "" : trim(std::string_view(text).substr(at + sign.size()));
  if (left.empty() || right.empty()) throw BadInput({"fault_in.two_sides", {sign}});
  return {std::string(left), std::string(right)};
}

}  // namespace

void Wording::read(const lesson::Directives& directives) {
  for (const auto& [key, value, line] : directives.entries) {
    try {
      if (key == "step") throw BadInput({"fault_in.no_heading"});
      require_among(key, {"name", "colour", "symbol", "words", "game", "program", "scene"});
      if (key == "game") game_name_ = value;
      if (key != "colour" && key != "symbol" && key != "words") continue;
      const auto [left, right] = sides_of(value, key == "words" ? "=>" : "=");
      if (key == "colour") add_colour(left, right);
      if (key == "symbol") symbols_[left] = right;
      if (key != "words") continue;
      words_[left] = right;
      if (words_back_.emplace(right, left).first->second != left)
        throw BadInput({"fault_in.twice", {right}});
    } catch (const BadInput& refused) {
      throw lesson::Malformed(line, refused.message);
    }
  }
}

void Wording::add_colour(const std::string& hue, const std::string& names) {
  const std::vector<std::string> hues(course::hue_names.begin(), course::hue_names.end());
  require_among(hue, hues);
  const std::vector<std::string> all = split_at_commas(names);
  auto known = std::find_if(quantities_.begin(), quantities_.end(),
                            [&](const course::Quantity& one) { return one.name == all[0]; });
  if (known == quantities_.end()) known = quantities_.insert(known, {all[0]});
  known->hue = static_cast<course::Hue>(std::find(hues.begin(), hues.end(), hue) - hues.begin());
  known->aliases.insert(known->aliases.end(), all.begin() + 1, all.end());
}

std::string Wording::symbol(std::string_view name) const {
  const auto found = symbols_.find(name);
  return found != symbols_.end() ? found->second : std::string(name);
}

std::string Wording::translated(std::string_view source) const {
  return lesson::translated_source(source, words_);
}

std::string Wording::as_written(std::string_view source) const {
  return lesson::translated_source(source, words_back_);
}

std::vector<std::string> split_at_commas(std::string_view text) {
  std::string plain(text);
  replace_all(plain, "、", ",");
  std::vector<std::string> parts;
  for (std::size_t start = 0; start <= plain.size();) {
    const std::size_t end = std::min(plain.find(',', start), plain.size());
    parts.emplace_back(trim(std::string_view(plain).substr(start, end - start)));
    start = end + 1;
  }
  return parts;
}

}  // namespace shmup::workbook
