// One HTML file that plays a game: the browser version, with the game inside it.
#pragma once

#include <cstddef>
#include <string>

#include "common/studio/game.h"

namespace shmup::app {

constexpr std::size_t max_page_bytes = 6'000'000;

// Throws BadInput if it would be too large, and platform::Unavailable if there is no template.
std::string game_page(const studio::Game& game);

}  // namespace shmup::app
