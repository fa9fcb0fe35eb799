// Compiles game.cpp as the Studio does: inside a namespace, so that its names hide all others.

#include "game_includes.h"  // CMakeLists.txt writes it
#include "runner/game.h"
#include "shmup.h"

// @prelude@

namespace shmup::game {
#include "../game.cpp"
}  // namespace shmup::game

// A game may leave any of the three out. `none` is always empty: it only makes the compiler put
// off looking for the function, so that `requires` can ask whether there is one.
namespace shmup::game::optional_hooks {

void try_start(auto... none) {
  if constexpr (requires { start(none...); }) start(none...);
}

void try_update(auto... none) {
  if constexpr (requires { update(none...); }) update(none...);
}

void try_draw(auto... none) {
  if constexpr (requires { draw(none...); }) draw(none...);
}

}  // namespace shmup::game::optional_hooks

const runner::Game runner::the_game = {"@title@", shmup::game::optional_hooks::try_start<>,
                                       shmup::game::optional_hooks::try_update<>,
                                       shmup::game::optional_hooks::try_draw<>};
