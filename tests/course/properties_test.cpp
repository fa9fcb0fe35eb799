// Seeded properties that hold in every chapter.
#include <cmath>
#include <map>
#include <set>

#include "common/formula/typeset/working.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

void change_something(const course::Chapter& chapter, sim::Timeline& timeline, Random& random) {
  const auto index = random.next() % chapter.parameters.size();
  // A chapter's very largest counts are for the benchmark; here they would only be slow.
  sim::Parameter parameter = chapter.parameters[index];
  if (parameter.whole && parameter.unit.empty()) parameter.max = std::min(parameter.max, 1000.0);
  timeline.set(index, testing::any_value(parameter, random));
}

}  // namespace

TEST_CASE("the displayed formula equals the compiled function") {
  std::set<std::string> ids;
  for (const auto& chapter : testing::chapters_under_test()) {
    for (const course::Formula& taught : chapter->formulas) {
      CAPTURE(taught.id);
      CHECK(ids.insert(taught.id).second);
      const sim::Parameters limits = course::argument_limits(taught);
      Random random{11};
      for (int trial = 0; trial < 300; ++trial) {
        const double size = trial % 3 == 0 ? 6 : 700;
        std::vector<double> arguments;
        for (const sim::Parameter& limit : limits) {
          double value = random.real(std::max(limit.min, -size), size);
          if (limit.whole || trial % 2 == 0) value = std::ceil(value);
          arguments.push_back(value);
        }
        CAPTURE(arguments);
        const cpp::Outcome shown =
            formula::show_working(*taught.function, arguments, [](std::string_view name) {
              return std::string(name);
            }).outcome;
        REQUIRE_FALSE(shown.problem.has_value());
        REQUIRE(shown.value.as_double() == taught.compiled(arguments));
      }
    }
  }
}

TEST_CASE("any seek equals straight play, and every reading stays finite") {
  for (const auto& chapter : testing::chapters_under_test()) {
    CAPTURE(chapter->id);
    Random random{5};
    sim::Timeline timeline(course::starting_world(*chapter, chapter->lesson().steps.size() - 1));
    std::vector<std::vector<double>> straight = {testing::readings_of(timeline.main().world())};
    Input input;
    for (int tick = 0; tick < 1200; ++tick) {
      timeline.record(input = testing::vary(input, random));
      if (random.whole(0, 24) == 0) change_something(*chapter, timeline, random);
      straight.push_back(testing::readings_of(timeline.main().world()));
      double sum = 0;
      for (const double value : straight.back()) sum += value;
      if (!std::isfinite(sum)) FAIL("a reading is not finite at tick " << tick);
    }
    for (int trial = 0; trial < 25; ++trial) {
      timeline.seek(random.whole(0, 1200));
      timeline.catch_up();
      CAPTURE(timeline.tick());
      CHECK((timeline.tick() == 0 || timeline.main().previous_world() != nullptr));
      // Having arrived, it plays nothing again, so it cannot run out of time.
      CHECK(timeline.catch_up([] { return true; }));
      REQUIRE(testing::readings_of(timeline.main().world()) ==
              straight[static_cast<std::size_t>(timeline.tick())]);
    }
  }
}

TEST_CASE("every parameter is declared soundly") {
  for (const auto& chapter : testing::chapters_under_test()) {
    std::set<std::string> names;
    for (const sim::Parameter& parameter : chapter->parameters) {
      CAPTURE(chapter->id, parameter.key);
      CHECK(names.insert(parameter.key).second);
      CHECK(parameter.min < parameter.max);
      CHECK(parameter.accepts(parameter.initial));
      CHECK(parameter.accepts(parameter.snap((parameter.min + parameter.max) / 2)));
    }
    names = {"tick"};
    for (const course::Reading& reading : chapter->readings)
      CHECK(names.insert(reading.name).second);
  }
}

}  // namespace shmup
