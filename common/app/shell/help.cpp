#include "common/app/shell/help.h"

#include <algorithm>

#include "common/ui/layout/split.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

// Each row is the strings "<row>.keys" and "<row>", after "help." or for a finger "gesture.".
struct Group {
  const char* title;
  std::vector<std::string> rows;
};

std::vector<Group> key_groups() {
  return {
      {"help.playing", {"move", "fire", "fill", "leave"}},
      {"help.time", {"pause", "tick", "slow", "restart", "what_if"}},
      {"help.reading",
       {"step", "tall_code", "language", "text_size", "fullscreen", "menu", "help"}},
      {"help.controls", {"tab", "press", "adjust", "limits", "reset"}},
      {"help.code", {"line", "names", "play"}},
      {"help.teaching", {"scene", "presenter"}},
      {"help.game", {"marks", "pick", "replay"}},
      {"help.gamepad", {"pad_play", "pad_pause", "pad_step", "pad_leave", "pad_other"}},
  };
}

std::vector<Group> gesture_groups() {
  return {
      {"gesture.scene", {"steer", "fire", "handle"}},
      {"help.reading", {"word", "scroll"}},
      {"sliders.title", {"slide", "number"}},
      {"help.time", {"scrub", "what_if"}},
      {"help.game", {"pick", "marks"}},
  };
}

double draw_group(ui::Ui& ui, const Group& group, Vec2 at, double room) {
  const bool stacked = ui.size_class() == ui::SizeClass::upright;
  const double keys_room = stacked ? room : ui.by_finger() ? 190 : 140;
  const double indent = stacked ? 0 : keys_room + 10;
  const ui::Font font = ui.on_phone() ? ui::fonts::control : ui::Font{ui::Face::sans, 14};
  ui::caption(ui, at, ui.tr(group.title));
  for (const std::string& row : group.rows) {
    const std::string key = (ui.by_finger() ? "gesture." : "help.") + row;
    const double keys_end =
        ui::Paragraph(ui, ui.tr(key + ".keys"), font, keys_room).draw(at, ui.theme.accent);
    const double text_end = ui::Paragraph(ui, ui.tr(key), font, room - indent)
                                .draw({at.x + indent, stacked ? keys_end : at.y}, ui.theme.text);
    at.y = std::max(keys_end, text_end) + (stacked ? 8 : 4);
  }
  return at.y + 14;
}

}  // namespace

bool draw_help(ui::Ui& ui) {
  constexpr std::size_t groups_on_the_left = 3;
  const std::vector<Group> groups = ui.by_finger() ? gesture_groups() : key_groups();
  const ui::Dialog dialog(ui, {980, ui.by_finger() ? 440.0 : 660.0}, ui.tr("help.title"));
  ui::ScrollArea scroll(ui, "help", dialog.body());
  const auto [left, right] = ui::split_columns(dialog.page(), 28, ui::at_least(0),
                                               ui.on_phone() ? ui::Need() : ui::at_least(0));
  Vec2 at = {left.x, scroll.origin().y + 4};
  double bottom = 0;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (!ui.on_phone() && i == groups_on_the_left) at = {right.x, scroll.origin().y + 4};
    at.y = draw_group(ui, groups[i], at, left.w);
    bottom = std::max(bottom, at.y);
  }
  scroll.reach({at.x, bottom - 14});
  scroll.hint_at_more(ui.theme.pane);
  return !dialog.closed();
}

}  // namespace shmup::app
