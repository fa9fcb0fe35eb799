#include "common/sound/synth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <numbers>

namespace shmup::sound {
namespace {

using Track = std::vector<float>;  // from -1 to 1

// A tone at full volume is this high, which leaves room for others beside it.
constexpr double full_tone_height = 0.6;
constexpr double fade_in_seconds = 0.004;
constexpr double fade_out_seconds = 0.03;

enum class Shape { held, plucked };

struct Note {
  double starts_at = 0;  // seconds
  Tone tone;
  Shape shape = Shape::plucked;
};

std::size_t samples_in(double seconds) {
  return static_cast<std::size_t>(std::lround(seconds * samples_per_second));
}

class Oscillator {
 public:
  explicit Oscillator(Wave wave) : wave_(wave) {}

  // `step` is the part of a cycle that one sample takes.
  double next(double step) {
    const double value = wave_ == Wave::noise ? next_noise(step) : height(step);
    phase_ += step;
    if (phase_ >= 1) phase_ -= 1;
    if (wave_ == Wave::sine) return value;
    // Dulling what lies above 3 kHz takes the harshness out.
    dulled_ += 0.35 * (value - dulled_);
    return dulled_;
  }

 private:
  // Square and saw are lower, because they sound louder than a sine of the same height.
  double height(double step) const {
    const double opposite = phase_ < 0.5 ? phase_ + 0.5 : phase_ - 0.5;
    if (wave_ == Wave::square)
      return 0.6 * ((phase_ < 0.5 ? 1 : -1) + rounding(phase_, step) - rounding(opposite, step));
    if (wave_ == Wave::saw) return 0.8 * (2 * opposite - 1 - rounding(opposite, step));
    return std::sin(2 * std::numbers::pi * phase_);
  }

  // A jump that falls between two samples would whistle out of tune, so it is spread over both.
  static double rounding(double phase, double step) {
    if (phase < step) return -(1 - phase / step) * (1 - phase / step);
    if (phase > 1 - step) return (1 - (1 - phase) / step) * (1 - (1 - phase) / step);
    return 0;
  }

  // Four random heights to a cycle cross zero as often as a wave of that pitch does.
  double next_noise(double step) {
    noise_due_ -= 4 * step;
    if (noise_due_ <= 0) {
      noise_due_ += 1;
      random_ = random_ * 1664525U + 1013904223U;
    }
    return static_cast<double>(random_ >> 16U) / 32768 - 1;
  }

