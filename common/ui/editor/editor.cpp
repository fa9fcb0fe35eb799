#include "common/ui/editor/editor.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "common/text/text.h"
#include "common/ui/editor/editing_keys.h"
#include "common/ui/editor/pointer_press.h"
#include "common/ui/panes/listing.h"
#include "common/ui/pixels.h"

namespace shmup::ui {
namespace {

constexpr Vec2 editor_padding = {field_padding, 6};
constexpr double editor_bar_room = 12;  // for a scroll bar, or a hanging space
constexpr std::ptrdiff_t rows_per_page = 8;

double editor_row_height(const Ui& ui) {
  return editor_font(ui).size + 6;
}

// Asking the painter about every character of a long text would be slow.
CharacterWidth character_widths(Ui& ui) {
  const Font font = editor_font(ui);
  return [&ui, font, letter = ui.paint.width("0", font),
          others = std::unordered_map<char32_t, double>()](char32_t character) mutable {
    if (character >= U' ' && character <= U'~') return letter;
    const auto [known, is_new] = others.try_emplace(character);
    if (is_new) {
      std::string alone;
      append_character(alone, character);
      known->second = ui.paint.width(alone, font);
    }
    return known->second;
  };
}

}  // namespace

void draw_code_row(Ui& ui, Vec2 at, std::string_view text, const TextRow& row, Font font) {
  at.x += row.indent;
  if (row.commented) {
    ui.paint.text(at, row.range.of(text), font, ui.theme.muted);
  } else {
    draw_code_line(ui, at, row.range.of(text), font);
  }
}

Font editor_font(const Ui& ui) {
  return ui.on_phone() ? Font{Face::mono, 15} : fonts::code;
}

void Editor::take_keys(Ui& ui, double width) {
  if (ui.focus() == id_ && ui.take_once(Key::enter)) ui.set_typing_in(id_);
  if (!has_keyboard(ui)) return;
  if (!had_keyboard_) model_.move_on(Stride::text);
  if (ui.take_even_if_typing(Key::escape) || ui.take_even_if_typing(Key::enter, true))
    return ui.set_typing_in("");
  // A frame's other keys never come after its letters; see EventQueue.
  for (const platform::KeyPress& press : ui.presses()) {
    const std::ptrdiff_t rows = press.key == Key::up          ? -1
                                : press.key == Key::down      ? 1
                                : press.key == Key::page_up   ? -rows_per_page
                                : press.key == Key::page_down ? rows_per_page
                                                              : 0;
    if (rows != 0) {
      wrap(ui, width);
      move_by_rows(ui, rows, press.shift);
    } else {
      column_.reset();
      edit_by_key(ui, model_, press);
    }
  }
  for (const ImWchar character : ImGui::GetIO().InputQueueCharacters) {
    std::string letter;
    append_character(letter, character);
    model_.type(as_code(letter));
    column_.reset();
  }
}

double Editor::wanted_height(Ui& ui, double width, std::size_t most_rows) {
  wrap(ui, width);
  const std::size_t rows = std::max<std::size_t>(2, std::min(rows_.size(), most_rows));
  return static_cast<double>(rows) * editor_row_height(ui) + 2 * editor_padding.y;
}

void Editor::wrap(Ui& ui, double width) {
  const Wrapped now = {model_.revision(), width, ui.paint.width("0", editor_font(ui))};
  if (wrapped_ != now) {
    rows_ =
        wrap_code(model_.text(), width - editor_padding.x - editor_bar_room, character_widths(ui));
    // Widths are guesses until the glyphs are baked.
    wrapped_ = ui.paint.font_store().stale() ? std::nullopt : std::optional(now);
  }
  caret_row_ = row_holding(rows_, model_.caret(), caret_row_);
}

double Editor::x_of(Ui& ui, const TextRow& row, std::size_t offset) const {
  const TextRange before = {row.range.begin, std::clamp(offset, row.range.begin, row.range.end)};
  return row.indent + ui.paint.width(before.of(model_.text()), editor_font(ui));
}

void Editor::move_by_rows(Ui& ui, std::ptrdiff_t count, bool selecting) {
  const double column = column_.value_or(x_of(ui, rows_[caret_row_], model_.caret()));
  column_ = column;
  caret_row_ = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(
      static_cast<std::ptrdiff_t>(caret_row_) + count, 0, std::ssize(rows_) - 1));
  model_.move_to(offset_in_row(model_.text(), rows_[caret_row_], column, character_widths(ui)),
                 selecting);
}

