#include "common/sound/speaker.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <utility>

// A build that defines this brings its own open_usual_device.
#ifndef SHMUP_WITHOUT_OPENAL
#if __has_include(<AL/al.h>)
#include <AL/al.h>
#include <AL/alc.h>
#else
#include <al.h>
#include <alc.h>
#endif
#endif

#if defined(__EMSCRIPTEN__)
#include <emscripten.h>
#include <emscripten/html5.h>
// clang-format off
EM_JS(int, shmup_page_has_had_a_gesture, (), {
  return !navigator.userActivation || navigator.userActivation.hasBeenActive;
})
// Emscripten resumes its audio at the start of one touch, but Safari counts only the end of one.
EM_JS(void, shmup_resume_audio_at_touches, (), {
  addEventListener("touchend", () => {
    if (AL.currentCtx && !AL.paused) AL.currentCtx.audioCtx.resume();
  }, true);
})
// clang-format on
#elif defined(__linux__)
#include <dlfcn.h>
#endif

namespace shmup::sound {

#ifndef SHMUP_WITHOUT_OPENAL
namespace {

// A build that names the library does not link it, and so also starts where it is not installed.
#ifdef SHMUP_OPENAL_LIBRARY
void* openal_function(const char* name) {
  static void* const library = dlopen(SHMUP_OPENAL_LIBRARY, RTLD_LAZY);
  return library != nullptr ? dlsym(library, name) : nullptr;
}
#define SHMUP_AL(function) reinterpret_cast<decltype(&(function))>(openal_function(#function))
#else
#define SHMUP_AL(function) function
#endif

#if defined(__linux__) && !defined(__EMSCRIPTEN__)
// Having no device is no error, but OpenAL Soft and ALSA would print a page about it. The variable
// is set before main, while no other thread can be reading the environment.
[[maybe_unused]] const int openal_hushed = setenv("ALSOFT_LOGLEVEL", "0", 0);

void hush_alsa() {
  using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
  static void* const alsa = dlopen("libasound.so.2", RTLD_LAZY);
  void* const set_handler = alsa != nullptr ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr;
  if (set_handler == nullptr) return;
  struct Quiet {
    static void ignore(const char*, int, const char*, int, const char*, ...) {}
  };
  reinterpret_cast<int (*)(Handler)>(set_handler)(Quiet::ignore);
}
#else
void hush_alsa() {}
#endif

class OpenAlDevice final : public Device {
 public:
  OpenAlDevice(ALCdevice* device, ALCcontext* context) : device_(device), context_(context) {
    SHMUP_AL(alcMakeContextCurrent)(context_);
    SHMUP_AL(alGenSources)(voice_count, sources_.data());
    SHMUP_AL(alGenBuffers)(voice_count, buffers_.data());
  }
  ~OpenAlDevice() override {
    SHMUP_AL(alDeleteSources)(voice_count, sources_.data());
    SHMUP_AL(alDeleteBuffers)(voice_count, buffers_.data());
    SHMUP_AL(alcMakeContextCurrent)(nullptr);
    SHMUP_AL(alcDestroyContext)(context_);
    SHMUP_AL(alcCloseDevice)(device_);
  }
  OpenAlDevice(const OpenAlDevice&) = delete;
  OpenAlDevice& operator=(const OpenAlDevice&) = delete;

