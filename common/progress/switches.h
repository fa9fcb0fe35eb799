// The on-or-off choices among the preferences.
#pragma once

#include <array>
#include <cstddef>

#include "common/progress/progress.h"

namespace shmup::progress {

enum class Switch { light_theme, reduced_motion, presenter };

constexpr std::array<const char*, 3> switch_keys = {"light_theme", "reduced_motion", "presenter"};

inline const char* key_of(Switch which) {
  return switch_keys[static_cast<std::size_t>(which)];
}

inline bool is_on(const Progress& progress, Switch which) {
  const auto saved = progress.preferences.find(key_of(which));
  return saved != progress.preferences.end() && saved->second == "on";
}

// Off is saved too, so that neither an import nor the system's setting overrules it.
inline void turn(Progress& progress, Switch which, bool on) {
  progress.preferences[key_of(which)] = on ? "on" : "off";
}

}  // namespace shmup::progress
