// A lesson's formula panel in words, for readers who cannot see its figures.
#pragma once

#include <string>

#include "common/course/chapter.h"

namespace shmup::docs {

// The panel's rows as a Markdown list. Empty where the step shows no formula.
std::string formula_caption(const course::Catalog& catalog, const course::Chapter& chapter,
                            std::size_t step, lesson::Language language);

// The moment of a step that its figure shows.
long long figure_tick(const lesson::Directives& directives);

}  // namespace shmup::docs
