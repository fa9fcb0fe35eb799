#include "common/lesson/source.h"

#include <algorithm>
#include <array>

#include "common/text/text.h"

namespace shmup::lesson {
namespace {

constexpr std::array<std::string_view, 29> keywords = {
    "auto",   "bool",   "break",     "case",    "class",  "const",       "constexpr", "continue",
    "double", "else",   "enum",      "false",   "float",  "for",         "if",        "int",
    "long",   "return", "namespace", "nullptr", "struct", "static_cast", "switch",    "true",
    "using",  "void",   "unsigned",  "while",   "default"};

bool is_name_letter(char letter) {
  return letter == '_' || (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

bool names_a_definition(std::string_view line, std::string_view name) {
  if (line.empty() || !is_name_letter(line.front())) return false;
  const std::string bare(name);
  for (const std::string& form : {" " + bare + "(", " " + bare + " {", " " + bare + " = {"}) {
    if (line.find(form) != std::string_view::npos) return true;
  }
  return false;
}

// The last line of the definition that starts at `start`; nothing if it is only a declaration.
std::optional<int> end_of_definition(const Region& region, int start) {
  bool opened = false;
  for (int i = start; i < static_cast<int>(region.file_lines.size()); ++i) {
    const std::string_view line = region.line(i);
    if (opened && line.starts_with('}')) return i;
    if (!opened && line.ends_with("};")) return i;
    if (!opened && line.ends_with(';')) return std::nullopt;
    opened = opened || line.find('{') != std::string_view::npos;
  }
  return std::nullopt;
}

}  // namespace

std::string Region::text_from(int start) const {
  std::string text;
  for (int i = start; i <= last; ++i) text.append(line(i)).append("\n");
  return text;
}

std::optional<Region> find_region(const std::string& path, std::string_view source,
                                  std::string_view name, std::string_view inside) {
  Region region{path, split_lines(source)};
  const std::string opening = "namespace " + std::string(inside) + " {";
  bool searching = inside.empty();
  for (int i = 0; i < static_cast<int>(region.file_lines.size()); ++i) {
    if (!inside.empty() && region.line(i).starts_with("namespace ")) {
      searching = region.line(i) == opening;
    } else if (searching && names_a_definition(region.line(i), name)) {
      const std::optional<int> last = end_of_definition(region, i);
      if (!last) continue;
      region.first = region.definition = i;
      region.last = *last;
      while (region.first > 0 && region.line(region.first - 1).starts_with("//")) --region.first;
      return region;
    }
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

std::vector<Token> colour_line(std::string_view line) {
  std::vector<Token> tokens;
  while (!line.empty()) {
    Token token{Token::Kind::plain, line};
    const bool number = line.front() >= '0' && line.front() <= '9';
    const bool word = is_name_letter(line.front());
    if (line.starts_with("//") || line.starts_with('#')) {
      token.kind = Token::Kind::comment;
    } else {
      std::size_t length = 1;
      while (length < line.size() && !line.substr(length).starts_with("//") &&
             (is_name_letter(line[length]) == word || (number && line[length] == '.'))) {
        ++length;
      }
      token.text = line.substr(0, length);
      const bool keyword =
          std::find(keywords.begin(), keywords.end(), token.text) != keywords.end();
      if (word) token.kind = keyword ? Token::Kind::keyword : Token::Kind::name;
      if (number) token.kind = Token::Kind::number;
    }
    tokens.push_back(token);
    line.remove_prefix(token.text.size());
  }
  return tokens;
}

std::vector<DiffLine> differences(const Region& right, const Region& wrong) {
  // shared(r, w): how many lines the two have in common from those lines on.
  const int columns = wrong.last - wrong.definition + 2;
  const int cells = (right.last - right.definition + 2) * columns;
  std::vector<int> table(static_cast<std::size_t>(cells));
  const auto shared = [&](int r, int w) -> int& {
    const int cell = (r - right.definition) * columns + w - wrong.definition;
    return table[static_cast<std::size_t>(cell)];
  };
  for (int r = right.last; r >= right.definition; --r) {
    for (int w = wrong.last; w >= wrong.definition; --w) {
      shared(r, w) = right.line(r) == wrong.line(w) ? shared(r + 1, w + 1) + 1
                                                    : std::max(shared(r + 1, w), shared(r, w + 1));
    }
  }

  std::vector<DiffLine> lines;
  for (int r = right.definition, w = wrong.definition; r <= right.last || w <= wrong.last;) {
    if (r <= right.last && w <= wrong.last && right.line(r) == wrong.line(w)) {
      lines.push_back({DiffLine::Kind::same, w++});
      ++r;
    } else if (w > wrong.last || (r <= right.last && shared(r + 1, w) >= shared(r, w + 1))) {
      lines.push_back({DiffLine::Kind::removed, r++});
    } else {
      lines.push_back({DiffLine::Kind::added, w++});
    }
  }
  return lines;
}

}  // namespace shmup::lesson
