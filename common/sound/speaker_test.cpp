#include "common/sound/speaker.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#include <cmath>
#include <future>

#include "common/sound/test_support.h"
#include "tests/support/catch.h"

namespace shmup::sound {
namespace {

using testing::between;
using testing::height_of;
using testing::Listener;
using testing::pitch_of;

// A mixer on OpenAL's loopback device, where time passes only while samples are taken out.
struct Loopback {
  std::unique_ptr<Device> open() {
    constexpr std::array<ALCint, 9> attributes = {
        ALC_FORMAT_CHANNELS_SOFT, ALC_MONO_SOFT, ALC_FORMAT_TYPE_SOFT,
        ALC_FLOAT_SOFT,           ALC_FREQUENCY, samples_per_second,
        ALC_OUTPUT_LIMITER_SOFT,  ALC_FALSE,     0};
    device = alcLoopbackOpenDeviceSOFT(nullptr);
    return adopt_openal_device(device, attributes.data());
  }

  Samples hear(const Order& order, double seconds) {
    mixer.serve(order, now);
    REQUIRE(mixer.is_awake());
    now += seconds;
    std::vector<float> mixed(static_cast<std::size_t>(seconds * samples_per_second));
    alcRenderSamplesSOFT(device, mixed.data(), static_cast<ALCsizei>(mixed.size()));
    Samples samples;
    samples.reserve(mixed.size());
    for (const float value : mixed) {
      highest = std::max(highest, std::abs(value));
      samples.push_back(static_cast<std::int16_t>(std::clamp(value, -1.0F, 1.0F) * 32767));
    }
    return samples;
  }

