#include "common/ui/editor/code_typing.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::ui {
namespace {

using TokenKind = cpp::Token::Kind;

std::string indent_of_line_at(const TextModel& model, std::size_t offset) {
  const std::size_t start = model.before(offset, Stride::line);
  return std::string(std::min(model.text().find_first_not_of(' ', start), offset) - start, ' ');
}

bool ends_an_operand(const cpp::Token& token) {
  return token.kind == TokenKind::name || token.kind == TokenKind::number || token.is(")") ||
         token.is("]");
}

}  // namespace

bool ends_with_sign(std::string_view code, std::string_view sign) {
  const cpp::Tokens tokens = cpp::scan_code(code);
  return tokens.size() > 1 && tokens[tokens.size() - 2].is(sign);
}

void break_line(TextModel& model) {
  const std::string_view text = model.text();
  // What follows the caret starts the new line, without the spaces before it.
  const TextRange selected = {
      model.selection().begin,
      std::min(text.find_first_not_of(' ', model.selection().end), text.size())};
  if (selected != model.selection()) model.select(selected);
  const std::string indent = indent_of_line_at(model, selected.begin);
  const bool opens = ends_with_sign(model.line_so_far(), "{");
  const bool closes = opens && text.substr(selected.end).starts_with('}');
  const std::string inner = "\n" + indent + (opens ? "  " : "");
  if (!closes) return model.type(inner);
  model.insert(inner + "\n" + indent);
  model.move_to(selected.begin + inner.size());
}

void type_code(TextModel& model, std::string_view letters) {
  const TextRange selected = model.selection();
  const std::size_t start = model.before(selected.begin, Stride::line);
  if (letters == "}" && trim(model.line_so_far()).empty()) {
    if (const auto pair =
            brackets_at(model.text().substr(0, selected.begin) + "}", selected.begin + 1))
      return model.rewrite({start, selected.end}, indent_of_line_at(model, pair->first) + "}");
  }
  model.type(letters);
}

void shift_lines(TextModel& model, bool inwards) {
  const TextRange selection = model.selection();
  if (inwards && selection.empty()) return model.type("  ");
  const std::size_t last = selection.empty() ? selection.end : selection.end - 1;
  const TextRange lines = {model.before(selection.begin, Stride::line),
                           model.after(last, Stride::line)};
  std::vector<std::string> shifted;
  for (const std::string_view line : split_lines(lines.of(model.text()))) {
    const std::size_t step = std::min<std::size_t>(indent_of(line), 2);
    shifted.push_back(inwards && !line.empty() ? "  " + std::string(line)
                                               : std::string(line.substr(step)));
  }
  const std::string text = join(shifted, "\n");
  const std::size_t removed = lines.end - lines.begin - text.size();
  model.rewrite(lines, text);
  if (selection.empty())
    return model.move_to(std::max(selection.end, lines.begin + removed) - removed);
  model.select({lines.begin, lines.begin + text.size()});
}

std::optional<std::pair<std::size_t, std::size_t>> brackets_at(std::string_view text,
                                                               std::size_t caret) {
  constexpr std::string_view openers = "([{";
  constexpr std::string_view closers = ")]}";
  std::optional<std::pair<std::size_t, std::size_t>> after_caret;
  std::vector<std::size_t> open;
  for (const cpp::Token& token : cpp::scan_code(text)) {
    if (token.kind != TokenKind::symbol) continue;
    if (openers.find(token.text[0]) != std::string_view::npos) open.push_back(token.begin);
    const std::size_t shape = closers.find(token.text[0]);
    if (shape == std::string_view::npos || open.empty() || text[open.back()] != openers[shape])
      continue;
    const std::pair<std::size_t, std::size_t> pair = {open.back(), token.begin};
    open.pop_back();
    if (pair.first + 1 == caret || pair.second + 1 == caret) return pair;
    if (pair.first == caret || pair.second == caret) after_caret = pair;
  }
  return after_caret;
}

