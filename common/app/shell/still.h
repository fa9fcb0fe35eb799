// One repeatable frame, for `shot`, the lessons' figures and the tests.
#pragma once

#include "common/app/shell/app.h"

namespace shmup::app {

void pause(App& app);

// Opens a screen, plays its demonstration to `tick`, and draws until the layout has settled.
// `keys` are for a Studio game.
void draw_still(App& app, const Destination& where, long long tick, const sim::Script& keys = {});

}  // namespace shmup::app
