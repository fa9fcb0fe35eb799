#include "common/ui/editor/editor.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "common/text/text.h"
#include "common/ui/editor/editing_keys.h"
#include "common/ui/editor/pointer_press.h"

namespace shmup::ui {
namespace {

constexpr Vec2 editor_padding = {field_padding, 6};
constexpr double editor_bar_room = 12;  // for a scroll bar, or a hanging space
constexpr std::ptrdiff_t rows_per_page = 8;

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

double height_of_rows(Ui& ui, std::size_t rows) {
  return static_cast<double>(rows) * editor_row_height(ui) + 2 * editor_padding.y;
}

}  // namespace

Font editor_font(const Ui& ui) {
  return ui.on_phone() ? Font{Face::mono, 15} : fonts::code;
}

double editor_row_height(const Ui& ui) {
  return editor_font(ui).size + 6;
}

void Editor::suggest(Ui& ui) {
  start_typing_at(ui, model_.caret());
  suggestions_.open(model_);
}

std::vector<std::string> Editor::names_at_caret() const {
  std::vector<std::string> names;
  for (const cpp::Suggestion& known :
       completions(model_, known_names(TextRange{0, name_begun(model_).begin}.of(model_.text()))))
    names.push_back(known.name);
  return names;
}

void Editor::start_typing_at(Ui& ui, std::size_t offset) {
  model_.move_to(std::min(offset, model_.text().size()));
  caret_placed_ = true;
  ui.set_typing_in(id_);
}

void Editor::take_keys(Ui& ui, double width) {
  if (ui.focus() == id_ && ui.take_once(Key::enter)) ui.set_typing_in(id_);
  if (!has_keyboard(ui)) return;
  // A long text is taken up where it was left.
  if (!had_keyboard_ && !std::exchange(caret_placed_, false) && !first_line_)
    model_.move_on(Stride::text);
  if (is_code() && ui.take_even_if_typing(Key::space, true)) suggestions_.open(model_);
  suggestions_.follow(model_, known_names);
  suggestions_.take_keys(ui, model_);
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
      is_code() && press.key == Key::enter ? break_line(model_) : edit_by_key(ui, model_, press);
    }
  }
  for (const ImWchar character : ImGui::GetIO().InputQueueCharacters) {
    std::string letter;
    append_character(letter, character);
    letter = as_code(letter, model_.text_so_far());
    is_code() ? type_code(model_, letter) : model_.type(letter);
    column_.reset();
  }
  suggestions_.follow(model_, known_names);
}

double Editor::wanted_height(Ui& ui, double width, std::size_t most_rows) {
  wrap(ui, width);
  const std::size_t rows = std::max<std::size_t>(2, std::min(rows_.size(), most_rows));
  return height_of_rows(ui, rows);
}

double Editor::gutter_width(const Ui& ui) const {
  if (first_line_) return ui.on_phone() ? 28 : 32;
  return is_code() && model_.text().find('\n') != std::string::npos ? 20 : 0;
}

void Editor::wrap(Ui& ui, double width) {
  width -= gutter_width(ui);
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
      !area.contains(press.start) && !own_keys.contains(press.start) && !caret_placed_ &&
      !(suggestions_.is_open() && suggestions_.area().contains(press.start)))
    ui.set_typing_in("");
  if (had_keyboard_) caret_placed_ = false;

  ui.keyboard_stop(id_, area, Reach::button);
  ui.paint.fill(area, ui.theme.scene, 5);
  {
    ScrollArea scroll(ui, id_ + ".rows", area, Scrolling::by_focus);
    const Vec2 origin = scroll.origin() + editor_padding + Vec2{gutter_width(ui), 0};
    follow_pointer(ui, area, origin);
    wrap(ui, area.w);
    follow_caret(ui, scroll, area, origin);
    if (gutter_width(ui) > 0) draw_gutter(ui, area, origin, mistake);
    draw_rows(ui, area, origin, mistake);
    // Two short, or rounding could bring a scroll bar to a text that fits.
    scroll.reach(origin + Vec2{0, static_cast<double>(rows_.size()) * editor_row_height(ui) +
                                      editor_padding.y - 2});
  }
  had_keyboard_ = has_keyboard(ui);
  ui.paint.outline(area.grown(1), had_keyboard_ ? ui.theme.accent : ui.theme.line, 1, 6);
  if (!had_keyboard_) suggestions_.close();
  if (suggestions_.is_open() && ui.caret) suggestions_.draw(ui, model_, *ui.caret);
}

// True while a number is being dragged. A press on one that does not move is an ordinary click.
bool Editor::follow_number(Ui& ui, const Touch& touch, Vec2 origin) {
  constexpr double distance_per_step = 4;
  if (!touch.held) grip_.reset();
  pointed_number_.reset();
  const Vec2 point = ui.mouse() - origin;
  const auto row = static_cast<std::size_t>(std::max(0.0, point.y / editor_row_height(ui)));
  if (!grip_ && is_code() && (touch.hovered || touch.grabbed) && row < rows_.size()) {
    const auto number_under = [&](double x) {
      const double half_letter = ui.paint.width("0", editor_font(ui)) / 2;
      return number_at(model_.text(), offset_in_row(model_.text(), rows_[row], x - half_letter,
                                                    character_widths(ui)));
    };
    // From its very edge, a drag selects.
    const double edge = ui.by_finger() ? 0 : 1.5;
    if (number_under(point.x - edge) == number_under(point.x + edge))
      pointed_number_ = number_under(point.x);
  }
  if (pointed_number_ && touch.grabbed && pointer_press(ui).clicks == 1 && !ImGui::GetIO().KeyShift)
    grip_ = Grip{*pointed_number_, model_.text()};
  if (pointed_number_ || grip_) ui.set_cursor(Cursor::resize_x);
  if (!grip_) return false;
  if (!ui.swiping_sideways()) return !ui.has_swiped() && !touch.grabbed;
  const auto steps =
      static_cast<int>((ui.mouse().x - pointer_press(ui).start.x) / distance_per_step);
  if (steps == grip_->steps) return true;
  // The whole drag is one change to undo.
  if (std::exchange(grip_->steps, steps) != 0) model_.undo();
  if (steps != 0) model_.rewrite(grip_->number, dragged_number(grip_->text, grip_->number, steps));
  return true;
}

void Editor::follow_pointer(Ui& ui, Rect area, Vec2 origin) {
  const Touch touch = ui.touch(id_, area, Reach::mouse);
  if (touch.hovered || touch.held) ui.set_cursor(Cursor::text);
  if (follow_number(ui, touch, origin)) return;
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
  if (!followed_caret_ && !to_reveal_) return;
  const std::size_t row = followed_caret_ ? caret_row_ : row_holding(rows_, *to_reveal_, 0);
  // A line that one is led to is shown with some of those around it.
  const double margin = followed_caret_ ? 0 : area.h / 4;
  if (wrapped_) to_reveal_.reset();
  const double scrolled = area.y + editor_padding.y - origin.y;
  const double top = static_cast<double>(row) * editor_row_height(ui);
  const double bottom = top + height_of_rows(ui, 1);
  // The text may just have become shorter.
  const double most = height_of_rows(ui, rows_.size()) - area.h;
  scroll.scroll_to(std::min({std::max(scrolled, bottom + margin - area.h), top - margin, most}));
}

}  // namespace shmup::ui
