// Helpers for testing Studio games.
#pragma once

#include <array>
#include <memory>

#include "common/studio/examples.h"
#include "common/studio/run/game_world.h"
#include "tests/support/course.h"

namespace shmup::testing {

// The chapters that can be sent to the Studio.
constexpr std::array<const char*, 3> scene_ids = {"zigzag", "patterns", "paths"};

inline studio::Game scene_game(const char* id) {
  const course::Chapter& chapter = course::find_chapter(catalog(), id);
  return studio::sent_to_studio(chapter, *chapter.make_world(), lesson::Language::en);
}

inline std::shared_ptr<const studio::Build> built(const studio::Game& game,
                                                  const progress::Progress& progress = {}) {
  studio::Formulas formulas(catalog(), progress);
  auto build = std::make_shared<const studio::Build>(game, formulas);
  if (const std::optional<studio::Mistake>& mistake = build->mistake())
    FAIL(game.name << ": " << lesson::Translator{}(mistake->described()));
  return build;
}

}  // namespace shmup::testing
