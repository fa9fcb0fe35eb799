// A lesson's figures in words, for readers who cannot see them.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/course/chapter.h"

namespace shmup::docs {

using InBothLanguages = std::array<std::string, 2>;
using Descriptions = std::map<std::string, InBothLanguages>;  // by figure, as "zigzag-sine"

constexpr std::string_view descriptions_path = "docs/figures/descriptions.json";

struct Caption {
  InBothLanguages description;
  // The formula panel's rows as a Markdown list. Empty where the step shows no formula.
  InBothLanguages formula;
};

Descriptions read_descriptions(std::string_view json);

// One for each step. Throws std::runtime_error, naming the figure, if one has no description.
std::vector<Caption> captions_of(const course::Chapter& chapter, const Descriptions& descriptions);

// The moment of a step that its figure shows.
long long figure_tick(const lesson::Directives& directives);

}  // namespace shmup::docs
