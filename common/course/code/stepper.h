// A walk through the taught lines of a chapter's tick.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/course/code/walk.h"
#include "common/course/play.h"

namespace shmup::course {

class Stepper final : public Walk {
 public:
  using Draw = std::function<void(const sim::World&)>;

  // It starts where `function` last ran or runs next. If no tick runs it, each tick is followed by
  // the call that the picture makes of it.
  Stepper(Play& play, const Editable* function, Draw draw);

  // The definition that the line is in, as it runs.
  lesson::Region region(lesson::Language language) const;
  std::string code_of_function() const override;

 private:
  std::unique_ptr<sim::World> observed_tick(const sim::World& world, std::optional<Input> input,
                                            TaughtMoments::Visit visit) const override;
  std::unique_ptr<sim::World> observed_picture(TaughtMoments::Visit visit) const override;
  void trace_picture() override;
  std::size_t picture_lines_skipped() const override { return picture_lines_skipped_; }
  void arrive_at_line() override;
  bool is_like(const TracedLine& line, const TracedLine& other) const override {
    return line.in == other.in;
  }
  std::optional<std::size_t> first_call_in_tick(const Editable& function, const sim::World& world,
                                                Input input);
  void make_picture(sim::World& world) const;
  bool search_on(long long ticks, const Search& search);

  Play* scene_;
  const Editable* pictured_ = nullptr;
  Draw draw_;
  std::size_t picture_lines_skipped_ = 0;
};

}  // namespace shmup::course
