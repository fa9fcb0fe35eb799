// A stepped run's variables, arranged as tables under headings that fold.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/course/code/walk.h"

namespace shmup::ui {

struct VariableCell {
  cpp::Datum datum;
  std::string text;  // empty while it has no value
  bool changed = false;
};

struct VariableRow {
  std::string label;     // "[3]" in an array
  std::string known_as;  // a local reference or index that leads to this row
  std::vector<VariableCell> cells;
};

// The id of the table that has a game's plain globals.
constexpr const char* lasting_numbers = "::";

// A struct or an array; or, with no name, the function's plain numbers.
struct VariableTable {
  std::string id;  // as C++ names it: "state.bullets"
  std::string name;
  int depth = 0;
  bool is_open = true;
  bool changed = false;
  std::vector<std::string> columns;
  std::vector<VariableRow> rows;
  // An array shows a few of its elements.
  bool is_array = false;
  std::size_t first = 0;
  std::size_t shown = 0;
  std::size_t count = 0;
};

// What the reader has chosen, by a table's id. Tables open and turn to what changes by themselves.
struct VariableFolds {
  std::map<std::string, bool> open;
  std::map<std::string, std::size_t> first;
  bool opens_all = false;  // of the lasting variables, until the reader closes them
};

// With `follows`, each array turns to the element that has just changed or is being worked on.
std::vector<VariableTable> variable_tables(const course::Walk& stepper, VariableFolds& folds,
                                           std::size_t rows_shown, bool follows);
// Between two ticks, when there are no locals.
std::vector<VariableTable> variable_tables(const cpp::Inspector& state, VariableFolds& folds,
                                           std::size_t rows_shown);

}  // namespace shmup::ui
