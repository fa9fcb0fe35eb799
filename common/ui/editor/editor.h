// A box for many lines, which it wraps. `Ui::set_typing_in(id)` gives it the keyboard.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/ui/editor/text_model.h"
#include "common/ui/editor/wrapping.h"
#include "common/ui/widgets.h"

namespace shmup::ui {

class Editor {
 public:
  enum class Colours { cpp, none };

  Editor(std::string id, Colours colours) : id_(std::move(id)), colours_(colours) {}

  TextModel& model() { return model_; }
  bool has_keyboard(const Ui& ui) const { return ui.enabled && ui.typing_in() == id_; }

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

  void wrap(Ui& ui, double width);
  double x_of(Ui& ui, const TextRow& row, std::size_t offset) const;
  void move_by_rows(Ui& ui, std::ptrdiff_t count, bool selecting);
  void follow_pointer(Ui& ui, Rect area, Vec2 origin);
  void follow_caret(Ui& ui, ScrollArea& scroll, Rect area, Vec2 origin);
  void draw_rows(Ui& ui, Rect area, Vec2 origin, std::optional<TextRange> mistake) const;

  std::string id_;
  Colours colours_;
  TextModel model_;
  std::vector<TextRow> rows_;
  std::optional<Wrapped> wrapped_;    // what `rows_` was made for
  std::optional<Followed> followed_;  // when the caret was last brought into view
  std::size_t caret_row_ = 0;
  std::optional<double> column_;  // the x that Up and Down keep to
  bool had_keyboard_ = false;
  bool dragging_ = false;
  bool followed_caret_ = false;
};

// One of `wrap_code`'s rows of `text`, coloured. `at.y` is its middle.
void draw_code_row(Ui& ui, Vec2 at, std::string_view text, const TextRow& row, Font font);

// The larger type of a phone, for the editor and the code beside it.
Font editor_font(const Ui& ui);

}  // namespace shmup::ui
