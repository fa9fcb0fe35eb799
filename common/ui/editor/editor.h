// A box for many lines, which it wraps. `Ui::set_typing_in(id)` gives it the keyboard.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/course/code/live_lines.h"
#include "common/ui/editor/suggestion_list.h"
#include "common/ui/editor/text_model.h"
#include "common/ui/editor/wrapping.h"
#include "common/ui/widgets.h"

namespace shmup::ui {

// The lines that have just run, from 0, and the numbers beside any line.
struct LineMarks {
  int first = 0;
  int last = -1;
  course::LiveLines values;
  std::vector<bool> focus;  // by line: what a lesson speaks of
};

class Editor {
 public:
  enum class Colours { cpp, none };

  Editor(std::string id, Colours colours) : id_(std::move(id)), colours_(colours) {}

  TextModel& model() { return model_; }
  // Without this a text of several lines counts from 1. `changed` is by line of the text.
  void number_lines(int first, std::vector<bool> changed) {
    first_line_ = first;
    changed_ = std::move(changed);
  }
  void mark_lines(LineMarks marks) { marks_ = std::move(marks); }
  // The next `draw` scrolls it into view.
  void reveal(std::size_t offset) { to_reveal_ = offset; }
  // Ctrl+Space offers these, besides the text's own words.
  KnownNames known_names;
  void suggest(Ui& ui);
  std::vector<std::string> names_at_caret() const;
  // Gives it the keyboard, with the caret here and not at the end.
  void start_typing_at(Ui& ui, std::size_t offset);
  bool has_keyboard(const Ui& ui) const { return ui.enabled && ui.typing_in() == id_; }
  bool needs_symbol_keys(const Ui& ui) const {
    return has_keyboard(ui) && (ui.on_phone() || ui.by_finger());
  }

  // A frame calls these in order, and then `draw`. The keys come first, so that the box and all
  // that depends on its text are laid out for what was just typed.
  void take_keys(Ui& ui, double width);
  // Two rows at least, and no more than `most_rows`.
  double wanted_height(Ui& ui, double width, std::size_t most_rows);
  // It scrolls if `area` is too low. `mistake` is underlined. A click or a tap outside both `area`
  // and `own_keys` ends the typing.
  void draw(Ui& ui, Rect area, std::optional<TextRange> mistake = {}, Rect own_keys = {});

  std::size_t row_count() const { return rows_.size(); }
  // True after a `draw` that had to bring the caret into view.
  bool followed_caret() const { return followed_caret_; }

 private:
  struct Wrapped {
    std::size_t revision = 0;
    double width = 0;
    double letter = 0;
    bool operator==(const Wrapped&) const = default;
  };

  struct Followed {
    std::size_t revision = 0;
    std::size_t caret = 0;
    Vec2 size;
    bool operator==(const Followed&) const = default;
  };

  // A number that the pointer has taken hold of.
  struct Grip {
    TextRange number;
    std::string text;  // as it was
    int steps = 0;
  };

  bool is_code() const { return colours_ == Colours::cpp; }
  double gutter_width(const Ui& ui) const;
  void wrap(Ui& ui, double width);
  double x_of(Ui& ui, const TextRow& row, std::size_t offset) const;
  void move_by_rows(Ui& ui, std::ptrdiff_t count, bool selecting);
  void follow_pointer(Ui& ui, Rect area, Vec2 origin);
  bool follow_number(Ui& ui, const Touch& touch, Vec2 origin);
  void follow_caret(Ui& ui, ScrollArea& scroll, Rect area, Vec2 origin);
  void draw_rows(Ui& ui, Rect area, Vec2 origin, std::optional<TextRange> mistake) const;
  void draw_values(Ui& ui, const std::vector<course::LiveNumber>& values, Rect room) const;
  void draw_gutter(Ui& ui, Rect area, Vec2 origin, std::optional<TextRange> mistake) const;

  std::string id_;
  Colours colours_;
  TextModel model_;
  std::vector<TextRow> rows_;
  std::optional<Wrapped> wrapped_;    // what `rows_` was made for
  std::optional<Followed> followed_;  // when the caret was last brought into view
  std::size_t caret_row_ = 0;
  std::optional<double> column_;  // the x that Up and Down keep to
  std::optional<int> first_line_;
  std::vector<bool> changed_;
  LineMarks marks_;
  std::optional<std::size_t> to_reveal_;
  SuggestionList suggestions_;
  std::optional<Grip> grip_;
  std::optional<TextRange> pointed_number_;
  bool caret_placed_ = false;
  bool had_keyboard_ = false;
  bool dragging_ = false;
  bool followed_caret_ = false;
};

double editor_row_height(const Ui& ui);

// One of `wrap_code`'s rows of `text`, coloured. `at.y` is its middle.
void draw_code_row(Ui& ui, Vec2 at, std::string_view text, const TextRow& row, Font font);

// The larger type of a phone, for the editor and the code beside it.
Font editor_font(const Ui& ui);

}  // namespace shmup::ui
