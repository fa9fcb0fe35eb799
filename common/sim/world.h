// One chapter's simulation at one tick, as the timeline sees it.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "common/sim/input.h"
#include "common/sim/parameter.h"
#include "common/sim/remote.h"
#include "common/sound/cue.h"

namespace shmup::sim {

// New source for functions, tables and constants, by a key such as "zigzag::turn".
using Versions = std::map<std::string, std::string>;

// What runs in place of the reference code.
struct Overrides {
  std::map<std::string, std::function<double(std::span<const double>)>> formulas;
  std::string bug;
  Remotes files;                // the learner's compiled C++, by exercise
  bool all_in_machine = false;  // even what is not edited, to compare the two
  Versions versions;            // they must compile together
  Versions step_edits;          // a step's own, which lead its scene to one of those

  bool empty() const {
    return formulas.empty() && bug.empty() && files.empty() && !all_in_machine && versions.empty();
  }
};

// How much of the past a chapter can afford to keep.
struct Pace {
  int snapshot_every = 60;  // ticks
  int plotted_ticks = 360;  // how far back readings are kept, for plots and trails
};

// Something that happened on one tick, for the timeline to point out. Later ones matter more.
enum class Mark { none, shot_hit, near_miss, ship_hit, new_run };

class World {
 public:
  virtual ~World() = default;
  virtual std::unique_ptr<World> clone() const = 0;

  // Back to the starting state, under the current values.
  virtual void restart() = 0;
  virtual void update(Input input) = 0;
  virtual void use(const Overrides& overrides) = 0;

  virtual const Parameters& parameters() const = 0;
  virtual double value(std::size_t parameter) const = 0;

  // The only way to change a parameter. Throws BadInput, and changes nothing, if it is refused.
  void set(std::size_t parameter, double new_value) {
    parameters().at(parameter).check(new_value);
    store(parameter, new_value);
  }

  // Readings are named numbers measured from the state.
  virtual std::size_t reading_count() const = 0;
  virtual double reading(std::size_t index) const = 0;

  // How often edited code has stopped in the machine, and the reference has stood in.
  virtual int faults() const { return 0; }
  virtual Mark mark() const { return Mark::none; }
  // What the last tick asked to be heard.
  virtual std::vector<sound::Cue> sounds() const { return {}; }
  virtual bool wants_tune() const { return false; }
  virtual std::size_t size_in_bytes() const = 0;
  virtual Pace pace() const = 0;

 private:
  virtual void store(std::size_t parameter, double new_value) = 0;
};

}  // namespace shmup::sim
