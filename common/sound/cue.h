// A sound that a tick asks for. Nothing is heard unless the tick is played forwards.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

namespace shmup::sound {

// In the order of shmup.h's Sound.
enum class Effect : std::uint8_t {
  shot,
  big_shot,
  enemy_shot,
  ring,
  hit,
  explosion,
  hurt,
  pickup,
  charge,
  warning,
  win,
  lose,
};
constexpr int effect_count = static_cast<int>(Effect::lose) + 1;

enum class Wave : std::uint8_t { sine, square, saw, noise };

// A learner's code may put any number in these.
struct Tone {
  double from_hz = 440;
  double to_hz = 440;
  double seconds = 0.2;
  Wave wave = Wave::sine;
  double volume = 0.5;  // from 0 to 1
  bool operator==(const Tone&) const = default;
};

using Cue = std::variant<Effect, Tone>;
using Cues = std::vector<Cue>;

}  // namespace shmup::sound
