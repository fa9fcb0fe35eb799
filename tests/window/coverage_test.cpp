// The checker tries what the scenes and the game really send. Every step is played and drawn under
// seeded sliders and keys, while the learner's place is taken by a listener.
#include <algorithm>
#include <cmath>
#include <map>

#include "common/app/shell/app.h"
#include "common/app/shell/unseen_frame.h"
#include "common/platform/render/off_screen.h"
#include "common/ui/plots.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

using formula::Inputs;
using formula::Range;

// The span of each column of some rows, and a seeded sample of the rows.
struct Heard {
  void add(std::span<const double> row) {
    constexpr std::size_t most_kept = 300;
    spans.resize(row.size(), {HUGE_VAL, -HUGE_VAL});
    for (std::size_t i = 0; i < row.size(); ++i) {
      spans[i] = {std::min(spans[i].low, row[i]), std::max(spans[i].high, row[i])};
    }
    // Each play keeps its own few, so that one with a crowd does not drown the others.
    ++in_this_play;
    if ((in_this_play & (in_this_play - 1)) != 0) return;
    ++offered;
    const std::size_t place = sample.size() < most_kept ? sample.size() : random.next() % offered;
    if (place == sample.size() && place < most_kept) sample.emplace_back();
    if (place < most_kept) sample[place].assign(row.begin(), row.end());
  }

  std::vector<Range> spans;
  std::vector<Inputs> sample;
  std::size_t in_this_play = 0;
  std::size_t offered = 0;
  Random random;
};

using Hearing = std::map<std::string, Heard>;

// A loop's call is a few numbers and then lists of structs. Each part is heard by itself.
void hear_loop(Hearing& hearing, const std::string& id, std::span<const double> call) {
  const auto hear_list = [&](const char* name, std::span<const double> list, std::size_t fields) {
    const std::size_t length = list.size() / fields;
    hearing[id + " " + name + ".size()"].add(std::array{static_cast<double>(length)});
    for (; !list.empty(); list = list.subspan(fields))
      hearing[id + " " + name].add(list.first(fields));
  };
  if (id == "find_free_slot") {
    hear_list("shots", call, 3);
  } else if (id == "test_all_pairs") {
    const std::size_t enemy_numbers = 5 * static_cast<std::size_t>(call[0]);
    hear_list("enemies", call.subspan(1, enemy_numbers), 5);
    hear_list("bullets", call.subspan(1 + enemy_numbers), 5);
  } else if (id == "waves_due") {
    hearing[id + " now"].add(call.first(1));
    hear_list("waves", call.subspan(1), 4);
  } else {
    hearing[id + " arguments"].add(call);
  }
}

sim::Overrides formula_listeners(Hearing& hearing) {
  sim::Overrides listeners;
  for (const auto& chapter : catalog()) {
    for (const course::Formula& taught : chapter->formulas) {
      if (!taught.challenge) continue;
      listeners.formulas[taught.id] = [&heard = hearing[taught.id], &taught](auto arguments) {
        heard.add(arguments);
        return taught.compiled(arguments);
      };
    }
  }
  return listeners;
}

sim::Overrides loop_listeners(Hearing& hearing, const course::Chapter& played) {
  sim::Overrides listeners;
  for (const auto& chapter : catalog()) {
    for (const course::Loop& loop : chapter->loops) {
      if (!played.accepts(loop.id)) continue;
      listeners.files[loop.id] = std::make_shared<sim::Remote>(
          [&hearing, &loop](std::span<const double> call, sim::Numbers& result) {
            hear_loop(hearing, loop.id, call);
            loop.reference(call, result);
            return true;
          });
    }
  }
  return listeners;
}

// A slider also takes a typed value between its steps.
sim::Assignment any_setting(const sim::Parameter& parameter, Random& random) {
  const bool typed =
      parameter.control == sim::Control::slider && !parameter.whole && random.whole(0, 5) == 0;
  return {parameter.key, typed ? random.real(parameter.min, parameter.max)
                               : testing::any_value(parameter, random)};
}

void play_and_draw(ui::Ui& ui, course::Play& play, bool every_setting, int ticks, Random& random) {
  const course::Chapter& chapter = play.chapter();
  std::vector<const sim::Parameter*> movable;
  std::vector<sim::Assignment> settings;
  for (const sim::Parameter& parameter : chapter.parameters) {
    if (!every_setting && !play.directives().lists("sliders", parameter.key)) continue;
    movable.push_back(&parameter);
    settings.push_back(any_setting(parameter, random));
  }
  play.restart_with(settings);
  Input input;
  for (int tick = 0; tick < ticks; ++tick) {
    play.step_forward(input = testing::vary(input, random));
    if (movable.empty() || random.whole(0, 99) > 0) continue;
    play.set(any_setting(*movable[random.next() % movable.size()], random));
  }
  app::lay_out_unseen(ui, chapter, [&] {
    ui::Canvas canvas(ui, play, play.timeline().main(), {0, 0, 700, 350}, ui::Canvas::Role::full);
    chapter.draw(play.world(), canvas);
    ui::Plots plots(ui, play, Vec2(), 300);
    chapter.plot(play.world(), plots);
  });
  platform::discard_off_screen_frame();
}

