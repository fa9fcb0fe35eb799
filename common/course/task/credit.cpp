#include "common/course/task/credit.h"

#include <algorithm>

#include "common/course/task/step_work.h"

namespace shmup::course {
namespace {

bool was_ever_moved(const Play& play, const std::string& key) {
  const std::size_t parameter = sim::index_of(play.chapter().parameters, key);
  const sim::Run& run = play.timeline().main();
  return run.first_world().value(parameter) != play.preset(parameter) ||
         std::any_of(run.changes().begin(), run.changes().end(),
                     [&](const sim::Change& change) { return change.parameter == parameter; });
}

// Whether any value that the solution has to change is one that the learner was given.
bool solution_was_given(const Goal& goal, const Play& play) {
  const auto is_a_change = [&](const sim::Assignment& value) {
    return value.value != play.preset(sim::index_of(play.chapter().parameters, value.key));
  };
  for (const sim::Assignment& given : play.hands().given) {
    for (const sim::Assignment& solving : goal.solving_values) {
      if (given.key == solving.key && is_a_change(given) && is_a_change(solving)) return true;
    }
  }
  return false;
}

}  // namespace

Goal::Goal(const Chapter& chapter, std::size_t step, const lesson::Task& task)
    : reached(chapter, task.directives.text("goal")), without(task.directives.words("without")) {
  const std::string target_text = task.directives.text("target");
  if (!target_text.empty()) target.emplace(chapter, target_text);
  const sim::Script solution = script_of(task);
  for (const sim::Cue& cue : solution.cues) solving_values.push_back(cue.assignment);
  // Some solutions hold a key only to show what their values do.
  needs_keys = !solution.holds.empty() && task.directives.text("demo_counts").empty() &&
               !reached.holds(*starting_world(chapter, step, solving_values));
}

const char* why_no_credit(const Goal& goal, const Play& play) {
  const Hands& hands = play.hands();
  if (play.staged()) return "credit.counterexample";
  if (hands.source == Hands::Source::replay) return "credit.replay";
  if (hands.source == Hands::Source::link) return "credit.link";
  if (play.code().is_borrowed && !play.code().overrides.versions.empty()) return "credit.code";
  if (goal.needs_keys) {
    if (hands.script_keys) return "credit.script";
    const auto moved = [&](const std::string& key) { return was_ever_moved(play, key); };
    const bool by_keys =
        hands.own_keys && std::none_of(goal.without.begin(), goal.without.end(), moved);
    return by_keys ? nullptr : "credit.keys";
  }
  const bool only_watched = !hands.given.empty() && !hands.edited_since_given && !hands.own_keys;
  if (only_watched || solution_was_given(goal, play)) return "credit.given";
  return hands.touched ? nullptr : "credit.untouched";
}

const char* why_no_high_score(const Play& play) {
  const Hands& hands = play.hands();
  if (hands.source != Hands::Source::here || hands.script_keys || !hands.own_keys)
    return "score.not_own";
  if (!play.code().overrides.versions.empty()) return "score.versions";
  const sim::Run& run = play.timeline().main();
  const sim::Parameters& parameters = play.chapter().parameters;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const bool slider = parameters[i].control != sim::Control::handle;
    if (slider && run.first_world().value(i) != parameters[i].initial) return "score.sliders";
  }
  return run.changes().empty() ? nullptr : "score.changed";
}

}  // namespace shmup::course
