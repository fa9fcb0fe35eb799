// Describes the scene on screen so that another window can open it.
#pragma once

#include "common/app/shell/destination.h"
#include "common/course/play.h"

namespace shmup::app {

struct SharedScene {
  Destination scene;
  bool whole = true;  // false for a paused moment whose past no line can hold
};

// The step, its values and its bug, from its first tick.
Destination scene_of(const course::Play& play);
// A running scene is shared from its start, and a paused one as it stands.
SharedScene scene_to_share(const course::Play& play);
// What a reload should come back to: no counterexample, nobody else's code, and no running game.
Destination scene_to_return_to(const course::Play& play);

// The fewest changes, after `first`, that give a new world these values.
std::vector<sim::Assignment> changes_to_reach(const sim::World& wanted,
                                              const course::Chapter& chapter, std::size_t step,
                                              const std::vector<sim::Assignment>& first);

}  // namespace shmup::app
