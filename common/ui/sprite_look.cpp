#include "common/ui/sprite_look.h"

namespace shmup::ui {

SpriteLook on_light_ground(std::string_view sheet, SpriteLook look) {
  if (sheet == "planet") look.alpha *= 0.2;
  if (sheet == "rock" || (sheet == "heart" && look.cell == 1)) look.alpha *= 0.35;
  return look;
}

SpriteLook without_flicker(std::string_view sheet, SpriteLook look) {
  constexpr int smoke = 6;
  constexpr double explosion_cells = 8;
  if (sheet == "explosion") return {smoke, look.alpha * (1 - look.cell / explosion_cells)};
  // The boss has a pair of cells for each phase.
  if (sheet == "boss") return {look.cell - look.cell % 2, look.alpha};
  for (const char* looping :
       {"ship", "drone", "moth", "dart", "missile", "raider", "turret", "spinner"}) {
    if (sheet == looping) return {0, look.alpha};
  }
  return look;
}

SpriteLook without_glare(std::string_view sheet, SpriteLook look) {
  if (sheet == "explosion") look.alpha *= 0.5;
  return look;
}

}  // namespace shmup::ui