  Wave wave_;
  double phase_ = 0;
  double dulled_ = 0;
  double noise_due_ = 0;
  std::uint32_t random_ = 1;
};

void add_note(Track& track, const Note& note) {
  const Tone& tone = note.tone;
  const std::size_t first = samples_in(note.starts_at);
  const std::size_t count = samples_in(tone.seconds);
  if (count < 2) return;
  track.resize(std::max(track.size(), first + count));

  const auto last = static_cast<double>(count - 1);
  const double fade_in = std::min(fade_in_seconds * samples_per_second, last / 2);
  const double fade_out = std::min(fade_out_seconds * samples_per_second, last / 2);
  // The ear hears ratios, so every octave of a sweep takes the same time.
  const double growth = std::pow(tone.to_hz / tone.from_hz, 1 / last);
  double step = tone.from_hz / samples_per_second;
  Oscillator oscillator(tone.wave);
  for (std::size_t i = 0; i < count; ++i) {
    const auto done = static_cast<double>(i);
    double level = std::min(1.0, std::min(done / fade_in, (last - done) / fade_out));
    if (note.shape == Shape::plucked) level *= 1 - done / last;
    track[first + i] +=
        static_cast<float>(oscillator.next(step) * level * tone.volume * full_tone_height);
    step *= growth;
  }
}

Samples rounded(const Track& track) {
  Samples samples(track.size());
  for (std::size_t i = 0; i < track.size(); ++i) {
    samples[i] = static_cast<std::int16_t>(std::clamp(track[i], -1.0F, 1.0F) * 32767);
  }
  return samples;
}

Samples samples_of_notes(const std::vector<Note>& notes) {
  Track track;
  for (const Note& note : notes) add_note(track, note);
  return rounded(track);
}

double within(double value, double low, double high) {
  return std::isnan(value) ? low : std::clamp(value, low, high);
}

Tone playable(const Tone& tone) {
  return {within(tone.from_hz, lowest_hz, highest_hz), within(tone.to_hz, lowest_hz, highest_hz),
          within(tone.seconds, 0, longest_tone_seconds),
          tone.wave <= Wave::noise ? tone.wave : Wave::sine, within(tone.volume, 0, 1)};
}

// Keys are numbered as in MIDI: 60 is middle C, and 69 the A of 440 Hz.
Tone key_tone(int key, double seconds, Wave wave, double volume) {
  const double hz = 440 * std::pow(2, (key - 69) / 12.0);
  return {hz, hz, seconds, wave, volume};
}

// One key after another; the last rings on.
std::vector<Note> run_of_keys(std::initializer_list<int> keys, double gap, double last_seconds,
                              Wave wave, double volume) {
  std::vector<Note> notes;
  for (const int key : keys) {
    const double starts_at = gap * static_cast<double>(notes.size());
    notes.push_back({starts_at, key_tone(key, gap * 1.5, wave, volume)});
  }
  notes.back().tone.seconds = last_seconds;
  return notes;
}

// Those that are heard many times a second are the softest.
std::vector<Note> notes_of(Effect effect) {
  using enum Wave;
  switch (effect) {
    case Effect::shot:
      return {{0, {1050, 420, 0.08, square, 0.25}}};
    case Effect::big_shot:
      return {{0, {700, 110, 0.32, saw, 0.5}}, {0, {170, 55, 0.3, sine, 0.4}}};
    case Effect::enemy_shot:
      return {{0, {520, 260, 0.1, sine, 0.25}}};
    case Effect::ring:
      return {{0, {330, 660, 0.22, sine, 0.25}}, {0.03, {495, 990, 0.22, sine, 0.15}}};
    case Effect::hit:
      return {{0, {1800, 900, 0.04, noise, 0.25}}, {0, {300, 200, 0.06, square, 0.25}}};
    case Effect::explosion:
      return {{0, {1100, 70, 0.45, noise, 0.55}}, {0, {120, 40, 0.3, sine, 0.35}}};
    case Effect::hurt:
      return {{0, {420, 210, 0.12, saw, 0.55}},
              {0.1, {310, 70, 0.35, saw, 0.55}},
              {0, {700, 120, 0.35, noise, 0.35}}};
    case Effect::pickup:
      return run_of_keys({79, 84, 88}, 0.05, 0.2, square, 0.35);
    case Effect::charge:
      return {{0, {330, 880, 0.16, sine, 0.3}, Shape::held}};
    case Effect::warning:
      return {{0, {392, 523, 0.24, square, 0.35}, Shape::held},
              {0.3, {392, 523, 0.24, square, 0.35}, Shape::held},
              {0.6, {392, 523, 0.24, square, 0.35}, Shape::held}};
    case Effect::win:
      return run_of_keys({67, 72, 76, 79, 76, 79, 84}, 0.11, 0.7, square, 0.5);
    case Effect::lose:
      return run_of_keys({67, 63, 62, 58, 55}, 0.2, 0.8, saw, 0.5);
  }
  return {};
}

struct Bar {
  int bass;
  std::array<int, 8> melody;  // in eighth notes; 0 holds the key before
};

// In D minor: Dm, B flat, F, C, then Dm, B flat, Gm, A.
constexpr std::array<Bar, 8> tune_bars = {{{50, {74, 0, 69, 74, 77, 0, 76, 74}},
                                           {46, {77, 0, 0, 74, 70, 0, 74, 77}},
                                           {53, {81, 0, 77, 72, 77, 0, 79, 81}},
                                           {48, {79, 0, 0, 76, 72, 0, 0, 0}},
                                           {50, {74, 0, 69, 74, 77, 0, 79, 81}},
                                           {46, {82, 0, 81, 77, 74, 0, 77, 0}},
                                           {43, {79, 0, 74, 70, 74, 79, 77, 74}},
                                           {45, {76, 0, 0, 73, 69, 0, 73, 76}}}};
constexpr double eighth_seconds = 0.21;

void add_bar(Track& track, const Bar& bar, double starts_at) {
  for (std::size_t i = 0; i < bar.melody.size(); ++i) {
    const double at = starts_at + eighth_seconds * static_cast<double>(i);
    std::size_t end = i + 1;
    while (end < bar.melody.size() && bar.melody[end] == 0) ++end;
    const double seconds = eighth_seconds * static_cast<double>(end - i);
    if (bar.melody[i] != 0)
      add_note(track, {at, key_tone(bar.melody[i], seconds, Wave::square, 0.2)});

    const bool on_the_beat = i % 2 == 0;
    const int bass = on_the_beat ? bar.bass : bar.bass + 7;
    add_note(track, {at, key_tone(bass, eighth_seconds * 0.9, Wave::saw, 0.2)});
    if (i % 4 == 0) add_note(track, {at, {130, 50, 0.1, Wave::sine, 0.2}});
    if (i % 4 == 2) add_note(track, {at, {3000, 1500, 0.06, Wave::noise, 0.1}});
  }
}

}  // namespace

Samples samples_of(const Cue& cue) {
  if (const Effect* effect = std::get_if<Effect>(&cue)) return samples_of_notes(notes_of(*effect));
  const Tone tone = playable(std::get<Tone>(cue));
  return tone.volume > 0 ? samples_of_notes({{0, tone, Shape::held}}) : Samples();
}

Samples tune_samples() {
  constexpr double bar_seconds = 8 * eighth_seconds;
  Track track(samples_in(bar_seconds * tune_bars.size()));
  for (std::size_t i = 0; i < tune_bars.size(); ++i) {
    add_bar(track, tune_bars[i], bar_seconds * static_cast<double>(i));
  }
  return rounded(track);
}

}  // namespace shmup::sound
