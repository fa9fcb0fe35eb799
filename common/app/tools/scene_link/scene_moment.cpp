#include "common/app/tools/scene_link/scene_moment.h"

#include <algorithm>

#include "common/app/tools/scene_link/scene_link.h"

namespace shmup::app {
namespace {

Destination scene_from(const course::Play& play, const sim::World& start) {
  const course::Bug* bug = play.bug();
  const bool opens_paused = bug == nullptr && !play.directives().text("paused").empty();
  return {.chapter = &play.chapter(),
          .step = play.step_index(),
          .changes = changes_to_reach(
              start, play.chapter(), play.step_index(),
              bug != nullptr ? course::telling_values(*bug) : std::vector<sim::Assignment>()),
          .paused = play.paused() && !opens_paused,
          .bug = bug,
          .versions = play.code().overrides.versions};
}

// A slider that was moved before the first tick usually acts just like a starting value.
bool starts_the_same(const course::Play& play) {
  const sim::Run& run = play.timeline().main();
  if (run.first_tick() > 0) return !play.hands().edited_since_given;
  if (run.changes().empty()) return true;
  const std::unique_ptr<sim::World> moved = run.first_world().clone();
  for (const sim::Change& change : run.changes()) moved->set(change.parameter, change.value);
  const std::unique_ptr<sim::World> started = moved->clone();
  started->restart();
  for (std::size_t i = 0; i < moved->reading_count(); ++i) {
    if (moved->reading(i) != started->reading(i)) return false;
  }
  return true;
}

}  // namespace

// Setting one value may reset another, so whatever one pass leaves wrong is set again after it.
std::vector<sim::Assignment> changes_to_reach(const sim::World& wanted,
                                              const course::Chapter& chapter, std::size_t step,
                                              const std::vector<sim::Assignment>& first) {
  const std::unique_ptr<sim::World> world = course::starting_world(chapter, step, first);
  std::vector<sim::Assignment> changes;
  for (int pass = 0; pass < 2; ++pass) {
    for (std::size_t i = 0; i < chapter.parameters.size(); ++i) {
      if (world->value(i) == wanted.value(i)) continue;
      world->set(i, wanted.value(i));
      changes.push_back({chapter.parameters[i].key, wanted.value(i)});
    }
  }
  return changes;
}

Destination scene_of(const course::Play& play) {
  return scene_from(play, play.world());
}

SharedScene scene_to_share(const course::Play& play) {
  Destination scene = scene_of(play);
  if (!play.paused()) return {scene};
  const sim::Timeline& timeline = play.timeline();
  if (play.hands().as_demonstrated && static_cast<double>(timeline.tick()) <= most_ticks &&
      starts_the_same(play)) {
    scene.tick = timeline.tick();
    return {scene};
  }
  // The rest of the line, and a sentence around it, need room too.
  const std::optional<course::History> history = play.history();
  if (!history ||
      course::history_word(*history).size() + course::versions_word(scene.versions).size() >
          longest_scene_text - 8192)
    return {scene, false};
  scene = scene_from(play, timeline.main().first_world());
  scene.history = history;
  return {scene};
}

Destination scene_to_return_to(const course::Play& play) {
  if (play.staged()) {
    return {.chapter = &play.chapter(), .step = play.step_index(), .changes = play.own_values()};
  }
  Destination scene =
      play.watching() && !play.code().texts.empty() ? scene_of(play) : scene_to_share(play).scene;
  // The learner's own are saved, and must not come back as someone else's.
  if (!play.code().is_borrowed) scene.versions.clear();
  if (scene.history || scene.tick > 0) return scene;
  for (const sim::Assignment& starts_play : play.chapter().can.new_run)
    std::erase(scene.changes, starts_play);
  return scene;
}

}  // namespace shmup::app
