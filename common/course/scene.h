// One chapter's plain structs, gathered into the value that its view draws.
#pragma once

#include <memory>

#include "common/course/code/running_code.h"
#include "common/sim/input.h"
#include "common/sim/remote.h"

namespace shmup::course {

struct NoRules {};

// A chapter may derive from it, to keep what only its lesson needs.
template <class SettingsType, class StateType, class RulesType = NoRules>
struct Scene {
  using Settings = SettingsType;
  using State = StateType;
  using Rules = RulesType;

  Settings settings;
  State state;
  // For a chapter of release 0.1, whose logic calls its replaceable functions through these.
  std::shared_ptr<const Rules> rules = std::make_shared<const Rules>();
  sim::Remotes files;  // the learner's files and typed loops that are running
  // The taught functions, with a classic bug or the learner's own code in place.
  RunningCode code;

  // Returns `work()`, which may run several times. For views that call `code` hundreds of times.
  template <class Work>
  auto together(const Work& work) const {
    return sim::together(files, work);
  }
};

// For a scene that is nothing but its logic's `start` and `update`.
template <auto Start, class AnyScene>
void starts_with(AnyScene& scene) {
  scene.state = scene.code.template call<Start>(scene.settings);
}

template <auto Update, class AnyScene>
void ticks_with(AnyScene& scene, Input input) {
  scene.code.template call<Update>(scene.state, scene.settings, input);
}

}  // namespace shmup::course
