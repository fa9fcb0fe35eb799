// Helpers for testing chapters.
#pragma once

#include <cstdlib>
#include <string>
#include <vector>

#include "chapters/catalog.h"
#include "common/course/answer/own_formula.h"
#include "common/course/play.h"
#include "common/workbook/library.h"
#include "tests/support/catch.h"
#include "tests/support/random_play.h"

namespace shmup::testing {

// The whole course, or only the chapter named by SHMUP_CHAPTER.
inline course::Catalog lessons_under_test() {
  const char* only = std::getenv("SHMUP_CHAPTER");
  if (only == nullptr) return workbook::whole_course(catalog());
  return {workbook::chapter_named(catalog(), only)};
}

// Those of them that are compiled.
inline course::Catalog chapters_under_test() {
  course::Catalog chosen = lessons_under_test();
  std::erase_if(chosen, [](const auto& chapter) { return chapter->workbook != nullptr; });
  return chosen;
}

inline std::size_t step_named(const course::Chapter& chapter, const std::string& id) {
  std::size_t step = 0;
  while (chapter.lesson().steps.at(step).id != id) ++step;
  return step;
}

inline std::size_t first_step_listing(const course::Chapter& chapter, const char* directive,
                                      const std::string& word) {
  std::size_t step = 0;
  while (!chapter.lesson().steps.at(step).directives.lists(directive, word)) ++step;
  return step;
}

inline course::RunningCode code_with(const char* chapter, const sim::Overrides& overrides) {
  return {course::find_chapter(catalog(), chapter).taught, overrides};
}

inline std::vector<double> readings_of(const sim::World& world) {
  std::vector<double> values(world.reading_count());
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = world.reading(i);
  return values;
}

struct WrongAnswer {
  std::string text;
  std::string hint;  // the key that must name it; empty when any hint will do
};

// Right answers pass however they are spelled; wrong ones get a counterexample that the scene
// can really show.
inline void check_answers(const std::string& formula_id, const std::vector<std::string>& right,
                          const std::vector<WrongAnswer>& wrong) {
  const course::Chapter& chapter = course::chapter_with_challenge(catalog(), formula_id);
  const course::Formula& taught = *chapter.formula(formula_id);
  CHECK(right.size() >= 5);
  CHECK(wrong.size() >= 8);
  for (const std::string& text : right) {
    const course::Attempt attempt = course::judge(taught, text);
    const auto& example = attempt.verdict.counterexample;
    INFO(text << "\n"
              << (attempt.problem ? attempt.problem->message.key : "")
              << (example ? course::describe({}, taught.function->signature, *example) : ""));
    CHECK(attempt.verdict.passed);
  }
  for (const auto& [text, hint] : wrong) {
    CAPTURE(text);
    const course::Attempt attempt = course::judge(taught, text);
    REQUIRE(attempt.verdict.counterexample.has_value());
    if (!hint.empty()) CHECK(attempt.verdict.hint.key == hint);
    const formula::Inputs& inputs = attempt.verdict.counterexample->inputs;
    CAPTURE(inputs);
    CHECK(chapter.can_stage(taught, inputs));
    for (std::size_t step = 0; step < chapter.lesson().steps.size(); ++step) {
      if (chapter.lesson().steps[step].directives.text("formula") != formula_id) continue;
      CAPTURE(step + 1);
      course::Play play(chapter, step);
      play.stage(taught.challenge->stage(inputs));
      const auto shown = chapter.arguments(taught.function->signature, play.world());
      for (std::size_t i = 0; i < inputs.size(); ++i) {
        CAPTURE(taught.function->signature.arguments[i].name);
        CHECK(shown[i] == Approx(inputs[i]).epsilon(1e-12).margin(1e-9));
      }
    }
  }
}

}  // namespace shmup::testing
