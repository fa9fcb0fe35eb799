// Windows has XAudio2. OpenAL Soft is LGPL, which does not suit a statically linked program.
#define NOBITMAP  // or mmreg.h would need what NOGDI leaves out
#include <mmdeviceapi.h>
#include <windows.h>
#include <xaudio2.h>

#include "common/sound/speaker.h"

namespace shmup::sound {
namespace {

// Wine's XAudio2 crashes if there is none.
bool has_loudspeaker() {
  IMMDeviceEnumerator* devices = nullptr;
  if (FAILED(CoCreateInstance(__uuidof(MMDeviceEnumerator), nullptr, CLSCTX_INPROC_SERVER,
                              IID_PPV_ARGS(&devices))))
    return false;
  IMMDevice* usual = nullptr;
  const bool found = SUCCEEDED(devices->GetDefaultAudioEndpoint(eRender, eConsole, &usual));
  if (found) usual->Release();
  devices->Release();
  return found;
}

class XAudioDevice final : public Device {
 public:
  XAudioDevice() : has_com_(SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED))) {}
  ~XAudioDevice() override {
    for (std::size_t voice = 0; voice < voice_count; ++voice) destroy(voice);
    if (master_ != nullptr) master_->DestroyVoice();
    if (engine_ != nullptr) engine_->Release();
    if (has_com_) CoUninitialize();
  }
  XAudioDevice(const XAudioDevice&) = delete;
  XAudioDevice& operator=(const XAudioDevice&) = delete;

  // The library is loaded here, so that the program starts without it.
  bool open() {
    static const HMODULE library =
        LoadLibraryExW(L"xaudio2_9.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    if (library == nullptr || !has_loudspeaker()) return false;
    const auto create = reinterpret_cast<decltype(&XAudio2Create)>(
        reinterpret_cast<void*>(GetProcAddress(library, "XAudio2Create")));
    return create != nullptr && SUCCEEDED(create(&engine_, 0, XAUDIO2_DEFAULT_PROCESSOR)) &&
           SUCCEEDED(engine_->CreateMasteringVoice(&master_));
  }

  void start(std::size_t voice, const Samples& samples, bool loops) override {
    // Only a voice that has been destroyed is sure to have stopped reading its samples.
    destroy(voice);
    Source& source = sources_[voice];
    source.samples = samples;
    constexpr WAVEFORMATEX format = {
        WAVE_FORMAT_PCM, 1, samples_per_second, 2 * samples_per_second, 2, 16, 0};
    if (FAILED(engine_->CreateSourceVoice(&source.voice, &format))) return;
    XAUDIO2_BUFFER buffer = {};
    buffer.Flags = XAUDIO2_END_OF_STREAM;
    buffer.AudioBytes = static_cast<UINT32>(samples.size() * sizeof(samples[0]));
    buffer.pAudioData = reinterpret_cast<const BYTE*>(source.samples.data());
    buffer.LoopCount = loops ? XAUDIO2_LOOP_INFINITE : 0;
    source.voice->SetVolume(source.gain);
    source.voice->SubmitSourceBuffer(&buffer);
    source.voice->Start();
  }

  void set_paused(std::size_t voice, bool paused) override {
    IXAudio2SourceVoice* const playing = sources_[voice].voice;
    if (playing == nullptr) return;
    if (paused) {
      playing->Stop();
    } else {
      playing->Start();
    }
  }

  void set_gain(std::size_t voice, double gain) override {
    Source& source = sources_[voice];
    source.gain = static_cast<float>(gain);
    if (source.voice != nullptr) source.voice->SetVolume(source.gain);
  }

 private:
  struct Source {
    IXAudio2SourceVoice* voice = nullptr;
    Samples samples;
    float gain = 0;
  };

  void destroy(std::size_t voice) {
    if (sources_[voice].voice != nullptr) sources_[voice].voice->DestroyVoice();
    sources_[voice].voice = nullptr;
  }

  bool has_com_;
  IXAudio2* engine_ = nullptr;
  IXAudio2MasteringVoice* master_ = nullptr;
  std::array<Source, voice_count> sources_;
};

}  // namespace

std::unique_ptr<Device> open_usual_device() {
  auto device = std::make_unique<XAudioDevice>();
  if (!device->open()) return nullptr;
  return device;
}

}  // namespace shmup::sound
