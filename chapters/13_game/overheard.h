// What X-ray shows is heard from the game's own code, as it runs again in the machine.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chapters/13_game/chapter.h"

namespace shmup::game {

struct FormulaCall {
  std::string formula;
  std::vector<double> numbers;
};

// The hit test behind the scene's `outcome`.
std::optional<FormulaCall> deciding_test(const Scene& scene);
// The formula that moves this enemy.
std::optional<FormulaCall> moving_formula(const Scene& scene, Enemy enemy);

}  // namespace shmup::game
