// What a page shows of a step that runs a Studio program.
#pragma once

#include <string>
#include <vector>

#include "common/studio/game.h"
#include "common/workbook/workbook.h"

namespace shmup::docs {

// The one in its figure: a Build it's solution, or else the step's own.
studio::Game pictured_program(const workbook::Workbook& files, std::size_t step,
                              lesson::Language language);

// The structs and functions that the step marks, as the learner finds them.
std::vector<std::string> marked_definitions(const course::Catalog& catalog,
                                            const course::Chapter& chapter, std::size_t step,
                                            lesson::Language language);

}  // namespace shmup::docs
