// Goes through one tick line by line, in both directions. It keeps no states: each line is reached
// by playing the tick again from its start. The tick's lines are followed by its picture's.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/course/code/trace.h"
#include "common/sim/transport.h"

namespace shmup::course {

// Beside a classic bug, it goes through the broken run.
class Walk {
 public:
  enum class Stride { into, over, out };

  virtual ~Walk() = default;
  Walk(const Walk&) = delete;

  // Call it on each frame. It starts afresh if the tick, a slider or the code has changed.
  void follow_play();

  // These go on into the next tick, or the last.
  void move(Stride stride, int direction);
  void go_to(std::size_t position);
  // To the line that last changed it, in this tick or an earlier one. False if none is found.
  bool go_to_last_change(const cpp::Datum& datum);

  const sim::Run& run() const;
  long long tick() const { return tick_; }
  const Trace& trace() const { return trace_; }
  std::size_t position() const { return position_; }
  // False while the tick ran no line; the rest then mean nothing.
  bool has_line() const { return now_.has_value(); }
  const sim::World& world() const { return has_line() ? *world_ : run().world(); }
  virtual std::string code_of_function() const = 0;
  std::vector<std::string> callers() const {
    return trace_.callers_of(position_, is_for_the_picture() ? lines_in_tick_ : 0);
  }
  bool is_for_the_picture() const { return position_ >= lines_in_tick_; }
  const cpp::Inspector& now() const { return *now_; }
  // A local variable of `function`, while the line is in it.
  std::optional<double> local_number(std::string_view function, std::string_view name) const;
  bool has_just_changed(const cpp::Datum& datum) const;
  // It changes with every move, and differs from any other walk's.
  std::size_t revision() const { return revision_; }

  static constexpr long long ticks_searched = 600;

 protected:
  // Gives a position in the tick that follows `world`, or nothing.
  using Search = std::function<std::optional<std::size_t>(const sim::World& world, Input input)>;

  // It pauses the scene.
  explicit Walk(sim::Transport& play) : play_(&play) { play.set_paused(true); }

  // With no input, it is the world's start. Both give the world at which `visit` stopped.
  virtual std::unique_ptr<sim::World> observed_tick(const sim::World& world,
                                                    std::optional<Input> input,
                                                    TaughtMoments::Visit visit) const = 0;
  virtual std::unique_ptr<sim::World> observed_picture(TaughtMoments::Visit visit) const = 0;
  // It is to `add` the picture's lines, or one stretch of them.
  virtual void trace_picture() = 0;
  virtual std::size_t picture_lines_skipped() const { return 0; }
  // Whether the picture's call has its objects in the same cells as a tick has.
  virtual bool picture_sees_the_state() const { return false; }
  virtual void arrive_at_line() = 0;
  // Whether a line of another tick is the place to stay at.
  virtual bool is_like(const TracedLine& line, const TracedLine& other) const = 0;

  void open_tick(long long tick);
  bool add(const cpp::Inspector& now, const TracedLine& line) { return trace_.add(now, line); }
  bool search_back(long long from_tick, long long ticks, const Search& search);
  const sim::World& after_tick() const { return *after_; }
  sim::World& world_at_line() { return *world_; }
  std::size_t lines_in_tick() const { return lines_in_tick_; }

  // A search is as long on every machine, and over in a moment on a slow one.
  static constexpr std::size_t most_lines_searched = 3'000'000;
  std::size_t lines_searched_ = 0;

 private:
  std::unique_ptr<sim::World> play_again(const TaughtMoments::Visit& visit) const;

  sim::Transport* play_;
  long long tick_ = 0;
  std::size_t play_revision_ = 0;
  std::unique_ptr<sim::World> before_;
  std::unique_ptr<sim::World> after_;
  std::optional<Input> input_;
  Trace trace_;
  std::size_t lines_in_tick_ = 0;
  std::size_t position_ = 0;
  std::size_t revision_ = 0;
  std::unique_ptr<sim::World> world_;
  std::optional<cpp::Inspector> now_;
  std::optional<cpp::Inspector> previous_;
};

}  // namespace shmup::course
