#include "common/lesson/source.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::lesson {
namespace {

using TokenKind = cpp::Token::Kind;

// Leaves `token` on the definition's last.
Definition read_definition(const cpp::Token*& token) {
  Definition found{.first = token->line,
                   .is_constant = token->is("const") || token->is("constexpr")};
  bool named = false;
  int angles = 0;
  for (int depth = 0; token[1].kind != TokenKind::end; ++token) {
    const bool opens = token->is("(") || token->is("[") || token->is("{");
    // The name is the last word before the arguments, the size, the value or the members.
    if (!named && depth == 0 && found.name != "operator")
      angles += token->is("<") ? 1 : token->is(">") ? -1 : token->is(">>") ? -2 : 0;
    if (!named && depth == 0 && angles == 0) {
      if (token->is_word()) found.name = token->text;
      found.is_function = token->is("(");
      named = !found.name.empty() && (opens || token->is("=") || token->is(":"));
    }
    if (depth == 0 && token->is("{")) found.has_braces = true;
    if (opens) ++depth;
    if (token->is(")") || token->is("]") || token->is("}")) --depth;
    if (depth == 0 && (token->is(";") || (found.is_function && token->is("}")))) break;
  }
  found.last = token->line;
  return found;
}

TokenKind ink_of(const cpp::Token& token) {
  if (token.kind == TokenKind::string || token.kind == TokenKind::character)
    return TokenKind::number;
  if (token.kind != TokenKind::stray) return token.kind;
  // A comment or a quote may be closed on a later row, or not be typed yet.
  if (token.text.starts_with("/*")) return TokenKind::comment;
  return token.text.starts_with('"') ? TokenKind::number : TokenKind::symbol;
}

bool is_comment_line(std::string_view line) {
  const cpp::Tokens tokens = cpp::scan(line);
  return tokens.size() == 2 && tokens[0].kind == TokenKind::comment;
}

}  // namespace

std::vector<Definition> definitions_in(std::string_view source) {
  const cpp::Tokens tokens = cpp::scan_code(source);
  std::vector<Definition> definitions;
  std::vector<std::string_view> spaces;
  for (const cpp::Token* token = tokens.data(); token->kind != TokenKind::end; ++token) {
    if (token->is("#")) {
      token = cpp::start_of_next_line(token) - 1;
    } else if (token->is("namespace") && !(token[1].is_word() && token[2].is("="))) {
      while (token[1].is_word() || token[1].is("::")) ++token;
      spaces.push_back(token->is("namespace") ? "" : token->text);
      if (token[1].is("{")) ++token;
    } else if (token->is("}")) {
      if (!spaces.empty()) spaces.pop_back();
    } else if (!token->is(";")) {
      definitions.push_back(read_definition(token));
      definitions.back().spaces = spaces;
    }
  }
  return definitions;
}

std::string Region::text_from(int start) const {
  std::string text;
  for (int i = start; i <= last; ++i) text.append(line(i)).append("\n");
  return text;
}

Region region_of(const std::string& path, std::string_view source, const Definition& defined) {
  Region region{path, split_lines(source), defined.first, defined.first, defined.last};
  while (region.first > 0 && is_comment_line(region.line(region.first - 1))) --region.first;
  return region;
}

Region rewritten(Region region, std::string text) {
  region.own_text = std::make_shared<const std::string>(std::move(text));
  std::vector<std::string_view> lines = split_lines(*region.own_text);
  if (lines.empty()) lines.emplace_back();
  std::vector<std::string_view>& file = region.file_lines;
  file.insert(file.erase(file.begin() + region.first, file.begin() + region.last + 1),
              lines.begin(), lines.end());
  region.last = region.first + static_cast<int>(lines.size()) - 1;
  region.definition = region.first;
  while (region.definition < region.last && is_comment_line(region.line(region.definition)))
    ++region.definition;
  return region;
}

