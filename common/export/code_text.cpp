#include "common/export/code_text.h"

#include <algorithm>

#include "common/text/text.h"

namespace shmup::exporting {
namespace {

constexpr std::size_t widest_line = 100;
constexpr std::size_t nowhere = std::string_view::npos;

bool in_name(std::string_view code, std::size_t at) {
  if (at >= code.size()) return false;
  const char letter = code[at];
  return letter == '_' || (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

bool is_blank(char letter) {
  return letter == ' ' || letter == '\n';
}

// Where a match that starts at `at` ends.
std::size_t end_of_match(std::string_view code, std::size_t at, std::string_view wanted) {
  if (code[at] != wanted.front() || (in_name(wanted, 0) && at > 0 && in_name(code, at - 1)))
    return nowhere;
  for (const char letter : wanted) {
    if (is_blank(letter)) continue;
    while (at < code.size() && is_blank(code[at])) ++at;
    if (at == code.size() || code[at++] != letter) return nowhere;
  }
  return in_name(wanted, wanted.size() - 1) && in_name(code, at) ? nowhere : at;
}

std::string one_line(const std::vector<std::string_view>& lines) {
  std::string joined(lines.front());
  for (std::size_t i = 1; i < lines.size(); ++i) {
    joined.append(joined.ends_with('(') ? "" : " ").append(trim(lines[i]));
  }
  return joined;
}

}  // namespace

std::vector<Mention> mentions_in(std::string_view code) {
  std::vector<Mention> mentions;
  std::size_t last_end = 0;
  for (std::size_t at = 0; at < code.size();) {
    if (code.substr(at).starts_with("//")) {
      at = std::min(code.find('\n', at), code.size());
    } else if (code[at] == '"') {
      at = std::min(code.find('"', at + 1), code.size()) + 1;
    } else if (!in_name(code, at)) {
      ++at;
    } else {
      const std::size_t begin = at;
      while (in_name(code, at)) ++at;
      const std::string_view gap = code.substr(last_end, begin - last_end);
      Mention mention{.name = code.substr(begin, at - begin),
                      .called = code.substr(at).starts_with('(')};
      if (gap == "::") mention.scope = mentions.back().name;
      if (gap.ends_with('.')) mention.owner = gap == "." ? mentions.back().name : "?";
      mentions.push_back(mention);
      last_end = at;
    }
  }
  return mentions;
}

std::string_view without_comment(std::string_view line) {
  return trim(line.substr(0, line.find("//")));
}

std::size_t replace_code(std::string& code, std::string_view old_code, std::string_view new_code) {
  std::size_t count = 0;
  for (std::size_t at = code.find(old_code.front()); at != nowhere;
       at = code.find(old_code.front(), at)) {
    const std::size_t end = end_of_match(code, at, old_code);
    if (end == nowhere) {
      ++at;
      continue;
    }
    ++count;
    code.replace(at, end - at, new_code);
    const std::size_t line = at == 0 ? 0 : code.rfind('\n', at - 1) + 1;
    at += new_code.size();
    if (code[at] != '\n' || code.find_first_not_of(' ', line) != at) continue;
    code.erase(line, at + 1 - line);
    at = line;
  }
  return count;
}

std::string unwrapped(std::string_view code) {
  std::string result;
  std::vector<std::string_view> statement;
  for (const std::string_view line : split_lines(code)) {
    statement.push_back(line);
    const std::string_view text = trim(line);
    const bool commented = text.find("//") != nowhere;
    if (!text.empty() && !commented && text.find_last_of(";{}") != text.size() - 1) continue;
    const std::string joined = one_line(statement);
    if (joined.size() <= widest_line && !commented && !text.starts_with('}')) statement = {joined};
    for (const std::string_view kept : statement) result.append(kept).append("\n");
    statement.clear();
  }
  for (const std::string_view kept : statement) result.append(kept).append("\n");
  replace_all(result, "\n\n}", "\n}");
  return result;
}

}  // namespace shmup::exporting
