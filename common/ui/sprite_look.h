// How the built-in sprites change for the light theme and for reduced motion.
#pragma once

#include <string_view>

namespace shmup::ui {

struct SpriteLook {
  int cell = 0;
  double alpha = 1;
};

// Scenery is painted dark so as to recede. On a light ground it has to be pale instead.
SpriteLook on_light_ground(std::string_view sheet, SpriteLook look);

// Flames and lamps hold one cell, and an explosion is only its fading smoke.
SpriteLook without_flicker(std::string_view sheet, SpriteLook look);
// For where the changing cells are the lesson: they stay, but an explosion is dimmed.
SpriteLook without_glare(std::string_view sheet, SpriteLook look);

}  // namespace shmup::ui
