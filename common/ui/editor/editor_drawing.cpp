// The half of Editor that paints.
#include <algorithm>

#include "common/ui/editor/editor.h"
#include "common/ui/panes/listing.h"
#include "common/ui/pixels.h"

namespace shmup::ui {

void draw_code_row(Ui& ui, Vec2 at, std::string_view text, const TextRow& row, Font font) {
  at.x += row.indent;
  if (row.commented) {
    ui.paint.text(at, row.range.of(text), font, ui.theme.muted);
  } else {
    draw_code_line(ui, at, row.range.of(text), font);
  }
}

void Editor::draw_rows(Ui& ui, Rect area, Vec2 origin, std::optional<TextRange> mistake) const {
  const Font font = editor_font(ui);
  const double height = editor_row_height(ui);
  const auto top_of = [&](std::size_t row) { return origin.y + static_cast<double>(row) * height; };
  const TextRange selection = has_keyboard(ui) ? model_.selection() : TextRange();
  const std::size_t mistake_row = mistake ? row_holding(rows_, mistake->begin, rows_.size()) : 0;
  const auto brackets = has_keyboard(ui) && is_code() && selection.empty()
                            ? brackets_at(model_.text(), model_.caret())
                            : std::nullopt;
  for (auto index = static_cast<std::size_t>(std::max(0.0, (area.y - origin.y) / height));
       index < rows_.size() && top_of(index) < area.bottom(); ++index) {
    const TextRow& row = rows_[index];
    const auto band = [&](TextRange range) {
      const double left = x_of(ui, row, range.begin);
      return Rect{origin.x + left, top_of(index), std::max(6.0, x_of(ui, row, range.end) - left),
                  height};
    };
    if (!selection.empty() && selection.begin <= row.range.end && selection.end > row.range.begin)
      ui.paint.fill(band(selection), ui.theme.primary.faded(ui.theme.is_light() ? 0.3 : 0.6));
    if (mistake && index >= mistake_row &&
        (index == mistake_row || mistake->end > row.range.begin)) {
      const Rect marked = band(*mistake);
      ui.paint.fill({marked.x, marked.bottom() - 2, marked.w, 2}, ui.theme.bad);
    }
    const auto holds = [&](std::size_t offset) {
      return row.range.begin <= offset && offset < row.range.end;
    };
    for (const std::size_t bracket : {brackets ? brackets->first : row.range.end,
                                      brackets ? brackets->second : row.range.end}) {
      if (holds(bracket))
        ui.paint.fill(band({bracket, bracket + 1}), ui.theme.accent.faded(0.3), 3);
    }
    if (pointed_number_ && holds(pointed_number_->begin))
      ui.paint.fill(band(*pointed_number_), ui.theme.number.faded(0.2), 3);
    const Vec2 at = {origin.x, top_of(index) + height / 2};
    if (is_code()) {
      draw_code_row(ui, at, model_.text(), row, font);
    } else {
      ui.paint.text(at + Vec2{row.indent, 0}, row.range.of(model_.text()), font, ui.theme.text);
    }
  }
  if (!has_keyboard(ui)) return;
  // It does not blink, so a window that waits for typing draws nothing.
  const Rect caret = {origin.x + x_of(ui, rows_[caret_row_], model_.caret()) - 1,
                      top_of(caret_row_) + 1, 2, height - 2};
  ui.paint.fill(caret, ui.theme.accent);
  ui.caret = caret;
  platform::expect_typing(to_pixels(caret.top_left(), ui.paint.scale()),
                          to_pixels(caret.h, ui.paint.scale()));
}

// They lose their names if they do not fit, and then their last numbers.
void Editor::draw_values(Ui& ui, const std::vector<course::LiveNumber>& values, Rect room) const {
  constexpr Font font = {Face::sans, 12};
  std::string words = words_of_values(values, true);
  for (std::size_t count = values.size(); count > 0 && ui.paint.width(words, font) + 10 > room.w;
       --count)
    words = words_of_values(std::span(values).first(count), false);
  if (words.empty() || ui.paint.width(words, font) > room.w) return;
  const Rect chip = cut_right(room, ui.paint.width(words, font) + 10);
  ui.paint.fill(inset(chip, 0, 2), ui.theme.button, 4);
  ui.paint.text(chip.centre(), words, font, ui.theme.text, Align::centre);
}

void Editor::draw_gutter(Ui& ui, Rect area, Vec2 origin, std::optional<TextRange> mistake) const {
  const double height = editor_row_height(ui);
  const std::string& text = model_.text();
  std::size_t line = 0;
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    const std::size_t begin = rows_[index].range.begin;
    const bool starts_line = index == 0 || text[begin - 1] == '\n';
    line += index > 0 && starts_line ? 1 : 0;
    const Rect band = {area.x, origin.y + static_cast<double>(index) * height, area.w, height};
    if (band.bottom() < area.y || band.y > area.bottom()) continue;
    if (line < marks_.focus.size() && marks_.focus[line])
      ui.paint.fill(band, ui.theme.accent.faded(0.11));
    if (line < changed_.size() && changed_[line]) draw_change_mark(ui, band);
    const auto number = static_cast<int>(line);
    if (marks_.first <= number && number <= marks_.last) {
      ui.paint.fill(band, ui.theme.accent.faded(0.22));
      ui.paint.fill({band.x, band.y, 3, band.h}, ui.theme.accent);
    }
    const std::size_t end = rows_[index].range.end;
    if (const auto values = marks_.values.find(number);
        values != marks_.values.end() && model_.after(end, Stride::line) == end) {
      draw_values(ui, values->second,
                  Rect::between({origin.x + x_of(ui, rows_[index], end) + 6, band.y},
                                {band.right() - 14, band.bottom()}));
    }
    if (!starts_line) continue;
    const bool is_wrong =
        mistake && begin <= mistake->begin && mistake->begin <= model_.after(begin, Stride::line);
    ui.paint.text({origin.x - 9, band.centre().y},
                  std::to_string(static_cast<std::size_t>(first_line_.value_or(1)) + line),
                  {Face::mono, 12}, is_wrong ? ui.theme.bad : ui.theme.muted, Align::right);
  }
}

}  // namespace shmup::ui
