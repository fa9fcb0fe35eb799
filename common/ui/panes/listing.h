// Numbered lines of coloured C++ with a value beside each, wrapped to a pane's width.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/ui/ui.h"

namespace shmup::ui {

// One line of coloured C++, whose quantities join the spotlight. Returns its right end.
double draw_code_line(Ui& ui, Vec2 at, std::string_view line, Font font);

struct CodeLine {
  enum class Mark { none, focus, right, wrong, gap };
  std::string_view text;
  int number = 0;  // from 1
  Mark mark = Mark::none;
  std::size_t region = 0;
  std::string value;       // beside it; a gap's caption
  bool had_value = false;  // its room is kept, so that the line does not wrap by turns
};

class Listing {
 public:
  // The lines must outlive it.
  Listing(Ui& ui, const std::vector<CodeLine>& lines, double width);

  double row_height() const { return font_.size + 5; }
  // From the first line's top. One past the last line gives the whole height.
  double top_of(std::size_t line) const;
  std::size_t line_at(double y) const;

  void draw(Vec2 origin, Rect view) const;
  // Repeats a line's first row along the top of the view.
  void pin(std::size_t line, Rect view) const;

 private:
  struct Row {
    std::size_t line = 0;
    std::string_view text;
    std::size_t indent = 0;  // in letters; more than none if it carries on the row above
    bool commented = false;
  };

  void add_rows(std::size_t line, std::size_t letters);
  double draw_row(const Row& row, Rect band) const;
  void draw_value(const CodeLine& line, double code_end, Rect band) const;

  Ui& ui_;
  const std::vector<CodeLine>& lines_;
  Font font_;
  double gutter_;
  double letter_;
  std::vector<Row> rows_;
  double values_x_ = 0;  // from the left edge
};

}  // namespace shmup::ui
