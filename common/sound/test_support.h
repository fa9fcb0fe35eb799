// Measures samples, and stands in for a device.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <mutex>
#include <span>
#include <thread>

#include "common/sound/speaker.h"

namespace shmup::testing {

inline std::span<const std::int16_t> between(const sound::Samples& samples, double from_seconds,
                                             double to_seconds) {
  const auto index = [&](double seconds) {
    return std::min(samples.size(), static_cast<std::size_t>(seconds * sound::samples_per_second));
  };
  return std::span(samples).subspan(index(from_seconds), index(to_seconds) - index(from_seconds));
}

inline double pitch_of(std::span<const std::int16_t> samples) {
  int rises = 0;
  for (std::size_t i = 1; i < samples.size(); ++i) rises += samples[i - 1] < 0 && samples[i] >= 0;
  return 1.0 * rises * sound::samples_per_second / static_cast<double>(samples.size());
}

// From 0 to 1.
inline double height_of(std::span<const std::int16_t> samples) {
  int height = 0;
  for (const int sample : samples) height = std::max(height, std::abs(sample));
  return height / 32768.0;
}

// What devices have been told. A speaker's thread writes it.
class Listener {
 public:
  struct Heard {
    int opened = 0;
    int closed = 0;
    std::vector<sound::Samples> cues;
    int tunes = 0;
    double gain = 0;
  };

  sound::OpenDevice opener() {
    return [this] { return std::make_unique<Device>(*this); };
  }

  Heard heard() {
    const std::lock_guard lock(mutex_);
    return heard_;
  }

  bool has_heard(const sound::Cue& cue) {
    const std::vector<sound::Samples> cues = heard().cues;
    return std::find(cues.begin(), cues.end(), sound::samples_of(cue)) != cues.end();
  }

  // On a busy machine a sound may come too late and be dropped, so it is asked for again.
  bool repeat_until(const std::function<void()>& ask, const sound::Cue& cue) {
    for (int tries = 0; tries < 1000 && !has_heard(cue); ++tries) {
      ask();
      std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    return has_heard(cue);
  }

 private:
  struct Device : sound::Device {
    explicit Device(Listener& to) : listener(to) {
      listener.note([](Heard& heard) { ++heard.opened; });
    }
    ~Device() override {
      listener.note([](Heard& heard) { ++heard.closed; });
    }
    void start(std::size_t /*voice*/, const sound::Samples& samples, bool loops) override {
      listener.note([&](Heard& heard) {
        if (loops) ++heard.tunes;
        if (!loops) heard.cues.push_back(samples);
      });
    }
    void set_paused(std::size_t /*voice*/, bool /*paused*/) override {}
    void set_gain(std::size_t voice, double gain) override {
      if (voice == 0) listener.note([&](Heard& heard) { heard.gain = gain; });
    }
    Listener& listener;
  };

  template <class Change>
  void note(const Change& change) {
    const std::lock_guard lock(mutex_);
    change(heard_);
  }

  std::mutex mutex_;
  Heard heard_;
};

}  // namespace shmup::testing
