#include "common/ui/scene/scene_notes.h"

#include <cmath>

#include "common/ui/panes/timeline_bar.h"
#include "common/ui/workbench/versions_bar.h"

namespace shmup::ui {
namespace {

// What the learner's formula and the reference give for the scene as it stands.
SceneNote own_formula_note(const Ui& ui, const course::Study& study) {
  const std::string& id = study.formula()->id;
  const bool from_file = study.running_files().contains(id);
  // The last text that could be read is still running, but it must not be praised.
  if (!from_file && study.attempt().problem) return {ui.tr("scene.own_unfinished"), ui.theme.muted};
  const cpp::Function& reference = *study.formula()->function;
  const auto arguments = study.chapter().arguments(reference.signature, study.play().world());
  const cpp::Value expected = cpp::evaluate(reference, arguments).value;
  const cpp::Outcome got = study.own_answer(arguments);
  const bool same =
      !got.problem && std::abs(got.value.as_double() - expected.as_double()) <= formula::tolerance;
  const bool passed = from_file ? study.own_file(id)->passed : study.attempt().verdict.passed;
  const bool fine = same || (passed && study.formula()->challenge->exercise.leaves_open(
                                           arguments, expected.as_double(), got.value.as_double()));
  const std::string words = ui.tr(
      !fine    ? "scene.own_differs"
      : !same  ? "scene.own_either"
      : passed ? "scene.own_agrees"
               : "scene.own_agrees_here",
      {cpp::to_text(expected), got.problem ? ui.tr("write.no_value") : cpp::to_text(got.value)});
  return {words, !fine ? ui.theme.bad : passed ? ui.theme.good : ui.theme.muted};
}

// What has to be said about whose run this is; empty for nothing.
std::string whose_run(const Ui& ui, const course::Study& study) {
  const course::Play& play = study.play();
  if (play.watching()) {
    const std::size_t formulas = play.code().texts.size();
    const std::string words = ui.tr(play.hands().own_keys ? "replay.taken_over"
                                    : play.paused()       ? "replay.paused"
                                                          : "replay.watching");
    return formulas == 0 ? words : ui.tr("replay.with_formulas", {words, std::to_string(formulas)});
  }
  if (play.staged()) return ui.tr("scene.counterexample");
  // The chapter says so itself when a slider is visibly changed.
  const char* reason = course::why_no_high_score(play);
  const bool unsaid = reason != nullptr && reason != std::string_view("score.sliders") &&
                      play.hands().own_keys && !play.chapter().can.high_score.empty();
  return unsaid && (play.paused() || study.run_is_over()) ? ui.tr(reason) : "";
}

}  // namespace

std::vector<SceneNote> scene_notes(const Ui& ui, const course::Study& study) {
  const course::Play& play = study.play();
  const sim::Timeline& timeline = play.timeline();
  const Theme& theme = ui.theme;
  std::vector<SceneNote> notes;
  if (timeline.ghost() != nullptr)
    notes.push_back(
        {ui.tr(play.ghost_has_other_code() ? "scene.ghost_of_edit" : "scene.ghost"), theme.muted});
  if (const auto fault = course::fault_in(play.chapter(), play.world())) {
    notes.push_back({ui.tr(Message{"version.stopped", {}, {fault->described()}}), theme.bad});
    if (play.chapter().can.take_over && !play.paused())
      notes.push_back({ui.tr("version.pause_to_mend"), theme.muted});
  } else if (!play.code().overrides.versions.empty()) {
    notes.push_back({ui.tr(play.watching()           ? "scene.replays_code"
                           : play.code().is_borrowed ? "scene.others_code"
                                                     : "scene.own_version",
                           {names_of_versions(study)}),
                     theme.accent});
    if (!play.code().idle.empty())
      notes.push_back({ui.tr("scene.first_try_idle", {join(play.code().idle, ", ")}), theme.muted});
    if (!play.code().waiting.empty())
      notes.push_back(
          {ui.tr("scene.answer_waits", {join(play.code().waiting, ", ")}), theme.muted});
  }
  // A shorter way is over before it could be read.
  if (timeline.tick() - timeline.tick_reached() > 10LL * ticks_per_second) {
    notes.push_back({ui.tr("scene.catching_up", {std::to_string(timeline.tick_reached()),
                                                 std::to_string(timeline.tick())}),
                     theme.accent});
  }
  if (const std::string whose = whose_run(ui, study); !whose.empty())
    notes.push_back({whose, theme.accent});
  if (const course::Loop* loop = study.loop(); loop != nullptr && study.runs_mine(loop->id)) {
    const bool unfinished = study.writing_loop() && study.loop_attempt().problem;
    const Colour verdict = study.own_file(loop->id)->passed ? theme.good : theme.bad;
    notes.push_back({ui.tr(unfinished ? "scene.own_loop_unfinished" : "scene.own_loop", {loop->id}),
                     unfinished ? theme.muted : verdict});
  } else if (study.writing_loop() && study.loop_attempt().problem && play.bug() == nullptr) {
    notes.push_back({ui.tr("scene.reference_loop"), theme.muted});
  }
  if (study.using_own()) {
    notes.push_back(own_formula_note(ui, study));
  } else if (study.runs_a_failing_part()) {
    notes.push_back({ui.tr("parts.warning"), theme.bad});
  } else if (!study.parts().empty() && study.own_count() > 0) {
    notes.push_back({ui.tr("scene.own_parts", {std::to_string(study.own_count())}), theme.accent});
  }
  if (ui.view != View::picture && waits_to_start(ui, play))
    notes.push_back({ui.tr("view.waiting"), theme.accent});
  return notes;
}

std::string controls_hint(const Ui& ui, const course::Play& play) {
  const bool moves = play.directives().lists("controls", "move");
  const bool fires = play.directives().lists("controls", "fire");
  if (!moves && !fires) return "";
  const std::string words = ui.tr(!fires  ? "scene.keys_move"
                                  : moves ? "scene.keys_both"
                                          : "scene.keys_fire");
  if (play.demonstrating()) return ui.tr("scene.demo", {words});
  // A lesson may skip the title screen, and nobody would guess that a drag plays.
  return play.chapter().can.name_its_keys && !ui.by_finger() ? "" : words;
}

}  // namespace shmup::ui
