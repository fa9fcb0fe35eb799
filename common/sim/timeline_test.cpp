#include "common/sim/timeline.h"

#include "common/math/random.h"
#include "common/sim/script.h"
#include "common/sim/tick_clock.h"
#include "common/text/message.h"
#include "tests/support/catch.h"

namespace shmup::sim {
namespace {

// Walks right at `speed` while the key is held. Dragging puts it somewhere else.
class Walker final : public World {
 public:
  explicit Walker(std::size_t bytes = 64) : bytes_(bytes) {}
  std::unique_ptr<World> clone() const override { return std::make_unique<Walker>(*this); }
  void restart() override { x_ = values_[1]; }
  void update(Input input) override { x_ += input.right ? values_[0] * direction_ : 0; }
  void use(const Overrides& overrides) override { direction_ = overrides.bug.empty() ? 1 : -1; }
  const Parameters& parameters() const override {
    static const Parameters list = {{"speed", 0, 9},
                                    {.key = "x", .max = 999, .control = Control::handle}};
    return list;
  }
  double value(std::size_t parameter) const override { return values_[parameter]; }
  std::size_t reading_count() const override { return 1; }
  double reading(std::size_t) const override { return x_; }
  std::size_t size_in_bytes() const override { return bytes_; }
  Pace pace() const override { return {}; }

 private:
  void store(std::size_t parameter, double new_value) override {
    values_[parameter] = new_value;
    if (parameter == 1) x_ = new_value;
  }

  std::vector<double> values_ = {1, 0};
  double x_ = 0;
  double direction_ = 1;
  std::size_t bytes_;
};

constexpr std::size_t speed = 0;
constexpr std::size_t place = 1;

void walk(Timeline& timeline, long long ticks) {
  while (ticks-- > 0) timeline.record({.right = true});
}

double x_at(Timeline& timeline, long long tick) {
  timeline.seek(tick);
  timeline.catch_up();
  return timeline.main().world().reading(0);
}

}  // namespace

TEST_CASE("a change applies from the current tick, and the recorded input carries on") {
  Timeline timeline(std::make_unique<Walker>());
  walk(timeline, 200);
  timeline.set(speed, 5);
  walk(timeline, 100);
  CHECK(x_at(timeline, 100) == 100);
  timeline.set(speed, 2);
  CHECK(x_at(timeline, 300) == 100 + 2 * 200);
  CHECK(x_at(timeline, 99) == 99);
  CHECK(timeline.main().world().value(speed) == 1);
  CHECK_THROWS_AS(timeline.set(speed, 10), BadInput);
  CHECK(x_at(timeline, 300) == 500);
}

TEST_CASE("new input in the past replaces the future") {
  Timeline timeline(std::make_unique<Walker>());
  walk(timeline, 200);
  timeline.set(speed, 5);
  timeline.seek(50);
  timeline.record({});
  CHECK(timeline.last_tick() == 51);
  walk(timeline, 200);
  CHECK(x_at(timeline, 251) == 250);
}

TEST_CASE("What if replays the input and drags under the new values, beside the old run") {
  Timeline timeline(std::make_unique<Walker>());
  walk(timeline, 100);
  timeline.set(place, 500);
  walk(timeline, 100);
  timeline.set(speed, 3);
  timeline.what_if();
  CHECK(timeline.tick() == 0);
  CHECK(x_at(timeline, 50) == 150);
  CHECK(timeline.ghost()->world().reading(0) == 50);
  CHECK(x_at(timeline, 200) == 800);
  CHECK(timeline.ghost()->world().reading(0) == 600);
}

TEST_CASE("a bug's twin gets the same input and changes") {
  Timeline timeline(std::make_unique<Walker>());
  walk(timeline, 10);
  timeline.compare_with(Overrides{.bug = "backwards"});
  timeline.set(speed, 2);
  walk(timeline, 10);
  CHECK(timeline.main().world().reading(0) == 30);
  CHECK(timeline.twin()->world().reading(0) == -30);
}

TEST_CASE("the last ten minutes stay in reach, and no more is kept") {
  Timeline timeline(std::make_unique<Walker>());
  walk(timeline, history_ticks + 5000);
  CHECK(timeline.last_tick() - timeline.first_tick() >= history_ticks);
  CHECK(timeline.recording().inputs.size() <= history_ticks + 60);
  CHECK(x_at(timeline, 5000) == 5000);
  CHECK(x_at(timeline, 0) == static_cast<double>(timeline.first_tick()));
}

TEST_CASE("a large state gets a shorter history, within the budget") {
  Timeline timeline(std::make_unique<Walker>(snapshot_budget / 10));
  walk(timeline, 6000);
  CHECK(timeline.main().snapshot_bytes() <= snapshot_budget);
  CHECK(timeline.first_tick() == 6000 - 9 * 60);
  timeline.what_if();
  CHECK(x_at(timeline, 6000) == 6000);
  CHECK(timeline.main().snapshot_bytes() + timeline.ghost()->snapshot_bytes() <= snapshot_budget);
}

TEST_CASE("a seek spread over many frames ends where straight play does, plots included") {
  Timeline timeline(std::make_unique<Walker>());
  walk(timeline, 3000);
  Random random{3};
  for (int trial = 0; trial < 60; ++trial) {
    if (trial % 10 == 0) timeline.use({});
    timeline.seek(random.whole(0, 3000));
    const auto out_of_time = [&] { return random.whole(0, 40) == 0; };
    // Some seeks are abandoned half way, as when the scrubber moves on.
    if (trial % 3 == 0 && !timeline.catch_up(out_of_time)) continue;
    while (!timeline.catch_up(out_of_time)) {
    }
    const Run& run = timeline.main();
    REQUIRE(run.tick() == timeline.tick());
    REQUIRE(run.history_start() == std::max(0LL, run.tick() - Pace{}.plotted_ticks));
    for (long long tick = run.history_start(); tick <= run.tick(); tick += 7) {
      REQUIRE(run.reading_at(tick, 0) == static_cast<double>(tick));
    }
  }
}

TEST_CASE("a minute is 3600 ticks on any display, and a stall is not made up") {
  for (const int hertz : {30, 60, 144}) {
    TickClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 60 * hertz; ++frame) ticks += clock.ticks_in(1.0 / hertz);
    CHECK(ticks == 3600);
  }
  CHECK(TickClock().ticks_in(30) == 15);
}

