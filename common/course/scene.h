// One chapter's plain structs, gathered into the value that its view draws.
#pragma once

#include <memory>

#include "common/sim/remote.h"

namespace shmup::course {

template <class SettingsType, class StateType, class RulesType>
struct Scene {
  using Settings = SettingsType;
  using State = StateType;
  using Rules = RulesType;

  Settings settings;
  State state;
  // The reference functions, unless a classic bug or the learner's own formula stands in.
  std::shared_ptr<const Rules> rules = std::make_shared<const Rules>();
  sim::Remotes files;  // those of the rules that are the learner's files or typed loops

  // Returns `work()`, which may run several times. For views that call a rule hundreds of times.
  template <class Work>
  auto together(const Work& work) const {
    return sim::together(files, work);
  }
};

}  // namespace shmup::course
