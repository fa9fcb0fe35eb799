// Numbered lines of coloured C++ with their values, wrapped to a pane's width. Values that do not
// fit beside a line lose their names, and if that is not enough they take a row beneath it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/course/code/live_lines.h"
#include "common/lesson/constructs.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// One line of coloured C++, whose quantities join the spotlight. Returns its right end.
double draw_code_line(Ui& ui, Vec2 at, std::string_view line, Font font);

std::string explanation_of(const Ui& ui, const lesson::Construct& construct);

// Along the left edge of a line that a version has changed.
void draw_change_mark(Ui& ui, Rect band);

// By line of `running`, from its first.
std::vector<bool> changed_lines(const course::Editable& editable, const lesson::Region& running);

using LiveValue = course::LiveNumber;

// "x = 3, y = 4", or "3, 4".
std::string words_of_values(std::span<const LiveValue> values, bool named);

struct CodeLine {
  enum class Mark { none, focus, right, wrong, gap, note, removed, current };
  std::string_view text;
  int number = 0;  // from 1
  Mark mark = Mark::none;
  std::size_t region = 0;
  bool changed = false;           // by a version
  std::vector<LiveValue> values;  // a gap's is its caption
  // The most room that they have taken, so that a line does not change its shape by turns.
  double named_width = 0;
  double bare_width = 0;

  void show(Ui& ui, std::vector<LiveValue> new_values);
};

class Listing {
 public:
  // The lines must outlive it. `growth` is room that is kept for each line's values to grow into.
  Listing(Ui& ui, const std::vector<CodeLine>& lines, double width, double growth = 0);

  double row_height() const { return font_.size + 5; }
  // From the first line's top. One past the last line gives the whole height.
  double top_of(std::size_t line) const;
  std::size_t line_at(double y) const;
  // The byte of that line that is nearest to a point.
  std::size_t column_at(Vec2 point) const;

  void draw(Vec2 origin, Rect view) const;
  // Repeats a line's first row along the top of the view, with a sign that more is hidden.
  void pin(std::size_t line, Rect view, double scrolled) const;

 private:
  struct Row {
    std::size_t line = 0;
    std::string_view text;
    std::size_t indent = 0;  // in letters; more than none if it carries on the row above
    bool commented = false;
    bool only_values = false;
  };

  double letters_in(char32_t character) const;
  void add_rows(std::size_t line, std::size_t letters);
  void draw_row(const Row& row, Rect band) const;
  double values_start(const Row& row) const;
  void explain_on_pointing(const Row& row, Vec2 start) const;
  void draw_values(const Row& row, Rect band) const;

  Ui& ui_;
  const std::vector<CodeLine>& lines_;
  Font font_;
  double gutter_;
  double letter_;
  std::vector<Row> rows_;
  double values_x_ = 0;  // from the left edge
};

}  // namespace shmup::ui
