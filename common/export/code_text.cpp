#include "common/export/code_text.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

constexpr std::size_t widest_line = 100;

std::string one_line(const std::vector<std::string_view>& lines) {
  std::string joined(lines.front());
  for (std::size_t i = 1; i < lines.size(); ++i) {
    joined.append(joined.ends_with('(') ? "" : " ").append(trim(lines[i]));
  }
  return joined;
}

}  // namespace

std::vector<Mention> mentions_in(std::string_view code) {
  const cpp::Tokens tokens = cpp::scan_code(code);
  std::vector<Mention> mentions;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (!tokens[at].is_word()) continue;
    Mention mention{.name = tokens[at].text, .called = tokens[at + 1].is("(")};
    const bool after_a_name = at >= 2 && tokens[at - 2].kind == cpp::Token::Kind::name;
    if (after_a_name && tokens[at - 1].is("::")) mention.scope = tokens[at - 2].text;
    if (at >= 1 && tokens[at - 1].is(".")) mention.owner = after_a_name ? tokens[at - 2].text : "?";
    mentions.push_back(mention);
  }
  return mentions;
}

std::string unwrapped(std::string_view code) {
  std::string result;
  std::vector<std::string_view> statement;
  for (const std::string_view line : split_lines(code)) {
    statement.push_back(line);
    const cpp::Tokens tokens = cpp::scan(line);
    const cpp::Token& last = tokens[std::max<std::size_t>(tokens.size(), 2) - 2];
    const bool commented = last.kind == cpp::Token::Kind::comment;
    if (!last.text.empty() && !commented && !last.is(";") && !last.is("{") && !last.is("}"))
      continue;
    const std::string joined = one_line(statement);
    if (joined.size() <= widest_line && !commented && !tokens[0].is("}")) statement = {joined};
    for (const std::string_view kept : statement) result.append(kept).append("\n");
    statement.clear();
  }
  for (const std::string_view kept : statement) result.append(kept).append("\n");
  replace_all(result, "\n\n}", "\n}");
  return result;
}

}  // namespace shmup::exporting
