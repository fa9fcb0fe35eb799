// A Studio game, and the text that carries games to a friend or to another computer.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/sprites/art.h"

namespace shmup::studio {

constexpr std::size_t max_game_bytes = std::size_t{128} << 10U;
constexpr std::size_t max_parcel_bytes = std::size_t{32} << 20U;
// A plain picture packs so well that a small file could hold gigabytes of them.
constexpr double max_parcel_pixels = 64 << 20;
constexpr int games_format = 1;

// By the name that follows `sprites::`.
using OwnArt = std::map<std::string, std::shared_ptr<const sprites::Art>>;

struct Game {
  std::string name;
  std::string source;
  OwnArt art;
};

double pixels_of(const Game& game);
// But for their names.
bool are_alike(const Game& one, const Game& other);

// JSON, with no `<` in it, so that it can stand inside a page. docs/studio.md has the format.
std::string parcel_of(const std::vector<Game>& games);
// Throws BadInput with the cause.
std::vector<Game> read_parcel(std::string_view text, double most_pixels = max_parcel_pixels);
// Tells one, even when it is damaged, from the other files that may be dropped on the window.
bool looks_like_a_parcel(const std::filesystem::path& path);

// Throws BadInput if it is no row of square cells. Missing durations are the usual one.
std::shared_ptr<const sprites::Art> art_from(std::string_view png, std::vector<int> durations_ms);

// The editor has no tab stops. A file keeps its own until it is changed there.
std::string without_tabs(const std::string& source);

// What any system takes as a folder's name.
std::string as_game_name(std::string_view wanted);
// What C++ takes as a variable's name.
std::string as_sprite_name(std::string_view wanted);

}  // namespace shmup::studio