Hearing hear_the_course() {
  platform::Window window({640, 360, true});
  progress::Store store;
  app::App app(catalog(), window, store, lesson::Language::en);
  app.draw({}, 0);
  Hearing hearing;
  Random random{12};
  for (const auto& chapter : catalog()) {
    // A tick of chapter 11 can move 100,000 bullets, and the game's enemies take long to come.
    const int ticks = chapter->id == "many_bullets" ? 2 : chapter->id == "game" ? 700 : 240;
    const sim::Overrides loops = loop_listeners(hearing, *chapter);
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      for (int round = 0; round < (loops.empty() ? 2 : 4); ++round) {
        course::Play play(*chapter, step);
        // Code is told apart by its texts.
        play.use({round < 2 ? formula_listeners(hearing) : loops, {{"all", "listeners"}}});
        for (auto& [id, heard] : hearing) heard.in_this_play = 0;
        play_and_draw(app.ui(), play, round % 2 == 1, ticks, random);
      }
    }
  }
  return hearing;
}

void check_spans(const Heard& sent, const Heard& tried) {
  REQUIRE(sent.spans.size() == tried.spans.size());
  for (std::size_t column = 0; column < sent.spans.size(); ++column) {
    CAPTURE(column);
    CHECK(sent.spans[column].low >= tried.spans[column].low);
    CHECK(sent.spans[column].high <= tried.spans[column].high);
  }
}

// A rule for fairness may leave out a tie, but never the inputs all round it.
bool is_fair_or_next_to_fair(const formula::Exercise& exercise, const Inputs& sent) {
  if (!exercise.fair || exercise.fair(sent)) return true;
  Random random;
  for (int go = 0; go < 20; ++go) {
    Inputs moved = sent;
    for (double& value : moved) value += random.real(-0.02, 0.02);
    if (exercise.fair(moved)) return true;
  }
  return false;
}

// It is wrong only from a call that was sent outwards, along one or two of the arguments.
formula::Answer mutant_beyond(const course::Formula& taught, const Inputs& sent, Random& random) {
  const std::array<std::size_t, 2> chosen = {random.next() % sent.size(),
                                             random.next() % sent.size()};
  return [&taught, sent, chosen](std::span<const double> inputs) -> cpp::Outcome {
    const bool beyond = std::all_of(chosen.begin(), chosen.end(), [&](std::size_t i) {
      const Range range = taught.challenge->exercise.ranges[i];
      return sent[i] > (range.low + range.high) / 2 ? inputs[i] >= sent[i] : inputs[i] <= sent[i];
    });
    const cpp::Type type = taught.function->signature.result;
    const double right = taught.compiled(inputs);
    return {cpp::make_value(type, !beyond                      ? right
                                  : type == cpp::Type::boolean ? 1 - right
                                                               : right + 3)};
  };
}

void check_formula(const course::Formula& taught, const Heard& sent) {
  Heard tried;
  REQUIRE(taught.checker
              ->check([&](std::span<const double> inputs) -> cpp::Outcome {
                tried.add(inputs);
                return {
                    cpp::make_value(taught.function->signature.result, taught.compiled(inputs))};
              })
              .passed);
  check_spans(sent, tried);
  Random random{7};
  for (std::size_t i = 0; i < sent.sample.size(); ++i) {
    const Inputs& call = sent.sample[i];
    CAPTURE(call);
    CHECK(is_fair_or_next_to_fair(taught.challenge->exercise, call));
    if (i % 8 == 0) CHECK_FALSE(taught.checker->check(mutant_beyond(taught, call, random)).passed);
  }
}

}  // namespace

TEST_CASE("the checker's inputs cover what every step and the game send") {
  const Hearing sent = hear_the_course();
  Hearing tried_on_loops;
  for (const auto& chapter : catalog()) {
    for (const course::Formula& taught : chapter->formulas) {
      CAPTURE(taught.id);
      if (taught.challenge) check_formula(taught, sent.at(taught.id));
    }
    for (const course::Loop& loop : chapter->loops) {
      for (const sim::Numbers& call : loop.cases()) hear_loop(tried_on_loops, loop.id, call);
    }
  }
  for (const auto& part : tried_on_loops) {
    CAPTURE(part.first);
    check_spans(sent.at(part.first), part.second);
  }
}

}  // namespace shmup
