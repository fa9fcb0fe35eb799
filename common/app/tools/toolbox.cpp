#include "common/app/tools/toolbox.h"

#include <algorithm>
#include <utility>

#include "common/app/shell/menu.h"

namespace shmup::app {

Toolbox::Toolbox() {
  // Games and progress come before sprites, so that they have the first look at a dropped JSON
  // file.
  for (const auto make :
       {make_scene_tool, make_handout_tool, make_games_tool, make_view_tool, make_sound_tool,
        make_plain_lesson_tool, make_lesson_tool, make_progress_tool, make_sprite_tool,
        make_exercise_tool, make_export_tool}) {
    tools_.push_back(make());
  }
}

void Toolbox::open_menu(ui::Ui& ui) {
  menu_open_ = true;
  ui.set_focus("");
  ui.set_typing_in("");
}

bool Toolbox::covering() const {
  return menu_open_ ||
         std::any_of(tools_.begin(), tools_.end(), [](const auto& tool) { return tool->modal(); });
}

bool Toolbox::keep(ToolContext& context) {
  bool wants_frame = false;
  for (const auto& tool : tools_) {
    context.ui.notices.noting_refusal(tool->topic(),
                                      [&] { wants_frame = tool->keep(context) || wants_frame; });
  }
  return wants_frame;
}

bool Toolbox::take_file(ToolContext& context, const std::filesystem::path& path) {
  menu_open_ = false;
  context.ui.stay_awake(0.1);
  bool taken = false;
  for (const auto& tool : tools_) {
    const bool refused = !context.ui.notices.noting_refusal(
        tool->topic(), [&] { taken = tool->take_file(context, path); });
    if (taken || refused) return true;
  }
  return false;
}

void Toolbox::draw(ToolContext& context, const std::vector<MenuEntry>& last_group) {
  ui::Ui& ui = context.ui;
  const bool free = ui.enabled && !covering();
  bool dialog_shown = false;
  for (const auto& tool : tools_) {
    // A dropped file can open a second dialog, which then waits its turn.
    if (tool->modal() && std::exchange(dialog_shown, true)) continue;
    ui.enabled = free || tool->modal();
    ui.notices.noting_refusal(tool->topic(), [&] { tool->draw(context); });
  }
  if (!menu_open_) return;
  std::vector<std::vector<MenuEntry>> all = groups(context);
  if (!last_group.empty()) all.push_back(last_group);
  const MenuResult result = draw_menu(ui, all);
  if (result.chosen != nullptr) chosen_ = *result.chosen;
  menu_open_ = !result.closed;
  if (result.closed) ui.set_focus("");
}

void Toolbox::act(ToolContext& context) {
  if (const std::string key = std::exchange(context.ui.asked_for, {}); !key.empty()) {
    for (const std::vector<MenuEntry>& group : groups(context)) {
      for (const MenuEntry& entry : group) {
        if (entry.key == key && entry.enabled) chosen_ = entry;
      }
    }
  }
  if (!chosen_) return;
  context.ui.set_typing_in("");
  const MenuEntry chosen = *std::exchange(chosen_, std::nullopt);
  context.ui.notices.noting_refusal(chosen.topic, [&] { chosen.act(context); });
  context.ui.stay_awake(0.1);
}

std::vector<std::vector<MenuEntry>> Toolbox::groups(ToolContext& context) {
  std::vector<std::vector<MenuEntry>> all;
  for (const auto& tool : tools_) {
    context.ui.notices.noting_refusal(tool->topic(), [&] {
      for (MenuEntry& entry : all.emplace_back(tool->entries(context))) entry.topic = tool->topic();
    });
  }
  std::erase_if(all, [](const auto& group) { return group.empty(); });
  return all;
}

}  // namespace shmup::app
