// Runs the learner's loops, from the earlier chapters, in the game.
#pragma once

#include "chapters/13_game/chapter.h"
#include "common/course/builder.h"

namespace shmup::game {

void declare_loops(course::ChapterBuilder<Scene>& chapter);

}  // namespace shmup::game
