// From a shape on screen to the line that drew it, and on to the line that made what it shows.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "common/studio/run/game_play.h"

namespace shmup::studio {

// An element of a vector or an array in the game's state.
struct Element {
  cpp::Datum row;
  std::size_t index = 0;
};

struct Drawn {
  int line = 0;              // from 1
  std::size_t position = 0;  // among the lines that `draw` runs
  std::optional<Element> element;
};

Drawn who_drew(const GameWorld& world, std::size_t shape);

struct Made {
  long long tick = 0;
  int line = 0;
  std::size_t position = 0;  // among that tick's lines
  std::string counter;       // "i = 2", in a loop
};

// Follows an element back through the ticks, and through every move that erasing gave it.
class OriginSearch {
 public:
  OriginSearch(const GamePlay& play, Element element);

  // True when it is over. The play must not have changed since it began.
  bool go_on(const std::function<bool()>& out_of_time);
  // Empty if no line that is still in the timeline made it.
  const std::optional<Made>& made() const { return made_; }

 private:
  struct Sight;

  const GameWorld& world_before_tick();
  GameWorld observed(const cpp::Observer& observer);
  void search_tick();
  std::vector<Sight> changes_before(std::size_t end);
  std::optional<std::size_t> earlier_index(const Sight& change);

  const GamePlay* play_;
  Element element_;
  long long tick_;
  std::vector<GameWorld> worlds_;  // the last is the one before `tick_`
  std::optional<Made> made_;
  // A slot of an array is made when its first bool takes the value that it has while drawn.
  std::optional<std::pair<std::size_t, cpp::Cell>> in_use_;
};

}  // namespace shmup::studio
