#include "common/ui/editor/wrapping.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::ui {
namespace {

bool is_operator_sign(char byte) {
  return std::string_view("+-*/%<>=!&|?^").find(byte) != std::string_view::npos;
}

bool may_break_between(char left, char right) {
  return left == '(' || left == ',' || left == ';' ||
         (is_operator_sign(right) && !is_operator_sign(left));
}

// The end of the row that starts `line`. A comma is the best break and a space the next, unless it
// wastes half the row.
std::size_t first_break(std::string_view line, double room, const CharacterWidth& width_of) {
  std::size_t at_comma = 0;
  std::size_t at_space = 0;
  std::size_t at_any = 0;
  bool begun = false;  // leading spaces alone make no row
  double x = 0;
  for (std::size_t at = 0, next = 0; at < line.size(); at = next) {
    const char32_t character = next_character(line, next);
    const bool space = character == U' ';
    if (begun && !space) {
      if (line[at - 1] == ' ' && x >= room / 2) at_space = at;
      if (at_space == at && line.substr(0, at).ends_with(", ")) at_comma = at;
      if (line[at - 1] == ' ' || may_break_between(line[at - 1], line[at])) at_any = at;
      // Japanese has no spaces, and breaks before anything but its punctuation.
      if (character >= U'ぁ' && character < U'！') at_space = at;
    }
    begun = begun || !space;
    const double width = width_of(character);
    if (at > 0 && x + (space ? 0 : width) > room)
      return at_comma > 0 ? at_comma : at_space > 0 ? at_space : at_any > 0 ? at_any : at;
    x += width;
  }
  return line.size();
}

void mark_commented_rows(std::string_view text, std::vector<TextRow>& rows) {
  if (rows.size() == 1) return;  // as for most lines of a listing, on every frame
  auto row = rows.begin();
  for (const cpp::Token& token : cpp::scan(text)) {
    // One that is never closed is a stray.
    if (token.kind != cpp::Token::Kind::comment && !token.text.starts_with("/*")) continue;
    for (; row != rows.end() && row->range.end <= token.end; ++row)
      row->commented = row->range.begin > token.begin;
  }
}

}  // namespace

std::vector<TextRow> wrap_code(std::string_view text, double room, const CharacterWidth& width_of) {
  std::vector<TextRow> rows;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    const auto spaces = static_cast<double>(indent_of(line));
    const double hanging = std::min((spaces + 2) * width_of(U' '), room / 3);
    for (std::size_t at = 0; at == 0 || at < line.size();) {
      const double indent = at == 0 ? 0 : hanging;
      const std::size_t end = at + first_break(line.substr(at), room - indent, width_of);
      rows.push_back({{start + at, start + end}, indent});
      at = std::max<std::size_t>(end, 1);
    }
    start += line.size() + 1;
  }
  mark_commented_rows(text, rows);
  return rows;
}

std::size_t offset_in_row(std::string_view text, const TextRow& row, double x,
                          const CharacterWidth& width_of) {
  x -= row.indent;
  for (std::size_t at = row.range.begin, next = at; at < row.range.end; at = next) {
    const double width = width_of(next_character(text, next));
    if (x < width / 2) return at;
    x -= width;
  }
  return row.range.end;
}

std::size_t row_holding(const std::vector<TextRow>& rows, std::size_t offset,
                        std::size_t preferred) {
  if (preferred < rows.size() && rows[preferred].range.begin <= offset &&
      offset <= rows[preferred].range.end)
    return preferred;
  const auto later = std::partition_point(
      rows.begin(), rows.end(), [offset](const TextRow& row) { return row.range.begin <= offset; });
  return static_cast<std::size_t>(later - rows.begin()) - 1;
}

}  // namespace shmup::ui
