// A game in the fragment of a link, which no server sees. Only a browser makes or reads one.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "common/studio/game.h"

namespace shmup::app {

constexpr std::string_view game_fragment = "#game=";
constexpr std::size_t longest_game_link = 32'000;

// False on a desktop, and in a page that was opened from a file: nobody else has its address.
bool can_link_to_games();
// It opens as a copy, in the whole window. Throws BadInput if it would be too long.
std::string game_link(const studio::Game& game);
// From the # on, if that is not too long.
std::optional<std::string> fragment_of(const studio::Game& game);
// `text` has such a fragment in it. Throws BadInput with the cause.
studio::Game linked_game(std::string_view text);

// True if nobody else could open it.
bool is_on_this_computer(std::string_view link);

}  // namespace shmup::app
