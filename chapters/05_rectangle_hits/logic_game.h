#pragma once

#include "chapters/05_rectangle_hits/logic.h"
#include "common/sim/input.h"

namespace shmup::rectangle_hits {

void spawn(Enemy& enemy, double middle_x, double y,
           const Settings& settings);
void move_enemy(State& state, Enemy& enemy, double speed,
                double top, const Settings& settings);
void move_bullets(State& state, double speed, double top);
void fire(State& state, double aside, const Settings& settings);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::rectangle_hits
