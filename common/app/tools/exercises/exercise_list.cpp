#include "common/app/tools/exercises/exercise_list.h"

#include <algorithm>

#include "common/platform/window/host.h"
#include "common/ui/panes/verdict.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

using exercise::Entry;

bool has_passed(const Entry& entry) {
  return entry.result && entry.result->kind == exercise::Result::Kind::passed;
}

bool draw_exercise_row(ui::Ui& ui, const Entry& entry, Rect row) {
  const ui::Touch touch = ui.touch("exercise." + entry.exercise.id, row);
  if (touch.hovered) ui.set_cursor(ui::Cursor::hand);
  ui.paint.fill(row, touch.lively() ? ui.theme.button_hover : ui.theme.card, 6);
  const Vec2 mark = {row.x + 18, row.centre().y};
  if (has_passed(entry)) {
    ui::draw_icon(ui, ui::Icon::tick, mark, 12, ui.theme.good);
  } else if (entry.result) {
    ui::draw_icon(ui, ui::Icon::cross, mark, 11, ui.theme.bad);
  } else {
    ui.paint.outline({mark.x - 5, mark.y - 5, 10, 10}, ui.theme.muted, 1.2, 5);
  }
  const bool stacked = ui.size_class() == ui::SizeClass::upright;
  const Rect name = ui.paint.text({row.x + 36, mark.y - (stacked ? 10 : 0)},
                                  entry.exercise.file_name, {ui::Face::mono, 13}, ui.theme.text);
  const std::string title = entry.state == Entry::State::missing
                                ? ui.tr("exercises.missing")
                                : entry.exercise.title(ui.tr.language);
  const double right = row.right() - 12;
  ui.paint.text(
      stacked ? Vec2{name.x, mark.y + 10} : Vec2{right, mark.y}, title,
      ui.paint.fitted(title, ui::note_font(ui), right - (stacked ? name.x : name.right() + 12)),
      touch.lively() ? ui.theme.text : ui.theme.muted,
      stacked ? ui::Align::left : ui::Align::right);
  return touch.pressed();
}

// Down one column and then the next, so that the chapters stay in order.
const exercise::Exercise* draw_exercise_rows(ui::Ui& ui, const std::vector<Entry>& entries,
                                             Vec2& at, double room) {
  const double pitch = ui.target(30) + 4;
  const std::size_t columns = ui.on_phone() ? 1 : 2;
  const std::size_t rows = (entries.size() + columns - 1) / columns;
  const double width = (room + 10) / static_cast<double>(columns);
  const auto passed = std::count_if(entries.begin(), entries.end(), has_passed);
  ui::caption(ui, at,
              ui.tr("exercises.passed", {std::to_string(passed), std::to_string(entries.size())}));
  const exercise::Exercise* chosen = nullptr;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::size_t column = i / rows;
    const Rect row = {at.x + width * static_cast<double>(column),
                      at.y + pitch * static_cast<double>(i % rows), width - 10, pitch - 4};
    if (draw_exercise_row(ui, entries[i], row)) chosen = &entries[i].exercise;
  }
  at.y += pitch * static_cast<double>(rows);
  return chosen;
}

bool draw_folder_row(ui::Ui& ui, const exercise::Workshop* workshop, Vec2& at, double room) {
  const std::string label = ui.tr(workshop != nullptr ? "exercises.change" : "exercises.make");
  const bool stacked = ui.size_class() == ui::SizeClass::upright;
  const double width = stacked ? room : ui::button_width(ui, label);
  const Rect button = {workshop != nullptr ? at.x + room - width : at.x, at.y, width,
                       ui.target(ui::button_height)};
  at.y = button.bottom();
  if (workshop != nullptr) {
    const ui::Paragraph path(ui, ui.tr("exercises.folder", {workshop->folder().string()}),
                             ui::note_font(ui), stacked ? room : room - width - 12);
    const double top =
        stacked ? at.y + 6 : button.y + std::max(0.0, (button.h - path.height()) / 2);
    at.y = std::max(at.y, path.draw({at.x, top}, ui.theme.accent));
  }
  at.y += 10;
  return ui::button(ui, "exercises.folder", button, label,
                    workshop != nullptr ? ui::Look::plain : ui::Look::primary);
}

}  // namespace

ListRequests draw_exercise_list(ui::Ui& ui, const exercise::Workshop* workshop,
                                const std::optional<Message>& trouble) {
  const ui::Dialog dialog(ui,
                          workshop != nullptr ? Vec2{940, 620} : Vec2{640, trouble ? 340.0 : 250.0},
                          ui.tr("exercises.title"));
  ListRequests requests = {dialog.closed()};
  ui::ScrollArea scroll(ui, "exercises", dialog.body());
  const double room = dialog.page().w;
  Vec2 at = {dialog.page().x, scroll.origin().y + 4};
  const char* about = platform::in_browser() ? "exercises.not_in_browser"
                      : workshop != nullptr  ? "exercises.how"
                                             : "exercises.about";
  at.y = ui::Paragraph(ui, ui.tr(about), ui::fonts::control, room).draw(at, ui.theme.text) + 10;
  // With no compiler the exercises still work.
  if (trouble && trouble->key == "exercise.no_compiler") {
    at.y =
        ui::Paragraph(ui, ui.tr(*trouble), ui::note_font(ui), room).draw(at, ui.theme.muted) + 10;
  } else if (trouble) {
    at.y = ui::draw_remark(ui, ui::Icon::cross, ui.theme.bad, ui.tr(*trouble), at, room) + 10;
  }
  if (!platform::in_browser()) requests.choose_folder = draw_folder_row(ui, workshop, at, room);
  if (workshop != nullptr) requests.open = draw_exercise_rows(ui, workshop->entries(), at, room);
  scroll.reach(at);
  scroll.hint_at_more(ui.theme.pane);
  return requests;
}

}  // namespace shmup::app
