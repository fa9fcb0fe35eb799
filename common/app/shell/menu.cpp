#include "common/app/shell/menu.h"

#include <algorithm>
#include <string>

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

double shortcut_room(ui::Ui& ui, const MenuEntry& entry) {
  return entry.shortcut.empty() ? 12 : ui.paint.width(entry.shortcut, ui::fonts::small) + 28;
}

Vec2 menu_content_size(ui::Ui& ui, const MenuGroups& groups) {
  Vec2 size = {220, -menu_group_gap};
  for (const std::vector<MenuEntry>& group : groups) {
    size.y += menu_group_gap;
    for (const MenuEntry& entry : group) {
      size.x = std::max(size.x, tick_room + ui.paint.width(ui.tr(entry.key), ui::fonts::control) +
                                    shortcut_room(ui, entry) + 1);
      size.y += menu_row_height;
    }
  }
  return size;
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

bool menu_row(ui::Ui& ui, const MenuEntry& entry, Rect row, bool dragging) {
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
  const std::string label = ui.tr(entry.key);
  const double room = row.w - tick_room - shortcut_room(ui, entry);
  const ui::Colour greyed = ui.theme.muted.faded(0.6);
  ui.paint.text({row.x + tick_room, y}, label, ui.paint.fitted(label, ui::fonts::control, room),
                entry.enabled ? ui.theme.text : greyed);
  ui.paint.text({row.right() - 10, y}, entry.shortcut, ui::fonts::small,
                entry.enabled ? ui.theme.muted : greyed, ui::Align::right);
  return (touch.clicked && !dragging) || touch.entered || (touch.focused && ui.take(Key::pad_a));
}

const MenuEntry* menu_rows(ui::Ui& ui, const MenuGroups& groups, Rect view, double row_width) {
  ui::ScrollArea scroll(ui, "menu.rows", view, ui::Scrolling::by_focus);
  const bool dragging = scroll.follow_drag();
  const MenuEntry* chosen = nullptr;
  Vec2 at = scroll.origin();
  for (const std::vector<MenuEntry>& group : groups) {
    if (&group != &groups.front()) {
      ui.paint.fill({at.x + 6, at.y + 5, row_width - 12, 1}, ui.theme.line);
      at.y += menu_group_gap;
    }
    for (const MenuEntry& entry : group) {
      if (menu_row(ui, entry, {at.x, at.y, row_width, menu_row_height}, dragging)) chosen = &entry;
      at.y += menu_row_height;
    }
  }
  scroll.reach(at - Vec2{0, 1});
  scroll.hint_at_more(ui.theme.card);
  return chosen;
}

}  // namespace

MenuResult draw_menu(ui::Ui& ui, const MenuGroups& groups) {
  ui.enabled = true;
  ui.zone = ui::Zone::top_bar;
  const Rect screen = ui.screen();
  const Vec2 content = menu_content_size(ui, groups);
  const double top = top_bar_height - 6;
  const double height = std::min(content.y, screen.h - top - 8 - 2 * menu_margin);
  const double scrollbar = height < content.y ? 14 : 0;
  const double width = std::min(content.x + scrollbar, screen.w - 40);
  const Rect view = {screen.w - 10 - menu_margin - width, top + menu_margin, width, height};
  const Rect panel = view.grown(menu_margin);

  const ui::ScrollArea above_the_panes(ui, "menu", screen, ui::Scrolling::by_focus);
  ui.paint.fill(panel, ui.theme.card, ui::pane_rounding);
  ui.paint.outline(panel, ui.theme.line, 1, ui::pane_rounding);
  move_in_menu(ui, groups);
  const MenuEntry* chosen = menu_rows(ui, groups, view, width - scrollbar);
  const bool clicked_away =
      ui.touch("menu.away", screen, ui::Reach::mouse).clicked && !panel.contains(ui.mouse());
  return {chosen, chosen != nullptr || clicked_away || ui.take_once(Key::escape) ||
                      ui.take_once(Key::m) || ui.take(Key::pad_back)};
}

}  // namespace shmup::app
