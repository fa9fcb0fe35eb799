// Plays sounds through OpenAL. Exported projects carry a copy, so it needs only that and synth.h.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <utility>

#include "common/sound/synth.h"

namespace shmup::sound {

constexpr std::size_t cue_voices = 8;  // how many cues can sound at once
constexpr std::size_t tune_voice = cue_voices;
constexpr std::size_t voice_count = cue_voices + 1;

// An open audio device.
class Device {
 public:
  virtual ~Device() = default;
  // In place of whatever that voice was playing.
  virtual void start(std::size_t voice, const Samples& samples, bool loops) = 0;
  virtual void set_paused(std::size_t voice, bool paused) = 0;
  virtual void set_gain(std::size_t voice, double gain) = 0;
  // Stops using the processor until the next `start`. False if it must be closed for that.
  virtual bool sleep() { return false; }
};

// Gives null if there is no device.
using OpenDevice = std::function<std::unique_ptr<Device>()>;
std::unique_ptr<Device> open_usual_device();
// Takes over an ALCdevice, and gives its context these attributes.
std::unique_ptr<Device> adopt_openal_device(void* device, const int* attributes);

// What has been asked of a speaker.
struct Order {
  Cues cues;
  bool tune = false;
  double volume = 1;  // from 0 to 1
};

// Gives each sound a voice, and has the device awake only while it is needed.
class Mixer {
 public:
  static constexpr double seconds_until_sleep = 3;
  static constexpr double seconds_between_tries = 5;

  explicit Mixer(OpenDevice open) : open_(std::move(open)) {}

  // Opens the device if the order needs it, which may take a while. `now` is in seconds.
  void prepare(const Order& order, double now);
  void serve(const Order& order, double now);
  // While it is, `serve` must be called several times a second.
  bool is_awake() const { return awake_; }

 private:
  struct Voice {
    Cue cue;
    double started_at = 0;
    double ends_at = 0;
    double peak = 0;  // from 0 to 1
  };
  enum class Tune { stopped, playing, fading, paused };

  void start(const Cue& cue, double now);
  void follow_tune(bool wanted);
  void set_gains(double volume, double now);

  OpenDevice open_;
  std::unique_ptr<Device> device_;
  std::array<Voice, cue_voices> voices_;
  std::map<Effect, Samples> effects_;
  Samples tune_samples_;
  double tune_peak_ = 0;
  Tune tune_ = Tune::stopped;
  bool awake_ = false;
  double silent_from_ = 0;
  double next_try_at_ = 0;
};

// No call waits for the device, which is opened at the first sound. With none, nothing happens.
class Speaker {
 public:
  explicit Speaker(OpenDevice open = open_usual_device);
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void play(const Cue& cue);
  // From 0 to 1, which it starts at. At 0 the device is left alone.
  void set_volume(double volume);
  // Call it every frame: the tune pauses when the calls stop, as they do in a hidden tab.
  void set_tune(bool playing);

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace shmup::sound
