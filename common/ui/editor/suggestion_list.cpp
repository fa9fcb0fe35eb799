#include "common/ui/editor/suggestion_list.h"

#include <algorithm>
#include <utility>

#include "common/ui/panes/listing.h"
#include "common/ui/widgets.h"

namespace shmup::ui {

void SuggestionList::open(const TextModel& model) {
  start_ = name_begun(model).begin;
  revision_.reset();
}

void SuggestionList::follow(const TextModel& model, const KnownNames& known) {
  if (start_ != name_begun(model).begin) close();
  if (!start_ || std::exchange(revision_, model.revision()) == model.revision()) return;
  shown_ = completions(model, known ? known(TextRange{0, *start_}.of(model.text()))
                                    : std::vector<cpp::Suggestion>());
  chosen_ = 0;
}

void SuggestionList::take_keys(Ui& ui, TextModel& model) {
  if (!is_open()) return;
  if (ui.take_even_if_typing(Key::escape)) return close();
  if (shown_.empty()) return;
  if (ui.take_even_if_typing(Key::down)) chosen_ = (chosen_ + 1) % shown_.size();
  if (ui.take_even_if_typing(Key::up)) chosen_ = (chosen_ + shown_.size() - 1) % shown_.size();
  if (!ui.take_even_if_typing(Key::enter)) return;
  complete(model, shown_[chosen_]);
  close();
}

void SuggestionList::draw(Ui& ui, TextModel& model, Rect caret) {
  constexpr std::size_t most_rows = 8;
  constexpr Font font = {Face::mono, 13};
  constexpr double padding = 4;
  const double row_height = ui.target(22);
  const Rect screen = ui.screen();
  const std::size_t rows = std::clamp<std::size_t>(shown_.size(), 1, most_rows);
  area_ = {0, caret.bottom() + 3, std::min(380.0, screen.w - 8),
           static_cast<double>(rows) * row_height + 2 * padding};
  area_.x = std::max(4.0, std::min(caret.x - 12, screen.w - area_.w - 4));
  if (area_.bottom() > screen.h) area_.y = std::max(0.0, caret.y - area_.h - 3);

  const Popup popup(ui, "suggestions", area_);
  Rect row = {area_.x + padding, area_.y + padding, area_.w - 2 * padding, row_height};
  if (shown_.empty())
    ui.paint.text({row.x + 8, row.centre().y}, ui.tr("edit.no_names"), fonts::small,
                  ui.theme.muted);
  const std::size_t first = std::max(chosen_ + 1, rows) - rows;
  for (std::size_t i = first; i < std::min(first + rows, shown_.size()); ++i, row.y += row.h) {
    const Touch touch = ui.touch("suggestion." + shown_[i].name, row, Reach::mouse);
    if (i == chosen_ || touch.hovered)
      ui.paint.fill(row, ui.theme.accent.faded(i == chosen_ ? 0.22 : 0.1), 4);
    const double end = draw_code_line(ui, {row.x + 8, row.centre().y}, shown_[i].name, font);
    ui.paint.text({end + (shown_[i].is_function ? 0 : 12), row.centre().y}, shown_[i].detail, font,
                  ui.theme.muted);
    if (!touch.clicked) continue;
    complete(model, shown_[i]);
    close();
  }
}

}  // namespace shmup::ui
