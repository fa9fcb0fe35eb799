#include "common/app/shell/menu.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>

#include "common/ui/layout/split.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

using platform::Key;
using MenuGroups = std::vector<std::vector<MenuEntry>>;

constexpr double menu_row_height = 32;
constexpr double menu_group_gap = 11;
constexpr double menu_margin = 6;
constexpr double tick_room = 32;

std::string menu_id(const MenuEntry& entry) {
  return "menu:" + entry.key;
}

std::string shortcut_of(const ui::Ui& ui, const MenuEntry& entry) {
  return ui.by_finger() ? "" : entry.shortcut;
}

double shortcut_room(ui::Ui& ui, const MenuEntry& entry) {
  const std::string shortcut = shortcut_of(ui, entry);
  return shortcut.empty() ? 12 : ui.paint.width(shortcut, ui::fonts::small) + 28;
}

// An entry's label, and under it the reason why it is greyed.
struct MenuWords {
  MenuWords(ui::Ui& ui, const MenuEntry& entry, double row_width)
      : room(row_width - tick_room - shortcut_room(ui, entry)),
        label(ui, ui.tr(entry.key), ui::fonts::control, room),
        reason(ui, entry.enabled ? "" : ui.tr(entry.why_not), ui::fonts::small, room),
        height(label.height() + reason.height()),
        row_height(ui.target(std::max(menu_row_height, height + 6))) {}

  double room;
  ui::Paragraph label;
  ui::Paragraph reason;
  double height;
  double row_height;
};

double widest_menu_row(ui::Ui& ui, const MenuGroups& groups) {
  double widest = 220;
  for (const std::vector<MenuEntry>& group : groups) {
    for (const MenuEntry& entry : group) {
      const MenuWords words(ui, entry, INFINITY);
      widest = std::max(widest, tick_room + std::max(words.label.width(), words.reason.width()) +
                                    shortcut_room(ui, entry) + 1);
    }
  }
  return widest;
}

// Where each group begins, and the size of them all.
struct MenuPlan {
  std::vector<Vec2> corners;
  Vec2 size;
};

MenuPlan plan_menu(ui::Ui& ui, const MenuGroups& groups, double row_width, double columns) {
  std::vector<double> heights;
  for (const std::vector<MenuEntry>& group : groups) {
    double& height = heights.emplace_back(menu_group_gap);
    for (const MenuEntry& entry : group) height += MenuWords(ui, entry, row_width).row_height;
  }
  const double share = std::accumulate(heights.begin(), heights.end(), 0.0) / columns;
  MenuPlan plan;
  Vec2 at;
  double placed = 0;
  for (const double height : heights) {
    const double x = std::floor((placed + height / 2) / share) * row_width;
    if (x != at.x) at = {x, 0};
    plan.corners.push_back(at);
    at.y += height;
    placed += height;
    plan.size = {x + row_width, std::max(plan.size.y, at.y - menu_group_gap)};
  }
  return plan;
}

void move_in_menu(ui::Ui& ui, const MenuGroups& groups) {
  std::vector<std::string> ids;
  for (const std::vector<MenuEntry>& group : groups) {
    for (const MenuEntry& entry : group) {
      if (entry.enabled) ids.push_back(menu_id(entry));
    }
  }
  if (ids.empty()) return;
  const auto current = std::find(ids.begin(), ids.end(), ui.focus());
  if (ui.take(Key::down) || ui.take(Key::pad_down)) {
    ui.set_focus(current == ids.end() || current + 1 == ids.end() ? ids.front() : current[1]);
  } else if (ui.take(Key::up) || ui.take(Key::pad_up)) {
    ui.set_focus(current == ids.begin() ? ids.back() : current[-1]);
  } else if (ui.take(Key::home)) {
    ui.set_focus(ids.front());
  } else if (ui.take(Key::end)) {
    ui.set_focus(ids.back());
  }
}

