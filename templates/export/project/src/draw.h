#pragma once

#include "@scene_header@"
#include "engine/graphics.h"

namespace SCENE {

// Draws one frame. It only looks at the state: moving things is update's job.
void draw(const State& state, const Settings& settings);

}  // namespace SCENE
