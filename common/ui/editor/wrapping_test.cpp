#include "common/ui/editor/wrapping.h"

#include "tests/support/catch.h"

namespace shmup::ui {
namespace {

using Rows = std::vector<std::string_view>;

double in_columns(char32_t character) {
  return character < 0x80 ? 1 : 2;
}

Rows wrapped(std::string_view text, double room) {
  Rows rows;
  for (const TextRow& row : wrap_code(text, room, in_columns)) rows.push_back(row.range.of(text));
  return rows;
}

}  // namespace

TEST_CASE("code wraps at a space, or else at an operator, or else anywhere") {
  CHECK(wrapped("base_y + amplitude * sin(a)", 22) == Rows{"base_y + amplitude * ", "sin(a)"});
  CHECK(wrapped("hypot(dx,dy)<=r0+r1", 13) == Rows{"hypot(dx,dy)", "<=r0+r1"});
  CHECK(wrapped("abcdefghijkl", 9) == Rows{"abcdefghi", "jkl"});
  CHECK(wrapped("あいうえお", 9) == Rows{"あいうえ", "お"});
  CHECK(wrapped("", 9) == Rows{""});
  CHECK(wrapped("a\n\nb\n", 9) == Rows{"a", "", "b", ""});
}

TEST_CASE("at any width the rows hold the whole text, and fit") {
  const std::string_view text = "  if (abs(dx)>r0+r1)   return false; // 離れている とき";
  for (int room = 0; room < 60; ++room) {
    std::string joined;
    for (const TextRow& row : wrap_code(text, room, in_columns)) {
      joined += row.range.of(text);
      const std::size_t last_seen = offset_in_row(text, row, room + 1, in_columns);
      if (room >= 3) CHECK(last_seen == row.range.end);
      CHECK(row.commented == (row.range.begin > text.find("//")));
    }
    CHECK(joined == text);
  }
}

TEST_CASE("a block comment goes on over rows, and slashes in quotes start none") {
  std::vector<bool> commented;
  for (const TextRow& row : wrap_code("/* a\nb */\nf(\"//\", second);", 10, in_columns))
    commented.push_back(row.commented);
  CHECK(commented == std::vector<bool>{false, true, false, false});
}

TEST_CASE("a point finds the nearest offset, and an offset at a break keeps its row") {
  const std::string_view text = "aaaa+bbbb";
  const std::vector<TextRow> rows = wrap_code(text, 8, in_columns);
  REQUIRE(rows.size() == 2);
  CHECK(offset_in_row(text, rows[0], 1.4, in_columns) == 1);
  CHECK(offset_in_row(text, rows[0], 1.6, in_columns) == 2);
  CHECK(offset_in_row(text, rows[1], 3, in_columns) == 5);
  CHECK(row_holding(rows, 4, 0) == 0);
  CHECK(row_holding(rows, 4, 9) == 1);
  CHECK(row_holding(rows, 5, 0) == 1);
}

}  // namespace shmup::ui