// Moves `at.y` below itself.
bool menu_row(ui::Ui& ui, const MenuEntry& entry, Vec2& at, double width, bool dragging) {
  const MenuWords words(ui, entry, width);
  const Rect row = {at.x, at.y, width, words.row_height};
  at.y = row.bottom();
  const ui::Touch touch = entry.enabled ? ui.touch(menu_id(entry), row) : ui::Touch();
  if (touch.lively()) ui.paint.fill(row, ui.theme.button, 6);
  if (touch.hovered) ui.set_cursor(ui::Cursor::hand);
  const double y = row.centre().y;
  if (entry.ticked) {
    const Rect box = Rect::around({row.x + 16, y}, {15, 15});
    if (*entry.ticked) ui.paint.fill(box, ui.theme.primary, 4);
    if (*entry.ticked) ui::draw_icon(ui, ui::Icon::tick, box.centre(), 9, ui.theme.on_primary);
    ui.paint.outline(box, *entry.ticked ? ui.theme.accent : ui.theme.muted, 1, 4);
  }
  const ui::Colour greyed = ui.theme.muted.faded(0.6);
  const double x = row.x + tick_room;
  const double below =
      words.label.draw({x, y - words.height / 2}, entry.enabled ? ui.theme.text : ui.theme.muted);
  words.reason.draw({x, below}, ui.theme.muted.faded(0.8));
  ui.paint.text({row.right() - 10, y}, shortcut_of(ui, entry), ui::fonts::small,
                entry.enabled ? ui.theme.muted : greyed, ui::Align::right);
  return (touch.clicked && !dragging) || touch.entered || (touch.focused && ui.take(Key::pad_a));
}

const MenuEntry* menu_rows(ui::Ui& ui, const MenuGroups& groups, const MenuPlan& plan, Rect view,
                           double row_width) {
  ui::ScrollArea scroll(ui, "menu.rows", view, ui::Scrolling::by_focus);
  const bool dragging = scroll.follow_drag();
  const MenuEntry* chosen = nullptr;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    Vec2 at = scroll.origin() + plan.corners[i];
    if (plan.corners[i].y > 0)
      ui.paint.fill({at.x + 6, at.y - 6, row_width - 12, 1}, ui.theme.line);
    for (const MenuEntry& entry : groups[i]) {
      if (menu_row(ui, entry, at, row_width, dragging)) chosen = &entry;
    }
  }
  scroll.reach(scroll.origin() + Vec2{0, plan.size.y - 1});
  scroll.hint_at_more(ui.theme.card);
  return chosen;
}

}  // namespace

MenuResult draw_menu(ui::Ui& ui, const MenuGroups& groups) {
  ui.enabled = true;
  ui.zone = ui::Zone::top_bar;
  const Rect screen = ui.screen();
  constexpr double scrollbar = 14;
  Rect room = ui::inset(screen, 8 + menu_margin, 8 + menu_margin);
  ui::cut_top(room, top_bar_height - 14);
  const double row_width = std::min(widest_menu_row(ui, groups), room.w - scrollbar);
  const double most_columns = std::floor((room.w - scrollbar) / row_width);
  MenuPlan plan = plan_menu(ui, groups, row_width, 1);
  for (int columns = 2; plan.size.y > room.h && columns <= most_columns; ++columns) {
    plan = plan_menu(ui, groups, row_width, columns);
  }
  Rect view = ui::cut_right(room, plan.size.x + (plan.size.y > room.h ? scrollbar : 0));
  view.h = std::min(plan.size.y, view.h);
  const Rect panel = view.grown(menu_margin);

  const ui::ScrollArea above_the_panes(ui, "menu", screen, ui::Scrolling::by_focus);
  if (ui.on_phone()) ui.paint.fill(screen, ui.theme.window.faded(0.6));
  ui.paint.fill(panel, ui.theme.card, ui::pane_rounding);
  ui.paint.outline(panel, ui.theme.line, 1, ui::pane_rounding);
  move_in_menu(ui, groups);
  const MenuEntry* chosen = menu_rows(ui, groups, plan, view, row_width);
  const bool clicked_away =
      ui.touch("menu.away", screen, ui::Reach::mouse).clicked && !panel.contains(ui.mouse());
  return {chosen, chosen != nullptr || clicked_away || ui.take_once(Key::escape) ||
                      ui.take_once(Key::m) || ui.take(Key::pad_back)};
}

}  // namespace shmup::app
