// One chapter's plain structs, gathered into the value that its view draws.
#pragma once

#include <memory>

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
};

}  // namespace shmup::course
