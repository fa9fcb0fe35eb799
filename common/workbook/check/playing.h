// The checks that play a lesson: every task can be done, is not done already, and tells the truth.
// The step's form must be sound.
#pragma once

#include "common/workbook/build/trial.h"
#include "common/workbook/workbook.h"

namespace shmup::workbook {

void play_scene_step(const course::Chapter& chapter, std::size_t step,
                     const course::Catalog& scenes, Findings& findings);
void play_program_step(const Workbook& workbook, std::size_t step, const course::Catalog& scenes,
                       Findings& findings);

// With the course's own formulas. A mistake in compiling is given as its fault.
TrialResult try_program(const lesson::Task& build_it, const studio::Game& game,
                        const course::Catalog& scenes);

// How long a step is left alone, to see that nothing happens by itself.
constexpr int idle_ticks = 900;

// A built-in lesson counts as written in every language.
bool is_written_in(const course::Chapter& chapter, lesson::Language language);
// As a finding names it.
std::string file_of_lesson(const course::Chapter& chapter, lesson::Language language);

// In each language, the solution in a Write's last hint must pass.
void check_written_solutions(const course::Chapter& chapter, std::size_t step, std::size_t task,
                             const std::function<bool(const std::string&)>& passes,
                             Findings& findings);

}  // namespace shmup::workbook
