#include "common/studio/code/headers.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "common/course/answer/own_formula.h"
#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/math/world.h"

namespace shmup::studio {
namespace {

std::vector<NamedSprite> built_in_sprites() {
  std::vector<NamedSprite> all;
  for (const char* name :
       {"ship", "shot", "missile", "bullet", "moth", "drone", "raider", "dart", "spinner", "turret",
        "boss", "explosion", "spark", "heart", "rock", "planet"}) {
    const platform::Image image =
        platform::decode_image(embedded::read(fmt::format("assets/sprites/{}.png", name)));
    all.push_back({name, image.width / image.height, image.height});
  }
  return all;
}

// The box takes a whole file too, and what it passes is sure to run in the machine.
std::string code_if_it_passes(const course::Formula& taught, const std::string& answer) {
  const course::Attempt attempt = course::judge(taught, answer);
  if (!attempt.function || !attempt.verdict.passed) return "";
  const cpp::StandardCpp code = cpp::to_cpp(*attempt.function);
  std::string includes;
  for (const std::string& header : code.headers) includes += "#include <" + header + ">\n";
  return fmt::format(
      "{}\nnamespace shmup::formula_{} {{\nconstexpr int ticks_per_second = {};\n{}\n}}\n",
      includes, taught.id, ticks_per_second, code.text);
}

}  // namespace

int NamedSprite::cell_at(long long tick) const {
  constexpr int ticks_per_cell = 6;
  return own ? own->cell_at(ticks_to_ms(tick)) : static_cast<int>(tick / ticks_per_cell % cells);
}

std::vector<NamedSprite> sprites_with(const OwnArt& art) {
  // A large drawing would otherwise cover the world at the usual scale.
  constexpr int largest_size = 48;
  static const std::vector<NamedSprite> ours = built_in_sprites();
  std::vector<NamedSprite> all = ours;
  for (const auto& named : art) {
    const auto& [name, own] = named;
    std::erase_if(all, [&](const NamedSprite& other) { return other.name == named.first; });
    all.push_back({name, own->cells(), std::min(own->cell_size(), largest_size), own});
  }
  return all;
}

std::string sprites_header(const std::vector<NamedSprite>& sprites) {
  std::string text = "#pragma once\n\nnamespace shmup::sprites {\n\n";
  for (std::size_t i = 0; i < sprites.size(); ++i)
    text +=
        fmt::format("constexpr Sprite {} = {{{}, {}}};\n", sprites[i].name, i, sprites[i].cells);
  return text + "\n}  // namespace shmup::sprites\n";
}

std::string Formulas::whole_header() {
  return header_with([](const std::string&) { return true; });
}

std::string Formulas::header_for(std::string_view source) {
  std::set<std::string_view> names;
  for (const cpp::Token& token : cpp::scan_code(source)) names.insert(token.text);
  return header_with([&](const std::string& name) { return names.contains(name); });
}

bool Formulas::is_the_learners(const course::Formula& taught) {
  return !own_code(taught).empty();
}

// Each has a namespace of its own, for its helpers.
std::string Formulas::header_with(const std::function<bool(const std::string&)>& is_wanted) {
  std::string text = "#pragma once\n";
  for (const auto& chapter : *catalog_) {
    for (const course::Formula& taught : chapter->formulas) {
      if (!is_wanted(taught.id)) continue;
      text += is_the_learners(taught) ? own_code(taught)
                                      : fmt::format("\nnamespace shmup::formula_{} {{\n{}\n}}\n",
                                                    taught.id, *taught.source);
      text += fmt::format("namespace shmup {{ using formula_{0}::{0}; }}\n", taught.id);
    }
  }
  return text;
}

const std::string& Formulas::own_code(const course::Formula& taught) {
  Judged& judged = judged_[taught.id];
  if (!taught.challenge || progress_ == nullptr) return judged.code;
  const auto typed = progress_->formulas.find(taught.id);
  const std::array<std::string, 2> answers = {
      file_answer_ ? file_answer_(taught.id) : "",
      typed != progress_->formulas.end() ? typed->second.text : ""};
  if (answers == judged.answers) return judged.code;
  judged = {answers};
  for (const std::string& answer : answers) {
    if (judged.code.empty()) judged.code = code_if_it_passes(taught, answer);
  }
  return judged.code;
}

}  // namespace shmup::studio
