// A game at one tick. Its state is the machine's memory, so a copy is a snapshot.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "common/sim/world.h"
#include "common/studio/run/engine.h"

namespace shmup::studio {

// For one call of start, update or draw.
constexpr std::int64_t max_hook_steps = 20'000'000;

class GameWorld final : public sim::World {
 public:
  // At tick 0. The build must have no mistake. Pictures have the arguments of `listened_to`.
  explicit GameWorld(std::shared_ptr<const Build> build, std::string listened_to = "");
  static const GameWorld& of(const sim::World& world) {
    return static_cast<const GameWorld&>(world);
  }

  const Build& build() const { return *build_; }
  int tick() const { return outside_.tick; }
  // After one, the world stays as the fault left it.
  const std::optional<Mistake>& fault() const { return fault_; }
  const std::vector<Watch>& watches() const { return outside_.watches; }
  const std::string& printed() const { return machine_.output; }  // the end of it

  cpp::Inspector inspector() const { return {machine_, build_->globals()}; }

  // `draw` runs on a copy, and a change to that copy's state is a fault.
  Picture draw() const;
  // Its own fault, or else that of its picture.
  const std::optional<Mistake>& fault_with(const Picture& picture) const {
    return fault_ ? fault_ : picture.fault;
  }

  // These tell `observer` of each of the game's own lines, and stop where it says so.
  // With no input, it is the start.
  GameWorld observed_tick(std::optional<Input> input, const cpp::Observer& observer) const;
  void observe_drawing(Picture& so_far, const cpp::Observer& observer) const;

  std::unique_ptr<sim::World> clone() const override { return std::make_unique<GameWorld>(*this); }
  void restart() override { begin(nullptr); }
  void update(Input input) override { play_tick(input, nullptr); }
  void use(const sim::Overrides&) override {}
  const sim::Parameters& parameters() const override;
  double value(std::size_t) const override { return 0; }
  // A reading is a watch, and NaN until its first call.
  std::size_t reading_count() const override { return most_watches; }
  double reading(std::size_t index) const override;
  std::vector<sound::Cue> sounds() const override { return outside_.sounds; }
  std::size_t size_in_bytes() const override;
  sim::Pace pace() const override { return {.plotted_ticks = 240}; }

 private:
  void store(std::size_t, double) override {}

  void begin(const cpp::Observer& observer);
  void play_tick(Input input, const cpp::Observer& observer);
  void run(int routine, Picture* picture, const cpp::Observer& observer);
  void listen(std::int64_t& steps);
  GameWorld copy_that_drew(Picture& picture, const cpp::Observer& observer) const;
  const cpp::Datum* first_changed_in(const GameWorld& copy) const;
  Mistake change_made_by_draw() const;

  std::shared_ptr<const Build> build_;
  std::string listened_to_;
  cpp::Machine machine_;
  Outside outside_;
  std::optional<Mistake> fault_;
};

}  // namespace shmup::studio
