// The taught source in the machine, beside its compiled self.
#include <algorithm>
#include <cmath>

#include "common/course/replay.h"
#include "common/embedded/files.h"
#include "common/platform/files/test_support.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

// To the last bit, and a NaN is itself.
bool read_alike(const sim::World& one, const sim::World& other) {
  const std::vector<double> ours = testing::readings_of(one);
  const std::vector<double> theirs = testing::readings_of(other);
  return one.mark() == other.mark() &&
         std::equal(ours.begin(), ours.end(), theirs.begin(),
                    [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); });
}

std::unique_ptr<sim::World> restarted_with(const sim::World& world, const sim::Overrides& code) {
  std::unique_ptr<sim::World> copy = world.clone();
  copy->use(code);
  copy->restart();
  return copy;
}

}  // namespace

TEST_CASE("every step plays in the machine as it does compiled, tick for tick") {
  Random random{15};
  for (const auto& chapter : testing::chapters_under_test()) {
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      const auto compiled = course::starting_world(*chapter, step);
      const auto interpreted = restarted_with(*compiled, {.all_in_machine = true});
      // A crowd's ticks are alike, and slow.
      const int ticks = compiled->size_in_bytes() > 100'000 ? 2 : 150;
      Input input;
      for (int tick = 0; tick < ticks; ++tick) {
        CAPTURE(chapter->id, step + 1, tick);
        REQUIRE(read_alike(*compiled, *interpreted));
        compiled->update(input = testing::vary(input, random));
        interpreted->update(input);
      }
      CHECK(interpreted->faults() == 0);
    }
  }
}

TEST_CASE("the recorded victory plays in the machine as it does compiled") {
  const course::Replay replay =
      course::decode_replay(testing::bytes_of(SHMUP_ROOT "/tests/data/victory_v1.json"));
  const course::Chapter& game = course::find_chapter(catalog(), "game");
  course::Play compiled(game, 0);
  course::Play interpreted(game, 0);
  compiled.load(replay, {});
  interpreted.load(replay, {.all_in_machine = true});
  compiled.catch_up();
  interpreted.catch_up();
  while (compiled.timeline().tick() < compiled.timeline().last_tick()) {
    compiled.step_forward();
    interpreted.step_forward();
    if (!read_alike(compiled.world(), interpreted.world())) FAIL(compiled.timeline().tick());
  }
  CHECK(game.measure(interpreted.world(), "final_score").value() > 10'000);
  CHECK(interpreted.world().faults() == 0);
}

TEST_CASE("no classic bug stops the machine, where the reference would hide it") {
  Random random{16};
  for (const auto& chapter : testing::chapters_under_test()) {
    for (const course::Bug& bug : chapter->bugs) {
      CAPTURE(chapter->id, bug.id);
      const auto world = restarted_with(
          *course::starting_world(*chapter, 0, course::telling_values(bug)), {.bug = bug.id});
      Input input;
      for (int tick = 0; tick < 200; ++tick) {
        world->update(input = testing::vary(input, random));
        if (tick % 20 == 0) testing::readings_of(*world);
      }
      CHECK(world->faults() == 0);
    }
  }
}

TEST_CASE("no answer of a learner's formula stops the machine") {
  Random random{17};
  for (const auto& chapter : testing::chapters_under_test()) {
    const auto last = course::starting_world(*chapter, chapter->lesson().steps.size() - 1);
    const int ticks = last->size_in_bytes() > 100'000 ? 1 : 60;
    for (const course::Formula& taught : chapter->formulas) {
      for (const double answer : {0.0, 1e9, -1e9}) {
        CAPTURE(chapter->id, taught.id, answer);
        sim::Overrides code;
        code.formulas[taught.id] = [answer](std::span<const double>) { return answer; };
        const auto world = restarted_with(*last, code);
        Input input;
        for (int tick = 0; tick < ticks; ++tick)
          world->update(input = testing::vary(input, random));
        testing::readings_of(*world);
        CHECK(world->faults() == 0);
      }
    }
  }
}

TEST_CASE("no taught file has any of the app's plumbing") {
  for (const embedded::File& file : embedded::content_files()) {
    if (file.path.find("/logic") == std::string_view::npos) continue;
    for (const char* word : {"Rules", "std::function", "Scene", "template"}) {
      CAPTURE(file.path, word);
      CHECK(file.bytes.find(word) == std::string_view::npos);
    }
  }
}

}  // namespace shmup
