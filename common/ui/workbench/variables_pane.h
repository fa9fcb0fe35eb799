// The variables at the line that has just run. Pressing a value goes to the line that changed it.
#pragma once

#include <optional>
#include <vector>

#include "common/ui/ui.h"
#include "common/ui/workbench/variable_tables.h"

namespace shmup::ui {

class VariablesPane {
 public:
  explicit VariablesPane(bool opens_all) : folds_{.opens_all = opens_all} {}

  void draw(Ui& ui, course::Walk& stepper, Rect area, bool has_title);
  // A game's globals, between two ticks. Returns the one that was pressed.
  std::optional<cpp::Datum> draw_state(Ui& ui, const cpp::Inspector& state, Rect area);

 private:
  void draw_tables(Ui& ui, Rect area, const std::string& printed);
  // These draw at `at`, and move `at.y` below themselves.
  void draw_heading(Ui& ui, const VariableTable& table, Vec2& at, double room);
  void draw_table(Ui& ui, const VariableTable& table, Vec2& at, double room);
  void draw_cell(Ui& ui, const std::string& id, const VariableCell& cell, Rect area);

  VariableFolds folds_;
  std::vector<VariableTable> tables_;
  std::map<std::string, double> widths_;  // a column only grows, so that it holds still
  std::optional<std::size_t> revision_;   // the stepper's
  bool refolded_ = false;
  std::optional<cpp::Datum> pressed_;
  std::optional<Rect> first_change_;
  int frames_to_scroll_ = 0;
};

}  // namespace shmup::ui