std::optional<TextRange> number_at(std::string_view text, std::size_t offset) {
  constexpr std::size_t most_digits = 9;
  const cpp::Tokens tokens = cpp::scan_code(text);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    std::string_view digits = tokens[i].text;
    if (digits.ends_with('f') && digits.find('.') != std::string_view::npos)
      digits.remove_suffix(1);
    const bool is_octal = digits.size() > 1 && digits[0] == '0' && digits[1] != '.';
    if (tokens[i].kind != TokenKind::number || is_octal || digits.size() > most_digits ||
        digits.find_first_not_of("0123456789.") != std::string_view::npos)
      continue;
    const bool is_negative = i > 0 && tokens[i - 1].is("-") && !tokens[i].after_space &&
                             (i == 1 || !ends_an_operand(tokens[i - 2]));
    const TextRange range = {tokens[is_negative ? i - 1 : i].begin,
                             tokens[i].begin + digits.size()};
    if (range.begin <= offset && offset < range.end) return range;
  }
  return std::nullopt;
}

std::string dragged_number(std::string_view text, TextRange number, int steps) {
  const std::string_view old = number.of(text);
  const std::size_t point = old.find('.');
  const int decimals =
      point == std::string_view::npos ? 0 : std::max(1, static_cast<int>(old.size() - point - 1));
  const double unit = std::pow(10.0, decimals);
  const double value = (std::round(parse_number(old).value_or(0) * unit) + steps) / unit;
  // Two minus signs in a row would be another operator.
  const bool needs_space = value < 0 && number.begin > 0 && text[number.begin - 1] == '-';
  return fmt::format("{}{:.{}f}", needs_space ? " " : "", value == 0 ? 0 : value, decimals);
}

TextRange name_begun(const TextModel& model) {
  TextRange begun = {model.selection().begin, model.selection().begin};
  while (begun.begin > 0 && is_word_byte(model.text()[begun.begin - 1])) --begun.begin;
  return begun;
}

std::vector<cpp::Suggestion> completions(const TextModel& model,
                                         std::vector<cpp::Suggestion> known) {
  const TextRange begun = name_begun(model);
  const std::string_view before = TextRange{0, begun.begin}.of(model.text());
  if (before.ends_with("std::")) {
    known = cpp::everyday_functions();
  } else if (!before.ends_with('.') && !before.ends_with("::")) {
    for (const cpp::Token& token : cpp::scan_code(model.text())) {
      if (token.kind == TokenKind::name && token.begin != begun.begin && !token.is("std") &&
          (token.begin == 0 ||
           (model.text()[token.begin - 1] != '.' && model.text()[token.begin - 1] != ':')))
        known.push_back({std::string(token.text)});
    }
    for (cpp::Suggestion& function : cpp::everyday_functions()) {
      function.name.insert(0, "std::");
      known.push_back(std::move(function));
    }
  }
  const std::string typed = lower_case(begun.of(model.text()));
  std::set<std::string> seen;
  std::erase_if(known, [&](const cpp::Suggestion& one) {
    const std::string name = lower_case(one.name);
    const bool fits = name.starts_with(typed) || name.find("_" + typed) != std::string::npos ||
                      name.find(":" + typed) != std::string::npos;
    return !fits || !seen.insert(one.name).second;
  });
  std::stable_partition(known.begin(), known.end(), [&](const cpp::Suggestion& one) {
    return lower_case(one.name).starts_with(typed);
  });
  return known;
}

void complete(TextModel& model, const cpp::Suggestion& chosen) {
  const TextRange range = {name_begun(model).begin, model.selection().end};
  const bool adds_brackets = chosen.is_function && !model.text().substr(range.end).starts_with('(');
  model.rewrite(range, adds_brackets ? chosen.name + "()" : chosen.name);
  if (adds_brackets && chosen.detail != "()") model.move_back(Stride::character);
}

}  // namespace shmup::ui
