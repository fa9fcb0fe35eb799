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

// Beside a classic bug, it goes through the broken run.
class Stepper {
 public:
  enum class Stride { into, over, out };

  using Draw = std::function<void(const sim::World&)>;

  // It pauses the scene, and starts where `function` last ran or runs next. If no tick runs it,
  // each tick is followed by the call that the picture makes of it.
  Stepper(Play& play, const Editable* function, Draw draw);

  // Call it on each frame. It starts afresh if the tick, a slider or the code has changed.
  void follow_play();

  // These go on into the next tick, or the last.
  void move(Stride stride, int direction);
  void go_to(std::size_t position);
  // To the line that last changed it, in this tick or an earlier one. False if none is found.
  bool go_to_last_change(const cpp::Datum& datum);

  const sim::Run& run() const;
  const Trace& trace() const { return trace_; }
  std::size_t position() const { return position_; }
  // False while the tick ran no line; the rest then mean nothing.
  bool has_line() const { return now_.has_value(); }
  const sim::World& world() const { return has_line() ? *world_ : run().world(); }
  // The definition that the line is in, as it runs.
  lesson::Region region(lesson::Language language) const;
  std::vector<std::string> callers() const {
    return trace_.callers_of(position_, is_for_the_picture() ? lines_in_tick_ : 0);
  }
  bool is_for_the_picture() const { return position_ >= lines_in_tick_; }
  const cpp::Inspector& now() const { return *now_; }
  // A local variable of `function`, while the line is in it.
  std::optional<double> local_number(std::string_view function, std::string_view name) const;
  bool has_just_changed(const cpp::Datum& datum) const;
  // It changes with every move.
  std::size_t revision() const { return revision_; }

  static constexpr long long ticks_searched = 600;

 private:
  // Gives a position in the tick that follows `world`, or nothing.
  using Search = std::function<std::optional<std::size_t>(const sim::World& world, Input input)>;

  std::unique_ptr<sim::World> observed_tick(const sim::World& world, std::optional<Input> input,
                                            TaughtMoments::Visit visit) const;
  void open_tick(long long tick);
  std::unique_ptr<sim::World> observed_picture(TaughtMoments::Visit visit) const;
  void trace_picture();
  void make_picture(sim::World& world) const;
  std::unique_ptr<sim::World> play_again(const TaughtMoments::Visit& visit) const;
  void count_calls_in_scene();
  bool search_back(long long from_tick, long long ticks, const Search& search);
  bool search_on(long long ticks, const Search& search);

  Play* play_;
  const Editable* pictured_ = nullptr;
  Draw draw_;
  long long tick_ = 0;
  std::size_t play_revision_ = 0;
  std::unique_ptr<sim::World> before_;
  std::unique_ptr<sim::World> after_;
  std::optional<Input> input_;
  Trace trace_;
  std::size_t lines_in_tick_ = 0;
  std::size_t picture_lines_skipped_ = 0;
  std::size_t position_ = 0;
  std::size_t revision_ = 0;
  std::size_t lines_searched_ = 0;
  std::unique_ptr<sim::World> world_;
  std::optional<cpp::Inspector> now_;
  std::optional<cpp::Inspector> previous_;
};

}  // namespace shmup::course
