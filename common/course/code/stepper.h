// Goes through one tick line by line, in both directions. It keeps no states: each line is reached
// by playing the tick again from its start.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/course/code/trace.h"
#include "common/course/play.h"

namespace shmup::course {

class Stepper {
 public:
  enum class Stride { into, over, out };

  // It pauses the scene, and starts where one of these definitions last ran or runs next.
  Stepper(Play& play, const std::vector<std::string>& keys);

  // Call it on each frame. It starts afresh if the tick, a slider or the code has changed.
  void follow_play();

  // These go on into the next tick, or the last.
  void move(Stride stride, int direction);
  void go_to(std::size_t position);
  // To the line that last changed it, in this tick or an earlier one. False if none is found.
  bool go_to_last_change(const cpp::Datum& datum);

  const Trace& trace() const { return trace_; }
  std::size_t position() const { return position_; }
  // False while the tick ran no line; the rest then mean nothing.
  bool has_line() const { return now_.has_value(); }
  const sim::World& world() const { return has_line() ? *world_ : play_->world(); }
  const cpp::Inspector& now() const { return *now_; }
  bool has_just_changed(const cpp::Datum& datum) const;
  // It changes with every move.
  std::size_t revision() const { return revision_; }

  static constexpr long long ticks_searched = 600;

 private:
  // Gives a position in the tick that follows `world`, or nothing.
  using Search = std::function<std::optional<std::size_t>(const sim::World& world, Input input)>;

  void open_tick(long long tick);
  bool search_back(long long from_tick, const Search& search);
  bool search_on(const Search& search);
  std::optional<std::size_t> last_change_in(const sim::World& world, Input input,
                                            const cpp::Datum& datum, std::size_t end);

  Play* play_;
  long long tick_ = 0;
  std::size_t play_revision_ = 0;
  std::unique_ptr<sim::World> before_;  // the tick
  Input input_;
  Trace trace_;
  std::size_t position_ = 0;
  std::size_t revision_ = 0;
  std::size_t lines_searched_ = 0;
  std::unique_ptr<sim::World> world_;
  std::optional<cpp::Inspector> now_;
  std::optional<cpp::Inspector> previous_;
};

}  // namespace shmup::course
