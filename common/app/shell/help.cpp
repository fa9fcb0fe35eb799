#include "common/app/shell/help.h"

#include <algorithm>

#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

// Each row is the strings "help.<row>.keys" and "help.<row>".
struct Group {
  const char* title;
  std::vector<std::string> rows;
};

double draw_group(ui::Ui& ui, const Group& group, Vec2 at, double room) {
  constexpr double keys_width = 150;
  constexpr ui::Font font = {ui::Face::sans, 14};
  ui::caption(ui, at, ui.tr(group.title));
  for (const std::string& row : group.rows) {
    const double keys_end = ui::Paragraph(ui, ui.tr("help." + row + ".keys"), font, keys_width - 10)
                                .draw(at, ui.theme.accent);
    const double text_end = ui::Paragraph(ui, ui.tr("help." + row), font, room - keys_width)
                                .draw({at.x + keys_width, at.y}, ui.theme.text);
    at.y = std::max(keys_end, text_end) + 4;
  }
  return at.y + 14;
}

}  // namespace

bool draw_help(ui::Ui& ui) {
  const std::vector<Group> groups = {
      {"help.playing", {"move", "fire", "fill", "leave"}},
      {"help.time", {"pause", "tick", "slow", "restart", "what_if"}},
      {"help.reading",
       {"step", "tall_code", "language", "text_size", "fullscreen", "menu", "help"}},
      {"help.controls", {"tab", "press", "adjust", "limits", "reset"}},
      {"help.teaching", {"scene", "presenter"}},
      {"help.game", {"marks", "pick", "replay"}},
      {"help.gamepad", {"pad_play", "pad_pause", "pad_step", "pad_leave", "pad_other"}},
  };
  const ui::Dialog dialog(ui, {980, 660}, ui.tr("help.title"));
  const Rect body = dialog.body();
  ui::ScrollArea scroll(ui, "help", body);
  const bool two_columns = body.w > 800;
  const double room = two_columns ? body.w / 2 - 36 : body.w - 40;
  Vec2 at = scroll.origin() + Vec2{18, 4};
  double bottom = 0;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (two_columns && i == 3) at = scroll.origin() + Vec2{body.w / 2 + 10, 4};
    at.y = draw_group(ui, groups[i], at, room);
    bottom = std::max(bottom, at.y);
  }
  scroll.reach({at.x, bottom - 14});
  return !dialog.closed();
}

}  // namespace shmup::app