  ALCdevice* device = nullptr;
  Mixer mixer{[this] { return open(); }};
  double now = 0;
  float highest = 0;
};

// 1 when one is the other at any volume, and near 0 when they are unrelated. OpenAL may lag a
// little.
double likeness(std::span<const std::int16_t> heard, std::span<const std::int16_t> made) {
  constexpr std::size_t most_lag = 64;
  const std::size_t count = std::min({heard.size(), made.size(), std::size_t{8000}}) - most_lag;
  double best = 0;
  for (std::size_t lag = 0; lag < most_lag; ++lag) {
    double both = 0;
    double first = 0;
    double second = 0;
    for (std::size_t i = 0; i < count; ++i) {
      both += 1.0 * heard[i + lag] * made[i];
      first += 1.0 * heard[i + lag] * heard[i + lag];
      second += 1.0 * made[i] * made[i];
    }
    best = std::max(best, both / std::sqrt(first * second + 1));
  }
  return best;
}

constexpr Tone test_tone = {660, 660, 0.5, Wave::sine, 1};

}  // namespace

TEST_CASE("OpenAL gives out a tone at its pitch, for its length") {
  const Samples heard = Loopback().hear({{test_tone}}, 1);
  CHECK(pitch_of(between(heard, 0, 0.5)) == Approx(660).margin(4));
  CHECK(height_of(between(heard, 0.4, 0.45)) > 0.3);
  CHECK(height_of(between(heard, 0.51, 1)) == 0);
}

TEST_CASE("OpenAL gives out each effect as it was made") {
  Loopback loopback;
  for (int number = 0; number < effect_count; ++number) {
    CAPTURE(number);
    const auto effect = static_cast<Effect>(number);
    CHECK(likeness(loopback.hear({{effect}}, 2), samples_of(effect)) > 0.99);
  }
}

TEST_CASE("the volume scales what comes out, and 0 silences what has begun") {
  const double full = height_of(Loopback().hear({{test_tone}}, 0.2));
  Loopback loopback;
  CHECK(height_of(loopback.hear({.cues = {test_tone}, .volume = 0.5}, 0.2)) ==
        Approx(full / 4).epsilon(0.02));
  CHECK(height_of(between(loopback.hear({.volume = 0}, 0.2), 0.05, 0.2)) == 0);
}

TEST_CASE("the same sound many times at once is played once") {
  CHECK(Loopback().hear({Cues(30, Effect::hit)}, 0.1) == Loopback().hear({{Effect::hit}}, 0.1));
  Listener listener;
  Mixer mixer(listener.opener());
  mixer.serve({{Effect::hit}}, 0);
  mixer.serve({{Effect::hit}}, 0.001);
  CHECK(listener.heard().cues.size() == 1);
  mixer.serve({{Effect::hit}}, 1.0 / 60);
  CHECK(listener.heard().cues.size() == 2);
}

TEST_CASE("more loud tones than there are voices do not clip") {
  Order order = {.tune = true};
  for (int i = 0; i < 20; ++i) order.cues.emplace_back(Tone{440, 440, 1 + i * 0.01, Wave::sine, 1});
  Loopback loopback;
  loopback.hear(order, 1);
  CHECK(loopback.highest > 0.5);
  CHECK(loopback.highest <= 1);
}

TEST_CASE("with every voice busy, a new sound takes the one that would end first") {
  Order order = {{Tone{2000, 2000, 1, Wave::sine, 0.1}}};
  for (std::size_t i = 1; i < cue_voices; ++i)
    order.cues.emplace_back(Tone{100, 100, 0.5 + 0.01 * static_cast<double>(i), Wave::sine, 0.1});
  Loopback loopback;
  loopback.hear(order, 0.1);
  const Samples heard = loopback.hear({{Tone{300, 300, 2, Wave::sine, 0.02}}}, 1.5);
  CHECK(pitch_of(between(heard, 0.6, 0.8)) == Approx(2000).margin(10));
  CHECK(pitch_of(between(heard, 1, 1.5)) == Approx(300).margin(4));
}

TEST_CASE("the tune pauses, goes on from there, and loops") {
  const Samples tune = tune_samples();
  Loopback loopback;
  CHECK(likeness(loopback.hear({.tune = true}, 1), tune) > 0.99);
  CHECK(height_of(between(loopback.hear({}, 0.5), 0.05, 0.5)) == 0);
  CHECK(height_of(loopback.hear({}, 1)) == 0);
  const Samples resumed = loopback.hear({.tune = true}, 14);
  CHECK(likeness(between(resumed, 0.5, 1), between(tune, 2, 3)) > 0.99);
  const auto rest_of_the_loop = tune.size() - samples_per_second * 3 / 2;
  CHECK(likeness(std::span(resumed).subspan(rest_of_the_loop), tune) > 0.99);
}

TEST_CASE("the device is open from the first sound until some time after the last") {
  Listener listener;
  Mixer mixer(listener.opener());
  mixer.serve({}, 0);
  mixer.serve({{Effect::shot}, true, 0}, 1);
  CHECK(listener.heard().opened == 0);

  mixer.serve({{Tone{.seconds = 4}}}, 10);
  mixer.serve({}, 13.9 + Mixer::seconds_until_sleep);
  CHECK(listener.heard().closed == 0);
  mixer.serve({}, 14.1 + Mixer::seconds_until_sleep);
  CHECK(listener.heard().closed == 1);
  CHECK_FALSE(mixer.is_awake());

  for (const double now : {20, 40}) mixer.serve({.tune = true}, now);
  CHECK(listener.heard().opened == 2);
  CHECK(listener.heard().closed == 1);
  for (const double now : {41, 42, 50}) mixer.serve({}, now);
  CHECK(listener.heard().closed == 2);
}

TEST_CASE("a missing device is looked for only now and then, and used once it is there") {
  Listener listener;
  int tries = 0;
  Mixer mixer([&] { return ++tries < 3 ? nullptr : listener.opener()(); });
  for (int tick = 0; tick < 9 * 60; ++tick) mixer.serve({{Effect::shot}, true}, tick / 60.0);
  CHECK(tries == 2);
  CHECK_FALSE(mixer.is_awake());
  mixer.serve({{Effect::shot}}, 11);
  CHECK(listener.heard().cues.size() == 1);
}

TEST_CASE("a speaker's caller does not wait for the device") {
  Listener listener;
  std::promise<void> opening;
  std::promise<void> may_open;
  {
    Speaker speaker([&] {
      opening.set_value();
      may_open.get_future().wait();
      return listener.opener()();
    });
    std::future<void> has_begun = opening.get_future();
    do {
      speaker.play(Effect::shot);
    } while (has_begun.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready);
    speaker.set_volume(0.5);
    speaker.set_tune(true);
    CHECK(listener.heard().opened == 0);
    may_open.set_value();
    CHECK(listener.repeat_until([&] { speaker.play(Effect::win); }, Effect::win));
    CHECK(listener.heard().gain == 0.25);
  }
  CHECK(listener.heard().closed == 1);
}

// CTest runs it where ALSA has no configuration, and fails it if either library prints.
TEST_CASE("with no device there is no sound, and no complaint", "[.no_device]") {
  CHECK(open_usual_device() == nullptr);
}

}  // namespace shmup::sound
