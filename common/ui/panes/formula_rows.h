// A formula's rows of symbols, numbers and result, lined up by column and wrapped to fit.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "common/ui/typeset.h"

namespace shmup::ui {

// All that it remembers only grows, so that changing numbers do not shake the layout.
class FormulaRows {
 public:
  // `id` is the formula's. Returns the corner at which the last line ends.
  Vec2 draw(Ui& ui, const std::string& id, const formula::Working& working, Vec2 at, double room);
  // The const lines, flowing after the word "where". Returns the corner at which they end.
  Vec2 draw_definitions(Ui& ui, const formula::Working& working, Vec2 at, double room) const;

  // The least room in which it keeps its labels and its usual type.
  double easy_width() const;

 private:
  void take_measure(Ui& ui, const std::string& id, const formula::Working& working);
  void choose_size(const Ui& ui, double room);
  double whole_ems() const;
  double width_of(std::size_t first_column, std::size_t end_column) const;
  Vec2 draw_block(Ui& ui, const formula::Working& working, std::size_t first_column,
                  std::size_t end_column, Vec2 at, double room) const;

  std::vector<double> column_widths_;  // in ems
  std::array<Extent, 3> row_extents_;  // in ems
  std::array<bool, 2> differs_from_next_{};
  double answer_width_ = 0;  // in ems
  double size_ = 20;
  double labels_width_ = 0;
};

// Puts a number's name in front, as in "y = ...".
void name_the_result(const Ui& ui, const course::Chapter& chapter, const std::string& id,
                     formula::Working& working);

}  // namespace shmup::ui
