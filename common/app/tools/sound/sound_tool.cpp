// Hands each frame's sounds to the speaker, and has the menu's mute and volume.
#include "common/app/tools/sound/sound_tool.h"

#include <array>
#include <string>
#include <utility>

#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

constexpr const char* mute_preference = "sound.mute";
constexpr const char* lessons_preference = "sound.in_lessons";
constexpr const char* volume_preference = "sound.volume";

constexpr std::array<int, 5> volume_percents = {20, 40, 60, 80, 100};
constexpr std::size_t usual_volume = 3;

std::string sound_preference(const ToolContext& context, const char* key) {
  const auto& preferences = context.store.progress().preferences;
  const auto saved = preferences.find(key);
  return saved == preferences.end() ? "" : saved->second;
}

bool is_ticked(const ToolContext& context, const char* key) {
  return sound_preference(context, key) == "on";
}

std::size_t chosen_volume(const ToolContext& context) {
  const std::string saved = sound_preference(context, volume_preference);
  for (std::size_t i = 0; i < volume_percents.size(); ++i) {
    if (saved == std::to_string(volume_percents[i])) return i;
  }
  return usual_volume;
}

bool shows_a_lesson(const ToolContext& context) {
  return context.screen != nullptr && !context.screen->taken_over();
}

class SoundTool : public Tool {
 public:
  explicit SoundTool(sound::OpenDevice open) : speaker_(std::move(open)) {}

  std::vector<MenuEntry> entries(const ToolContext& context) override {
    const auto tick_box = [&](const char* key) {
      const bool on = is_ticked(context, key);
      const auto flip = [key, on](ToolContext& now) {
        now.store.progress().preferences[key] = on ? "off" : "on";
      };
      return MenuEntry{key, flip, true, on};
    };
    return {tick_box(mute_preference),
            tick_box(lessons_preference),
            {"sound.volume_menu", [this](ToolContext&) { choosing_volume_ = true; }}};
  }

  void draw(ToolContext& context) override {
    ui::Ui& ui = context.ui;
    const bool wants_sample = choosing_volume_ && draw_volumes(context);
    const bool silent = is_ticked(context, mute_preference) || context.window.hidden();
    speaker_.set_volume(silent ? 0 : volume_percents[chosen_volume(context)] / 100.0);
    if (wants_sample) speaker_.play(sound::Effect::pickup);

    const bool audible = !shows_a_lesson(context) || is_ticked(context, lessons_preference);
    for (const sound::Cue& cue : std::exchange(ui.sounds, {})) {
      if (audible) speaker_.play(cue);
    }
    speaker_.set_tune(std::exchange(ui.tune, false) && audible);
  }

  bool modal() const override { return choosing_volume_; }

 private:
  // True when one is chosen.
  bool draw_volumes(ToolContext& context) {
    ui::Ui& ui = context.ui;
    const ui::Dialog dialog(ui, {360, 124}, ui.tr("sound.volume"));
    choosing_volume_ = !dialog.closed();
    std::vector<std::string> labels;
    labels.reserve(volume_percents.size());
    for (const int percent : volume_percents) labels.push_back(std::to_string(percent) + "%");
    Vec2 at = dialog.page().top_left() + Vec2{0, 6};
    const bool muted = is_ticked(context, mute_preference);
    const auto chosen =
        ui::option_buttons(ui, "sound.volume", at, dialog.page().w, labels,
                           muted ? std::nullopt : std::optional(chosen_volume(context)));
    if (!chosen) return false;
    auto& preferences = context.store.progress().preferences;
    preferences[volume_preference] = std::to_string(volume_percents[*chosen]);
    preferences[mute_preference] = "off";
    return true;
  }

  sound::Speaker speaker_;
  bool choosing_volume_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_sound_tool_for(sound::OpenDevice open) {
  return std::make_unique<SoundTool>(std::move(open));
}

std::unique_ptr<Tool> make_sound_tool() {
  return make_sound_tool_for(sound::open_usual_device);
}

}  // namespace shmup::app
