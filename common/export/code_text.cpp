#include "common/export/code_text.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::exporting {
namespace {

constexpr std::size_t widest_line = 100;

// An edit may reword part of a comment, so comments and quotes are cut into their words too.
void add_words(std::string_view text, std::vector<std::string_view>& words) {
  using Kind = cpp::Token::Kind;
  for (const cpp::Token& token : cpp::scan(text)) {
    if (token.is_word() || token.kind == Kind::number || token.kind == Kind::symbol) {
      words.push_back(token.text);
    } else if (token.kind != Kind::end) {
      words.push_back(token.text.substr(0, 1));
      add_words(token.text.substr(1), words);
    }
  }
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

std::size_t replace_code(std::string& code, std::string_view old_code, std::string_view new_code) {
  std::vector<std::string_view> wanted;
  add_words(old_code, wanted);
  // Most edits are for another file, which then need not be scanned.
  const auto is_absent = [&](std::string_view word) { return code.find(word) == code.npos; };
  if (std::any_of(wanted.begin(), wanted.end(), is_absent)) return 0;
  std::vector<std::string_view> words;
  add_words(code, words);

  std::string result;
  std::size_t count = 0;
  const char* rest = code.c_str();
  for (auto match = words.begin();
       (match = std::search(match, words.end(), wanted.begin(), wanted.end())) != words.end();
       ++count) {
    result.append(rest, match->data()).append(new_code);
    match += std::ssize(wanted);
    rest = match[-1].data() + match[-1].size();
    const std::size_t line = result.rfind('\n') + 1;
    if (*rest != '\n' || result.find_first_not_of(' ', line) != result.npos) continue;
    result.erase(line);
    ++rest;
  }
  code = result + rest;
  return count;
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