TEST_CASE("a script holds, loops and cues") {
  const Script script = parse_script("fire:0-90 up:10-11 speed=3@60 loop:100");
  CHECK(script.input_at(89).fire);
  CHECK_FALSE(script.input_at(90).fire);
  CHECK(script.input_at(110) == Input{.up = true, .fire = true});
  CHECK(script.cues.at(0).tick == 60);
  CHECK(script.length() == 91);
  CHECK_THROWS_AS(parse_hold("fire:1.5-3"), BadInput);
}

TEST_CASE("a drag snaps to a clean step inside the range") {
  const Parameter parameter{"speed", 0, 10, 0.1, 2};
  CHECK(parameter.snap(0.31) == 0.3);
  CHECK(parameter.snap(1e300) == 10);
  CHECK(Parameter{"t_ms", 0, 1e12}.snap(999999999987.2) == 999999999987);
  CHECK(parameter.snap(std::nan("")) == 2);
}

TEST_CASE("a replay that is spread over frames always has a present reading to plot") {
  Timeline timeline(std::make_unique<Walker>());
  walk(timeline, 1000);
  timeline.use({.bug = "backwards"});
  while (!timeline.catch_up([] { return true; })) {
    const Run& run = timeline.main();
    REQUIRE(run.history_start() <= run.tick());
    REQUIRE(run.reading_at(run.tick(), 0) == run.world().reading(0));
  }
  CHECK(timeline.main().history_start() == 1000 - Pace().plotted_ticks);
}

}  // namespace shmup::sim