std::optional<Region> find_region(const std::string& path, std::string_view source,
                                  std::string_view name, std::string_view inside) {
  // Every formula is looked up at the start, in each of its chapter's files.
  if (source.find(name) == std::string_view::npos) return std::nullopt;
  for (const Definition& found : definitions_in(source)) {
    if (found.name != name || !found.has_braces) continue;
    if (!inside.empty() && std::count(found.spaces.begin(), found.spaces.end(), inside) == 0)
      continue;
    return region_of(path, source, found);
  }
  return std::nullopt;
}

bool in_focus(std::string_view line, std::string_view focus) {
  while (!focus.empty()) {
    const std::string_view phrase = focus.substr(0, focus.find(" | "));
    if (line.find(phrase) != std::string_view::npos) return true;
    focus.remove_prefix(std::min(focus.size(), phrase.size() + 3));
  }
  return false;
}

cpp::Tokens colour_line(std::string_view line) {
  const cpp::Tokens tokens = cpp::scan(line);
  if (tokens.front().is("#")) return {{.kind = TokenKind::comment, .text = line}};
  cpp::Tokens pieces;
  pieces.reserve(2 * tokens.size());
  std::size_t covered = 0;
  const auto cover_up_to = [&](std::size_t end, TokenKind ink) {
    if (end > covered) pieces.push_back({.kind = ink, .text = line.substr(covered, end - covered)});
    covered = end;
  };
  for (const cpp::Token& token : tokens) {
    const TokenKind ink = ink_of(token);
    if (ink == TokenKind::symbol || ink == TokenKind::end) continue;
    cover_up_to(token.begin, TokenKind::symbol);
    cover_up_to(token.end, ink);
  }
  cover_up_to(line.size(), TokenKind::symbol);
  return pieces;
}

std::vector<DiffLine> differences(std::span<const std::string_view> right,
                                  std::span<const std::string_view> wrong) {
  // shared(r, w): how many lines the two have in common from those lines on. Huge texts do without.
  constexpr std::size_t longest = 3000;
  const bool is_small = std::max(right.size(), wrong.size()) <= longest;
  std::vector<int> table(is_small ? (right.size() + 1) * (wrong.size() + 1) : 1);
  const auto shared = [&](std::size_t r, std::size_t w) -> int& {
    return table[is_small ? r * (wrong.size() + 1) + w : 0];
  };
  for (std::size_t r = right.size(); is_small && r-- > 0;) {
    for (std::size_t w = wrong.size(); w-- > 0;) {
      shared(r, w) = right[r] == wrong[w] ? shared(r + 1, w + 1) + 1
                                          : std::max(shared(r + 1, w), shared(r, w + 1));
    }
  }

  std::vector<DiffLine> lines;
  for (std::size_t r = 0, w = 0; r < right.size() || w < wrong.size();) {
    if (r < right.size() && w < wrong.size() && right[r] == wrong[w]) {
      lines.push_back({DiffLine::Kind::same, static_cast<int>(w++)});
      ++r;
    } else if (w == wrong.size() || (r < right.size() && shared(r + 1, w) >= shared(r, w + 1))) {
      lines.push_back({DiffLine::Kind::removed, static_cast<int>(r++)});
    } else {
      lines.push_back({DiffLine::Kind::added, static_cast<int>(w++)});
    }
  }
  return lines;
}

std::vector<DiffLine> differences(const Region& right, const Region& wrong) {
  const auto lines_of = [](const Region& region) {
    std::vector<std::string_view> lines;
    for (int line = region.definition; line <= region.last; ++line)
      lines.push_back(region.line(line));
    return lines;
  };
  std::vector<DiffLine> lines = differences(lines_of(right), lines_of(wrong));
  for (DiffLine& line : lines)
    line.line += line.kind == DiffLine::Kind::removed ? right.definition : wrong.definition;
  return lines;
}

}  // namespace shmup::lesson
