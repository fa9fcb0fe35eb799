// Works out the samples of every sound. Exported projects carry a copy, so it is standard C++ only.
#pragma once

#include <cstdint>
#include <vector>

#include "common/sound/cue.h"

namespace shmup::sound {

using Samples = std::vector<std::int16_t>;  // one channel

constexpr int samples_per_second = 44100;

// A Tone's numbers are forced into these.
constexpr double lowest_hz = 20;
constexpr double highest_hz = 8000;
constexpr double longest_tone_seconds = 4;

// It starts and ends at zero, so it never clicks. A tone with no length or no volume is empty.
Samples samples_of(const Cue& cue);
// Eight bars, whose end leads back to their start.
Samples tune_samples();

}  // namespace shmup::sound