  void start(std::size_t voice, const Samples& samples, bool loops) override {
    if (std::exchange(asleep_, false)) call_extension("alcDeviceResumeSOFT");
    const ALuint source = sources_[voice];
    SHMUP_AL(alSourceStop)(source);
    SHMUP_AL(alSourcei)(source, AL_BUFFER, 0);
    SHMUP_AL(alBufferData)
    (buffers_[voice], AL_FORMAT_MONO16, samples.data(),
     static_cast<ALsizei>(samples.size() * sizeof(samples[0])), samples_per_second);
    SHMUP_AL(alSourcei)(source, AL_BUFFER, static_cast<ALint>(buffers_[voice]));
    SHMUP_AL(alSourcei)(source, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    SHMUP_AL(alSourcePlay)(source);
  }
  void set_paused(std::size_t voice, bool paused) override {
    (paused ? SHMUP_AL(alSourcePause) : SHMUP_AL(alSourcePlay))(sources_[voice]);
  }
  void set_gain(std::size_t voice, double gain) override {
    SHMUP_AL(alSourcef)(sources_[voice], AL_GAIN, static_cast<ALfloat>(gain));
  }
#ifdef __EMSCRIPTEN__
  // Closing would leave the browser's AudioContext running, and a new one may need a new gesture.
  bool sleep() override {
    return asleep_ = call_extension("alcDevicePauseSOFT");
  }
#endif

 private:
  bool call_extension(const char* name) {
    const auto function =
        reinterpret_cast<void (*)(ALCdevice*)>(SHMUP_AL(alcGetProcAddress)(device_, name));
    if (function != nullptr) function(device_);
    return function != nullptr;
  }

  ALCdevice* device_;
  ALCcontext* context_;
  std::array<ALuint, voice_count> sources_{};
  std::array<ALuint, voice_count> buffers_{};
  bool asleep_ = false;
};

}  // namespace

std::unique_ptr<Device> adopt_openal_device(void* device, const int* attributes) {
  if (device == nullptr) return nullptr;
  auto* const opened = static_cast<ALCdevice*>(device);
  if (ALCcontext* context = SHMUP_AL(alcCreateContext)(opened, attributes))
    return std::make_unique<OpenAlDevice>(opened, context);
  SHMUP_AL(alcCloseDevice)(opened);
  return nullptr;
}

std::unique_ptr<Device> open_usual_device() {
#ifdef SHMUP_OPENAL_LIBRARY
  if (SHMUP_AL(alcOpenDevice) == nullptr) return nullptr;
#endif
#ifdef __EMSCRIPTEN__
  shmup_resume_audio_at_touches();
#endif
  hush_alsa();
  return adopt_openal_device(SHMUP_AL(alcOpenDevice)(nullptr), nullptr);
}
#endif

namespace {

constexpr int milliseconds_between_rounds = 50;
constexpr double tune_outlasts_its_call = 0.5;  // seconds
// A sound that has waited longer than this for the device no longer belongs to the picture.
constexpr double longest_delay = 0.5;
// Within this, a second copy of a sound would only make the first louder.
constexpr double same_moment = 0.012;

double peak_of(const Samples& samples) {
  int peak = 0;
  for (const int sample : samples) peak = std::max(peak, std::abs(sample));
  return peak / 32768.0;
}

bool asks_for_sound(const Order& order) {
  return order.volume > 0 && (order.tune || !order.cues.empty());
}

double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

void Mixer::prepare(const Order& order, double now) {
  if (device_ || !asks_for_sound(order) || now < next_try_at_) return;
  device_ = open_();
  if (!device_) next_try_at_ = now + seconds_between_tries;
}

void Mixer::serve(const Order& order, double now) {
  prepare(order, now);
  awake_ = device_ && (awake_ || asks_for_sound(order));
  if (!awake_) return;

  // A voice must have its gain before it starts, and again once the new peaks are known.
  set_gains(order.volume, now);
  if (order.volume > 0) {
    for (const Cue& cue : order.cues) start(cue, now);
  }
  follow_tune(order.tune && order.volume > 0);
  set_gains(order.volume, now);

  if (tune_ == Tune::playing || tune_ == Tune::fading) silent_from_ = std::max(silent_from_, now);
  if (now < silent_from_ + seconds_until_sleep) return;
  if (!device_->sleep()) device_.reset();
  tune_ = Tune::stopped;
  awake_ = false;
}

void Mixer::start(const Cue& cue, double now) {
  const auto has_just_begun = [&](const Voice& voice) {
    return voice.cue == cue && now < voice.ends_at && now - voice.started_at < same_moment;
  };
  if (std::any_of(voices_.begin(), voices_.end(), has_just_begun)) return;
  const Effect* effect = std::get_if<Effect>(&cue);
  Samples tone;
  Samples& samples = effect != nullptr ? effects_[*effect] : tone;
  if (samples.empty()) samples = samples_of(cue);
  if (samples.empty()) return;
  // With none free, that is the one whose loss is least heard.
  const auto voice =
      std::min_element(voices_.begin(), voices_.end(),
                       [](const Voice& a, const Voice& b) { return a.ends_at < b.ends_at; });
  *voice = {cue, now, now + static_cast<double>(samples.size()) / samples_per_second,
            peak_of(samples)};
  silent_from_ = std::max(silent_from_, voice->ends_at);
  device_->start(static_cast<std::size_t>(voice - voices_.begin()), samples, false);
}

// Pausing in mid-note would click, so the tune first has a round with no gain.
void Mixer::follow_tune(bool wanted) {
  if (!wanted) {
    if (tune_ == Tune::fading) {
      device_->set_paused(tune_voice, true);
      tune_ = Tune::paused;
    }
    if (tune_ == Tune::playing) tune_ = Tune::fading;
    return;
  }
  if (tune_samples_.empty()) {
    tune_samples_ = tune_samples();
    tune_peak_ = peak_of(tune_samples_);
  }
  if (tune_ == Tune::stopped) device_->start(tune_voice, tune_samples_, true);
  if (tune_ == Tune::paused) device_->set_paused(tune_voice, false);
  tune_ = Tune::playing;
}

// Voices that could add up to more than a sample holds are all turned down.
void Mixer::set_gains(double volume, double now) {
  double peaks = tune_ == Tune::playing ? tune_peak_ : 0;
  for (const Voice& voice : voices_) peaks += voice.ends_at > now ? voice.peak : 0;
  // Loudness goes roughly with the square root of the gain.
  const double gain = std::min(volume * volume, 1 / std::max(peaks, 1.0));
  for (std::size_t voice = 0; voice < cue_voices; ++voice) device_->set_gain(voice, gain);
  device_->set_gain(tune_voice, tune_ == Tune::playing ? gain : 0);
}

// Runs the mixer away from the caller's frame: on a thread, or in a browser on a timer.
class Speaker::Worker {
 public:
  explicit Worker(OpenDevice open) : mixer_(std::move(open)) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  void play(const Cue& cue) {
    const std::lock_guard lock(mutex_);
    if (volume_ == 0 || !may_sound()) return;
    const auto same = [&](const Waiting& waiting) { return waiting.cue == cue; };
    std::erase_if(waiting_, same);
    if (waiting_.size() == cue_voices) waiting_.erase(waiting_.begin());
    waiting_.push_back({cue, steady_seconds()});
    wake();
  }

