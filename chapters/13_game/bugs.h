// Chapter 13's classic bugs. Each stands in for the function of the same name in the logic.
#pragma once

#include "chapters/13_game/logic.h"

namespace shmup::game {

namespace never_freed {
void fly_bullet(Bullet& bullet);
}
namespace picture_as_hitbox {
void touch_bullet(Game game, Bullet& bullet);
}
namespace graze_every_tick {
void touch_bullet(Game game, Bullet& bullet);
}

}  // namespace shmup::game
