#include "common/course/code/live_lines.h"

#include <algorithm>
#include <set>

#include "common/course/code/code_world.h"
#include "common/course/code/versions.h"
#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

using cpp::Moment;

// It is done on every frame, so a crowd's tick is followed only at its start.
constexpr std::size_t most_live_lines = 3000;

// A statement may take several lines, and each number goes beside the one that names it.
int line_naming(const lesson::Region& region, const TracedLine& line, std::string_view name) {
  for (int at = line.first_line; at < std::min(line.last_line, region.last); ++at) {
    const cpp::Tokens tokens = cpp::scan_code(region.line(at));
    if (std::any_of(tokens.begin(), tokens.end(), [&](const auto& word) { return word.is(name); }))
      return at;
  }
  return line.last_line;
}

class CallChooser {
 public:
  CallChooser(const Play& play, const Editable& function) : play_(&play), function_(&function) {}

  void add(const cpp::Inspector& now, const TracedLine& line) {
    if (line.in != function_ || line.moment->kind == Moment::Kind::calling) return;
    if (line.moment->kind == Moment::Kind::entered && now.function() == function_->name) end_call();
    if (!current_.moments.insert(line.moment).second) return;
    std::vector<LineNumber> numbers = numbers_named_at(now);
    if (!line.moment->name.empty())
      numbers.insert(numbers.begin(), {line.moment->name, now.moments_value(), line.moment->type});
    for (const LineNumber& number : numbers) {
      if (play_->chapter().quantity(number.name) == nullptr || cpp::holds_no_value(number.cell))
        continue;
      const double value = cpp::value_in(number.cell, number.type->number).as_double();
      const std::optional<double> reading = reading_of(number.name);
      current_.disagreements += reading && *reading != value ? 1 : 0;
      current_.numbers.emplace_back(line, number);
    }
  }

  LiveLines best() {
    end_call();
    LiveLines lines;
    if (!best_) return lines;
    const lesson::Region region =
        running_region(*function_, play_->code().overrides.versions, lesson::Language::en);
    for (const auto& [line, number] : best_->numbers) {
      std::vector<LiveNumber>& beside = lines[line_naming(region, line, number.name)];
      const std::string name(number.name);
      if (std::none_of(beside.begin(), beside.end(), [&](auto& one) { return one.name == name; }))
        beside.push_back({name, cpp::text_of_number(number.cell, number.type)});
    }
    return lines;
  }

 private:
  struct Call {
    std::set<const Moment*> moments;
    std::vector<std::pair<TracedLine, LineNumber>> numbers;
    int disagreements = 0;
  };

  std::optional<double> reading_of(std::string_view name) {
    const auto [known, is_new] = readings_.try_emplace(name);
    if (is_new) known->second = play_->chapter().measure(play_->world(), name);
    return known->second;
  }

  void end_call() {
    if (!current_.moments.empty() && (!best_ || current_.disagreements < best_->disagreements))
      best_ = std::move(current_);
    current_ = {};
  }

  const Play* play_;
  const Editable* function_;
  std::map<std::string_view, std::optional<double>> readings_;
  Call current_;
  std::optional<Call> best_;
};

}  // namespace

LiveLines formula_lines(const Play& play, const Chapter& owner, const Formula& taught,
                        std::span<const double> arguments) {
  LiveLines lines;
  const std::string key = owner.id + "::" + taught.id;
  std::size_t count = 0;
  RunningCode code = CodeWorld::of(play.world()).code();
  code.observe(TaughtMoments(play.chapter(), [&](const cpp::Inspector& now,
                                                 const TracedLine& line) {
    const Moment& moment = *line.moment;
    if (line.depth == 0 && moment.kind == Moment::Kind::entered) {
      const lesson::Region region = running_region(*line.in, code.versions(), lesson::Language::en);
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

std::map<std::string, LiveLines> scene_lines(const Play& play,
                                             const std::vector<std::string>& keys) {
  std::map<std::string, CallChooser> choosers;
  for (const std::string& key : keys) {
    const Editable* const editable = play.chapter().taught->source().find(key);
    if (editable != nullptr && editable->defined.is_function)
      choosers.emplace(key, CallChooser(play, *editable));
  }
  if (choosers.empty()) return {};
  const auto observe = [&](const sim::World& world, const std::function<void(sim::World&)>& work) {
    std::size_t count = 0;
    const auto visit = [&](const cpp::Inspector& now, const TracedLine& line) {
      for (auto& [key, chooser] : choosers) chooser.add(now, line);
      return ++count < most_live_lines;
    };
    // The copy has the same module, which the numbers' names and types point into.
    CodeWorld::of(world).observed(TaughtMoments(play.chapter(), visit), work);
  };
  const sim::Run& run = play.timeline().main();
  observe(run.world(), [&](sim::World& world) {
    for (std::size_t i = 0; i < world.reading_count(); ++i) world.reading(i);
    if (run.tick() == 0) world.restart();
  });
  if (run.previous_world() != nullptr) {
    // A slider that has moved since then is given to that tick too, so that the panes agree.
    const std::unique_ptr<sim::World> before = run.previous_world()->clone();
    for (std::size_t i = 0; i < before->parameters().size(); ++i) {
      if (before->value(i) != run.world().value(i)) before->set(i, run.world().value(i));
    }
    observe(*before, [&](sim::World& world) {
      world.update(play.timeline().recording().at(run.tick() - 1));
    });
  }
  std::map<std::string, LiveLines> lines;
  for (auto& [key, chooser] : choosers) lines[key] = chooser.best();
  return lines;
}

}  // namespace shmup::course
