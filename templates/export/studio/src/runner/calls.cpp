// The calls of shmup.h for keys, time, chance, sound and `watch`.
#define SHMUP_WITHOUT_FORMULAS
#include "runner/run.h"
#include "shmup.h"

namespace shmup {
namespace {

using runner::run;

bool is_down(const Input& input, Key key) {
  return (key == Key::left && input.left) || (key == Key::right && input.right) ||
         (key == Key::up && input.up) || (key == Key::down && input.down) ||
         (key == Key::fire && input.fire);
}

bool is_drawing() {
  return run().drawing != runner::Drawing::not_now;
}

void add_sound(const sound::Cue& cue) {
  constexpr std::size_t most_in_a_tick = 8;
  std::vector<sound::Cue>& sounds = run().sounds;
  const bool is_new = std::find(sounds.begin(), sounds.end(), cue) == sounds.end();
  if (is_new && sounds.size() < most_in_a_tick && !is_drawing()) sounds.push_back(cue);
}

}  // namespace

void play(Sound effect) {
  const int number = static_cast<int>(effect);
  if (number >= 0 && number < sound::effect_count) add_sound(static_cast<sound::Effect>(number));
}

void play_tone(double from_hz, double to_hz, double seconds, Wave wave, double volume) {
  const auto shape = static_cast<sound::Wave>(static_cast<unsigned>(wave) % 4);
  add_sound(sound::Tone{from_hz, to_hz, seconds, shape, volume});
}

void watch(const std::string& name, double value) {
  if (is_drawing()) return;
  for (runner::Watch& known : run().watches) {
    if (known.name != name) continue;
    known.value = value;
    return;
  }
  run().watches.push_back({name, value});
}

bool held(Key key) {
  return is_down(run().input, key);
}

bool pressed(Key key) {
  return is_down(run().input, key) && !is_down(run().last_input, key);
}

bool released(Key key) {
  return !is_down(run().input, key) && is_down(run().last_input, key) && !run().input.cancel;
}

int tick() {
  return run().tick;
}

double random_between(double low, double high) {
  return run().random.real(low, high);
}

int random_whole(int low, int high) {
  return run().random.whole(std::min(low, high), std::max(low, high));
}

}  // namespace shmup