void Editor::draw(Ui& ui, Rect area, std::optional<TextRange> mistake, Rect own_keys) {
  wrap(ui, area.w);
  const PointerPress press = pointer_press(ui);
  // A finger that only scrolls must not put the keyboard away.
  if (had_keyboard_ && has_keyboard(ui) && press.ended && !(ui.by_finger() && ui.has_swiped()) &&
      !area.contains(press.start) && !own_keys.contains(press.start))
    ui.set_typing_in("");

  ui.keyboard_stop(id_, area, Reach::button);
  ui.paint.fill(area, ui.theme.scene, 5);
  {
    ScrollArea scroll(ui, id_ + ".rows", area, Scrolling::by_focus);
    const Vec2 origin = scroll.origin() + editor_padding;
    follow_pointer(ui, area, origin);
    follow_caret(ui, scroll, area, origin);
    draw_rows(ui, area, origin, mistake);
    // Two short, or rounding could bring a scroll bar to a text that fits.
    scroll.reach(origin + Vec2{0, static_cast<double>(rows_.size()) * editor_row_height(ui) +
                                      editor_padding.y - 2});
  }
  had_keyboard_ = has_keyboard(ui);
  ui.paint.outline(area.grown(1), had_keyboard_ ? ui.theme.accent : ui.theme.line, 1, 6);
}

void Editor::follow_pointer(Ui& ui, Rect area, Vec2 origin) {
  const Touch touch = ui.touch(id_, area, Reach::mouse);
  if (touch.hovered || touch.held) ui.set_cursor(Cursor::text);
  const PointerPress press = pointer_press(ui);
  const bool begun = ui.by_finger() ? touch.clicked && !ui.has_swiped() : touch.grabbed;
  const int clicks = ui.by_finger() ? 1 : press.clicks;
  dragging_ = touch.held && (begun ? clicks == 1 : dragging_);
  if (!begun && !dragging_) return;

  const Vec2 point = ui.mouse() - origin;
  caret_row_ = static_cast<std::size_t>(
      std::clamp(point.y / editor_row_height(ui), 0.0, static_cast<double>(rows_.size() - 1)));
  const std::size_t offset =
      offset_in_row(model_.text(), rows_[caret_row_], point.x, character_widths(ui));
  if (!begun || clicks == 1) {
    model_.move_to(offset, !begun || (had_keyboard_ && ImGui::GetIO().KeyShift));
  } else if (clicks == 2) {
    model_.select(model_.word_at(offset));
  } else {
    model_.select({model_.before(offset, Stride::line), model_.after(offset, Stride::line)});
  }
  caret_row_ = row_holding(rows_, model_.caret(), caret_row_);
  column_.reset();
  ui.set_typing_in(id_);
}

void Editor::follow_caret(Ui& ui, ScrollArea& scroll, Rect area, Vec2 origin) {
  const Followed now = {model_.revision(), model_.caret(), area.size()};
  followed_caret_ = has_keyboard(ui) && followed_ != now;
  followed_ = has_keyboard(ui) && wrapped_ ? std::optional(now) : std::nullopt;
  if (!followed_caret_) return;
  const double scrolled = area.y + editor_padding.y - origin.y;
  const double top = static_cast<double>(caret_row_) * editor_row_height(ui);
  const double bottom = top + editor_row_height(ui) + 2 * editor_padding.y;
  scroll.scroll_to(std::min(std::max(scrolled, bottom - area.h), top));
}

void Editor::draw_rows(Ui& ui, Rect area, Vec2 origin, std::optional<TextRange> mistake) const {
  const Font font = editor_font(ui);
  const double height = editor_row_height(ui);
  const auto top_of = [&](std::size_t row) { return origin.y + static_cast<double>(row) * height; };
  const TextRange selection = has_keyboard(ui) ? model_.selection() : TextRange();
  const std::size_t mistake_row = mistake ? row_holding(rows_, mistake->begin, rows_.size()) : 0;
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
    const Vec2 at = {origin.x, top_of(index) + height / 2};
    if (colours_ == Colours::cpp) {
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

}  // namespace shmup::ui
