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
  // Returns the corner at which the last line ends.
  Vec2 draw(Ui& ui, const cpp::Function& function, std::span<const double> arguments,
            const formula::SymbolOf& symbol_of, Vec2 at, double room);
  // The least room in which it keeps its labels and its usual type.
  double easy_width() const;

 private:
  Vec2 draw_rows(Ui& ui, const std::string& id, const formula::Working& working, Vec2 at,
                 double room);
  // The const lines, flowing after the word "where".
  Vec2 draw_definitions(Ui& ui, const formula::Working& working, Vec2 at, double room) const;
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

}  // namespace shmup::ui
