// Chapter 12's classic bugs. Each stands in for the logic's function of the same name.
#pragma once

#include "chapters/12_waves/logic_stage.h"

namespace shmup::waves {

namespace early_start {
int enemies_due(int now, int first_tick, int gap, int count);
}
namespace seeded_again {
int draw_number(Stage& stage);
}
namespace never_removed {
void escape(Enemy& enemy, Stage& stage, int penalty);
}
namespace no_mercy {
bool take_hit(Player& player, int safe_ticks);
}
namespace held_fire {
bool fire_pressed(const State&, Input input);
}

}  // namespace shmup::waves
