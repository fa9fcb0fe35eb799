// Paints what a game has drawn.
#pragma once

#include <cstddef>
#include <limits>

#include "common/studio/run/picture.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// A game chooses its own colours, so its ground is the same in every theme.
constexpr Colour game_ground = {0x0a0c14};

// The largest rectangle of the world's shape in the middle of `area`.
Rect world_in(Rect area);

struct PictureLook {
  const studio::Picture* ghost = nullptr;  // drawn faintly over it, where the two differ
  std::size_t solid = std::numeric_limits<std::size_t>::max();  // the later shapes are faint
};

void draw_picture(Ui& ui, const studio::Picture& picture, Rect world, PictureLook look = {});
void draw_named_sprite(Ui& ui, const studio::NamedSprite& sprite, int cell, Vec2 centre,
                       double size);

}  // namespace shmup::ui
