// Follows a game's shapes from picture to picture, knowing nothing of its variables.
#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "common/math/plane.h"
#include "common/sim/input.h"
#include "common/sound/cue.h"
#include "common/studio/run/picture.h"

namespace shmup::workbook {

// What is smaller may be a star, a spark or a bullet, but is no enemy.
constexpr double least_body = 8;

// One shape at one tick, without the picture's shift.
struct Sight {
  std::string look;  // "disc", "beam" and so on, or a sprite's name
  std::uint32_t rgb = 0;
  Vec2 at;
  double size = 0;      // its longer side
  double boldness = 0;  // a beam's width times its alpha
  Vec2 shift;
  Vec2 along;             // a beam's direction
  std::size_t order = 0;  // of drawing
};

struct Thing {
  Sight first;
  Sight last;
  int born = 0;
  std::vector<Vec2> path;  // one point for each tick
  int boldest_at = 0;
  double boldest = 0;
  Vec2 boldest_along;

  int end() const { return born + static_cast<int>(path.size()) - 1; }
  // Before its birth and after its end, it is where it began and ended.
  Vec2 at(int tick) const;
  Vec2 velocity() const { return path.back() - at(end() - 1); }
  bool is_beam() const { return first.look == "beam"; }
};

// All that one run has shown.
struct Sightings {
  struct Tick {
    Input input;
    std::vector<std::string> texts;
    std::vector<Sight> beams;
    std::vector<sound::Cue> sounds;
    Vec2 ship_shift;
  };

  std::vector<Thing> things;
  std::vector<Tick> ticks;  // from tick 0
  std::optional<std::size_t> ship;

  int last_tick() const { return static_cast<int>(ticks.size()) - 1; }
  double distance_to_ship(const Thing& thing, int tick) const;
};

class Tracker {
 public:
  // The ship is the thing that begins as `ship` did.
  explicit Tracker(std::optional<Thing> ship) : known_ship_(std::move(ship)) {}

  void see(const studio::Picture& picture, Input input, std::vector<sound::Cue> sounds);

  const Sightings& sightings() const { return seen_; }
  // Those that were seen lately.
  const std::vector<std::size_t>& live() const { return live_; }

 private:
  void note_stars(const studio::Picture& picture);
  std::vector<Sight> sights_in(const studio::Picture& picture) const;
  void follow(std::size_t index, double most_cost, const std::vector<Sight>& sights,
              std::vector<bool>& is_taken);
  void extend(Thing& thing, const Sight& sight) const;
  void add_thing(const Sight& sight);

  std::optional<Thing> known_ship_;
  Sightings seen_;
  std::vector<std::size_t> live_;
  std::vector<bool> is_star_;  // by the order of drawing
};

}  // namespace shmup::workbook
