#include "common/course/code/live_lines.h"

#include <algorithm>

#include "common/course/code/code_world.h"
#include "common/course/code/versions.h"
#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

using cpp::Moment;

// It is done on every frame, so a crowd's tick is followed only at its start.
constexpr std::size_t most_live_lines = 5000;
constexpr std::size_t most_past_lines = 200'000;
constexpr long long most_past_ticks = 600;

// A statement may take several lines, and each number goes beside the one that names it.
int line_naming(const lesson::Region& region, const TracedLine& line, std::string_view name) {
  for (int at = line.first_line; at < std::min(line.last_line, region.last); ++at) {
    const cpp::Tokens tokens = cpp::scan_code(region.line(at));
    if (std::any_of(tokens.begin(), tokens.end(), [&](const auto& word) { return word.is(name); }))
      return at;
  }
  return line.last_line;
}

// Follows every call of one function, and every pass of its loops.
class PassChooser {
 public:
  PassChooser(const Play& play, const Editable& function) : play_(&play), function_(&function) {}

  bool has_run() const { return !current_.empty() || !best_.empty(); }

  void add(const cpp::Inspector& now, const TracedLine& line) {
    const Moment& moment = *line.moment;
    // Once a loop's counter has moved on, it belongs to the next pass.
    if (moment.kind == Moment::Kind::calling || moment.moves_counter) return;
    const auto again = std::find_if(current_.begin(), current_.end(),
                                    [&](const Seen& seen) { return seen.line.moment == &moment; });
    if (again != current_.end()) end_pass(again);

    std::vector<LineNumber> numbers = numbers_named_at(now);
    if (!moment.name.empty() && !cpp::holds_no_value(now.moments_value()))
      numbers.insert(numbers.begin(), {moment.name, now.moments_value(), moment.type});
    Seen& seen = current_.emplace_back(Seen{line});
    for (const LineNumber& number : numbers) {
      if (play_->chapter().quantity(number.name) == nullptr) continue;
      seen.numbers.push_back(number);
      if (const std::optional<double> reading = reading_of(number.name))
        seen.agreement +=
            *reading == cpp::value_in(number.cell, number.type->number).as_double() ? 1 : -1;
    }
  }

  LiveLines best() {
    end_pass(current_.begin());
    const lesson::Region region =
        running_region(*function_, play_->code().overrides.versions, lesson::Language::en);
    LiveLines lines;
    for (const Seen& seen : best_) {
      for (const LineNumber& number : seen.numbers) {
        std::vector<LiveNumber>& beside = lines[line_naming(region, seen.line, number.name)];
        const auto same = std::find_if(beside.begin(), beside.end(), [&](const LiveNumber& one) {
          return one.name == number.name;
        });
        (same != beside.end() ? *same : beside.emplace_back()) = {
            std::string(number.name), cpp::text_of_number(number.cell, number.type)};
      }
    }
    return lines;
  }

 private:
  struct Seen {
    TracedLine line;
    std::vector<LineNumber> numbers;
    int agreement = 0;
  };

  // As recorded: measuring it now would call the machine from inside the machine.
  std::optional<double> reading_of(std::string_view name) const {
    const sim::Run& run = play_->timeline().main();
    if (const auto index = play_->chapter().reading_index(name))
      return run.reading_at(run.tick(), *index);
    return play_->chapter().measure(run.world(), name);
  }

  // What came before `first` still holds in the next pass.
  void end_pass(std::vector<Seen>::iterator first) {
    int agreement = 0;
    for (const Seen& seen : current_) agreement += seen.agreement;
    if (!current_.empty() && (best_.empty() || agreement > best_agreement_)) {
      best_ = current_;
      best_agreement_ = agreement;
    }
    current_.erase(first, current_.end());
  }

  const Play* play_;
  const Editable* function_;
  std::vector<Seen> current_;
  std::vector<Seen> best_;
  int best_agreement_ = 0;
};

// Watches a world's work, tick by tick, until each function has been seen to run.
class Lookout {
 public:
  Lookout(const Play& play, const std::vector<const Editable*>& functions) : play_(&play) {
    for (const Editable* function : functions)
      wanted_.emplace(function, PassChooser(play, *function));
  }

  bool wants_more() const { return !wanted_.empty(); }
  std::size_t lines_seen() const { return lines_seen_; }
  bool was_cut_short() const { return was_cut_short_; }
  std::map<const Editable*, SceneLines::Ran> found;

  // A drawing cannot be broken off.
  void watch(const sim::World& world, const std::function<void(sim::World&)>& work,
             bool to_its_end = false) {
    if (!wants_more()) return;
    const std::size_t most = lines_seen_ + most_live_lines;
    const auto visit = [&](const cpp::Inspector& now, const TracedLine& line) {
      if (const auto chooser = wanted_.find(line.in); chooser != wanted_.end())
        chooser->second.add(now, line);
      return ++lines_seen_ < most || to_its_end;
    };
    CodeWorld::of(world).observed(TaughtMoments(play_->chapter(), nullptr, visit), work);
    was_cut_short_ = was_cut_short_ || lines_seen_ >= most;
  }

