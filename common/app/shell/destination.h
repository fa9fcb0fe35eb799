// Where to go next.
#pragma once

#include <optional>
#include <vector>

#include "common/course/chapter.h"
#include "common/course/history.h"
#include "common/course/itinerary.h"
#include "common/course/play.h"
#include "common/course/replay.h"
#include "common/studio/game.h"

namespace shmup::app {

// A place in the Studio. With `fill_window`, the game is only played.
struct StudioPlace {
  enum class Kind { list, own, example, file, unsaved, borrowed, lesson };

  Kind kind = Kind::list;
  std::string name;   // an own game's, an example's id, or a file's path
  studio::Game game;  // for the last three: one that was made here, someone else's, or a step's
};

struct Destination {
  const course::Chapter* chapter = nullptr;  // null for the launcher
  std::size_t step = 0;                      // one past the last means the next chapter
  std::vector<sim::Assignment> changes;
  bool fill_window = false;
  std::optional<course::Replay> replay;
  bool paused = false;
  long long tick = 0;                // to play to first
  const course::Bug* bug = nullptr;  // `changes` then hold the values that it shows under
  std::optional<course::History> history;
  bool detour = false;  // a look at a lesson from the game, which Continue does not follow
  bool resume = false;  // the game that was left, if there is one, in place of a new one
  std::optional<course::OwnVisit> visit;        // after a browser's Back or reload
  sim::Versions versions;                       // someone else's, which compile
  std::optional<StudioPlace> studio;            // in place of a chapter
  std::shared_ptr<const course::Chapter> kept;  // keeps a lesson that has just been read in memory
  std::string program_bug;                      // `bug`, for a step that runs a program
  std::optional<bool> short_route;              // joins it, or leaves it
};

inline Destination destination_at(course::StepAt at) {
  return {at.chapter, at.step};
}

}  // namespace shmup::app
