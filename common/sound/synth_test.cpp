#include "common/sound/synth.h"

#include <cmath>
#include <set>

#include "common/sound/test_support.h"
#include "tests/support/catch.h"

namespace shmup::sound {
namespace {

using testing::between;
using testing::height_of;
using testing::pitch_of;

void check_is_clean(const Samples& samples) {
  REQUIRE(samples.size() > 100);
  CHECK(samples.front() == 0);
  CHECK(samples.back() == 0);
  CHECK(height_of(std::span(samples).first(10)) < 0.05);
  CHECK(height_of(std::span(samples).last(10)) < 0.01);
  CHECK(height_of(samples) > 0.05);
  CHECK(height_of(samples) < 0.7);
}

}  // namespace

TEST_CASE("a tone has its pitch, and twice the number is an octave higher") {
  const Wave wave = GENERATE(Wave::sine, Wave::square, Wave::saw);
  for (const double hz : {55, 110, 440, 880, 3520}) {
    CAPTURE(wave, hz);
    CHECK(pitch_of(samples_of(Tone{hz, hz, 1, wave})) == Approx(hz).margin(1.5));
  }
}

TEST_CASE("noise is higher for a higher number, and never repeats a cycle") {
  const Samples low = samples_of(Tone{441, 441, 1, Wave::noise});
  CHECK(pitch_of(low) == Approx(441).epsilon(0.15));
  CHECK(pitch_of(samples_of(Tone{1764, 1764, 1, Wave::noise})) == Approx(1764).epsilon(0.15));
  CHECK_FALSE(std::equal(&low[1000], &low[1100], &low[1100]));
}

TEST_CASE("a sweep takes the same time for each octave, up or down") {
  const Samples up = samples_of(Tone{500, 2000, 4});
  CHECK(pitch_of(between(up, 0, 0.1)) == Approx(500).epsilon(0.05));
  CHECK(pitch_of(between(up, 1.95, 2.05)) == Approx(1000).epsilon(0.02));
  CHECK(pitch_of(between(up, 3.9, 4)) == Approx(2000).epsilon(0.05));
  CHECK(pitch_of(between(samples_of(Tone{2000, 500, 4}), 3.9, 4)) == Approx(500).epsilon(0.05));
}

TEST_CASE("a tone has its length and its volume, and fades at both ends") {
  const Wave wave = GENERATE(Wave::sine, Wave::square, Wave::saw, Wave::noise);
  CAPTURE(wave);
  const Samples full = samples_of(Tone{3000, 3000, 0.5, wave, 1});
  CHECK(full.size() == samples_per_second / 2);
  check_is_clean(full);
  CHECK(height_of(samples_of(Tone{3000, 3000, 0.5, wave, 0.25})) ==
        Approx(height_of(full) / 4).epsilon(0.01));
}

TEST_CASE("a tone's wild numbers are forced into range") {
  const auto same = [](const Tone& a, const Tone& b) { return samples_of(a) == samples_of(b); };
  for (const double low : std::array<double, 4>{NAN, -HUGE_VAL, -5, 0}) {
    CAPTURE(low);
    CHECK(same({low, 440}, {lowest_hz, 440}));
    CHECK(same({440, low}, {440, lowest_hz}));
    CHECK(samples_of(Tone{.seconds = low}).empty());
    CHECK(samples_of(Tone{.volume = low}).empty());
  }
  for (const double high : {HUGE_VAL, 1e300, 1e5}) {
    CAPTURE(high);
    const Tone wild = {high, high, high, Wave::square, high};
    CHECK(same(wild, {highest_hz, highest_hz, longest_tone_seconds, Wave::square, 1}));
    check_is_clean(samples_of(wild));
  }
  CHECK(same({.wave = static_cast<Wave>(200)}, {.wave = Wave::sine}));
  for (const double tiny : {1e-300, 2e-5, 5e-5}) {
    CHECK(height_of(samples_of(Tone{.seconds = tiny})) == 0);
  }
}

TEST_CASE("the effects are short, clean and all different") {
  std::set<Samples> all;
  for (int effect = 0; effect < effect_count; ++effect) {
    CAPTURE(effect);
    const Samples samples = samples_of(static_cast<Effect>(effect));
    check_is_clean(samples);
    CHECK(samples.size() < 2UL * samples_per_second);
    all.insert(samples);
  }
  CHECK(all.size() == effect_count);
}

TEST_CASE("winning goes up and losing goes down") {
  const auto rise = [](Effect effect) {
    const Samples samples = samples_of(effect);
    return pitch_of(between(samples, 1, 1.2)) / pitch_of(between(samples, 0, 0.1));
  };
  CHECK(rise(Effect::win) > 2);
  CHECK(rise(Effect::lose) < 0.6);
}

TEST_CASE("the tune loops with no click and no gap, and stays below the effects") {
  const Samples tune = tune_samples();
  check_is_clean(tune);
  CHECK(height_of(tune) < height_of(samples_of(Effect::explosion)));
  const double seconds = static_cast<double>(tune.size()) / samples_per_second;
  CHECK(seconds == Approx(13.44));
  for (int quarter = 1; quarter <= seconds * 4; ++quarter) {
    CAPTURE(quarter);
    CHECK(height_of(between(tune, (quarter - 1) / 4.0, quarter / 4.0)) > 0.03);
  }
}

}  // namespace shmup::sound