  // Those that have run are put down to this tick, and not looked for again.
  void settle(long long tick) {
    for (auto& [function, chooser] : wanted_) {
      if (chooser.has_run()) found[function] = {chooser.best(), tick};
    }
    std::erase_if(wanted_, [&](const auto& entry) { return found.contains(entry.first); });
  }

  // A slider that was moved after the tick is given to that tick too, so that the panes agree.
  void watch_tick(long long tick, const sim::World& before, const sim::World& after) {
    watch(before, [&](sim::World& world) {
      for (std::size_t i = 0; i < world.parameters().size(); ++i) {
        if (world.value(i) != after.value(i)) world.set(i, after.value(i));
      }
      world.update(play_->timeline().recording().at(tick - 1));
    });
  }

 private:
  const Play* play_;
  std::map<const Editable*, PassChooser> wanted_;
  std::size_t lines_seen_ = 0;
  bool was_cut_short_ = false;
};

void restart(sim::World& world) {
  world.restart();
}

}  // namespace

LiveLines formula_lines(const Play& play, const Chapter& owner, const Formula& taught,
                        std::span<const double> arguments) {
  LiveLines lines;
  const std::string key = owner.id + "::" + taught.id;
  std::size_t count = 0;
  RunningCode code = CodeWorld::of(play.world()).code();
  code.observe(TaughtMoments(
      play.chapter(), nullptr, [&](const cpp::Inspector& now, const TracedLine& line) {
        const Moment& moment = *line.moment;
        if (line.depth == 0 && moment.kind == Moment::Kind::entered) {
          const lesson::Region region =
              running_region(*line.in, code.versions(), lesson::Language::en);
          for (const LineNumber& number : numbers_named_at(now)) {
            lines[line_naming(region, line, number.name)].push_back(
                {std::string(number.name), cpp::text_of_number(number.cell, number.type)});
          }
        } else if (line.depth == 0 && moment.type != nullptr &&
                   !cpp::holds_no_value(now.moments_value())) {
          lines[line.last_line] = {{"", LineNumber{"", now.moments_value(), moment.type}.text()}};
        }
        return ++count < most_live_lines;
      }));
  try {
    code.call_formula(key, taught.function->signature, arguments);
  } catch (const SeenEnough&) {  // NOLINT(bugprone-empty-catch): the lines so far are enough
  }
  return lines;
}

void SceneLines::follow(const Play& play, const std::vector<const Editable*>& functions,
                        bool at_rest, const std::function<void(const sim::World&)>& draw) {
  const sim::Run& run = play.timeline().main();
  const Occasion now = {functions, play.revision(), run.tick(), at_rest};
  const Occasion last = std::exchange(followed_, now);
  if (last == now) return;
  Lookout lookout(play, functions);
  lookout.watch(run.world(), [](sim::World& world) {
    for (std::size_t i = 0; i < world.reading_count(); ++i) world.reading(i);
  });
  if (now.tick == 0) lookout.watch(run.world(), restart);
  if (run.previous_world() != nullptr)
    lookout.watch_tick(now.tick, *run.previous_world(), run.world());
  lookout.settle(now.tick);
  // A second drawing is dear, so while it plays one that has shown nothing is not tried again.
  if (!lookout.was_cut_short() && (at_rest || last.functions != functions || drawing_calls_any_)) {
    const std::size_t found_before = lookout.found.size();
    lookout.watch(run.world(), draw, true);
    lookout.settle(now.tick);
    drawing_calls_any_ = lookout.found.size() > found_before;
  }

  const auto look_at = [&](long long tick, const sim::World& before, const sim::World& after) {
    lookout.watch_tick(tick, before, after);
    lookout.settle(tick);
    return !lookout.wants_more() || lookout.lines_seen() > most_past_lines ||
           tick < now.tick - most_past_ticks;
  };
  const bool searches = at_rest && lookout.wants_more() && !lookout.was_cut_short();
  if (searches && !play.timeline().search_back(run, now.tick - 1, look_at) &&
      run.first_tick() == 0) {
    lookout.watch(run.first_world(), restart);
    lookout.settle(0);
  }
  // While it plays, what was seen on earlier frames does as well.
  if (!at_rest && now.tick >= last.tick) lookout.found.merge(ran_);
  ran_ = std::move(lookout.found);
}

const SceneLines::Ran* SceneLines::of(const Editable* function) const {
  const auto found = ran_.find(function);
  return found == ran_.end() ? nullptr : &found->second;
}

}  // namespace shmup::course