  void set_volume(double volume) {
    const std::lock_guard lock(mutex_);
    volume_ = volume > 0 ? std::min(volume, 1.0) : 0;
  }

  void set_tune(bool playing) {
    const std::lock_guard lock(mutex_);
    const double now = steady_seconds();
    playing = playing && volume_ > 0 && may_sound();
    tune_until_ = playing ? now + tune_outlasts_its_call : 0;
    if (playing && !busy_) wake();
  }

 private:
  struct Waiting {
    Cue cue;
    double since;
  };

  Order order_at(double now) const {
    Order order = {.cues = {}, .tune = now < tune_until_, .volume = volume_};
    for (const Waiting& waiting : waiting_) {
      if (now - waiting.since < longest_delay) order.cues.push_back(waiting.cue);
    }
    return order;
  }

  // The lock is never held while the mixer works.
  void serve_a_round(std::unique_lock<std::mutex>& lock) {
    Order order = order_at(steady_seconds());
    lock.unlock();
    mixer_.prepare(order, steady_seconds());
    lock.lock();
    order = order_at(steady_seconds());
    waiting_.clear();
    lock.unlock();
    mixer_.serve(order, steady_seconds());
    lock.lock();
    busy_ = mixer_.is_awake() || steady_seconds() < tune_until_ || !waiting_.empty();
  }

  Mixer mixer_;
  std::mutex mutex_;
  std::vector<Waiting> waiting_;
  double volume_ = 1;
  double tune_until_ = 0;
  bool busy_ = false;  // another round is coming

#ifdef __EMSCRIPTEN__
 public:
  ~Worker() {
    emscripten_clear_timeout(timer_);
  }

 private:
  // Before a gesture a browser would keep the sounds, and then play them all at once.
  static bool may_sound() {
    return shmup_page_has_had_a_gesture() != 0;
  }

  void wake() {
    serve_in(0);
  }

  void serve_in(int milliseconds) {
    busy_ = true;
    emscripten_clear_timeout(timer_);
    const auto serve = [](void* self) {
      Worker& worker = *static_cast<Worker*>(self);
      std::unique_lock lock(worker.mutex_);
      worker.serve_a_round(lock);
      if (worker.busy_) worker.serve_in(milliseconds_between_rounds);
    };
    timer_ = emscripten_set_timeout(serve, milliseconds, this);
  }

  decltype(emscripten_set_timeout(nullptr, 0, nullptr)) timer_ = 0;
#else
 public:
  ~Worker() {
    if (!thread_.joinable()) return;
    {
      const std::lock_guard lock(mutex_);
      ending_ = true;
    }
    woken_.notify_one();
    thread_.join();
  }

 private:
  static bool may_sound() {
    return true;
  }

  void wake() {
    busy_ = true;
    if (!thread_.joinable()) thread_ = std::thread([this] { serve_until_the_end(); });
    woken_.notify_one();
  }

  void serve_until_the_end() {
    std::unique_lock lock(mutex_);
    while (!ending_) {
      serve_a_round(lock);
      if (busy_) {
        woken_.wait_for(lock, std::chrono::milliseconds(milliseconds_between_rounds),
                        [this] { return ending_ || !waiting_.empty(); });
      } else {
        woken_.wait(lock, [this] { return ending_ || busy_; });
      }
    }
    // The thread that opened the device closes it.
    mixer_ = Mixer(nullptr);
  }

  std::condition_variable woken_;
  bool ending_ = false;
  std::thread thread_;
#endif
};

Speaker::Speaker(OpenDevice open) : worker_(std::make_unique<Worker>(std::move(open))) {}

Speaker::~Speaker() = default;

void Speaker::play(const Cue& cue) {
  worker_->play(cue);
}

void Speaker::set_volume(double volume) {
  worker_->set_volume(volume);
}

void Speaker::set_tune(bool playing) {
  worker_->set_tune(playing);
}

}  // namespace shmup::sound
