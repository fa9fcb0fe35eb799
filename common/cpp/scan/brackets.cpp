#include "common/cpp/scan/brackets.h"

#include <utility>

#include "common/cpp/library/index.h"
#include "common/cpp/scan/lexer.h"

namespace shmup::cpp {
namespace {

constexpr std::pair<std::string_view, std::string_view> operator_words[] = {
    {"and", "&&"},    {"or", "||"},    {"not", "!"},    {"not_eq", "!="},
    {"xor", "^"},     {"bitor", "|"},  {"compl", "~"},  {"bitand", "&"},
    {"and_eq", "&="}, {"or_eq", "|="}, {"xor_eq", "^="}};

// GCC's own words, which may stand almost anywhere.
constexpr std::string_view extension_words =
    " _Complex _Pragma __asm __asm__ __attribute __attribute__ __complex__ __const __declspec "
    "__inline __inline__ __int128 __int128_t __uint128_t __label__ __signed__ __thread __typeof "
    "__typeof__ __volatile__ ";

constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";

std::size_t bracket_index(const Token& token, std::string_view brackets) {
  return token.kind == Token::Kind::symbol ? brackets.find(token.text[0]) : std::string_view::npos;
}

[[noreturn]] void refuse_unclosed(const Token& bracket) {
  refuse(bracket, "problem.unclosed_bracket",
         {bracket.text, closers.substr(bracket_index(bracket, openers), 1)});
}

// Counting blames the outermost brace. The one meant is the first whose lines end without a }:
// the next line that is indented no further starts with something else.
const Token& brace_left_open(const Tokens& tokens, const Token& outermost) {
  std::vector<std::pair<const Token*, int>> open;
  int indent = 0;
  for (const Token& token : tokens) {
    if (token.starts_line) indent = token.indent;
    if (token.starts_line && &token > &outermost && !open.empty()) {
      const auto [brace, brace_indent] = open.back();
      const bool indents_its_lines = brace[1].indent > brace_indent;
      const bool label =
          token.is("case") || token.is("default") || (token.is_word() && (&token)[1].is(":"));
      const bool left = token.is("}") ? indent < brace_indent : indent <= brace_indent && !label;
      if (left && indents_its_lines) return *brace;
    }
    if (token.is("{")) open.emplace_back(&token, indent);
    if (token.is("}") && !open.empty()) open.pop_back();
  }
  return outermost;
}

void pair_brackets(Tokens& tokens) {
  std::vector<Token*> open;
  for (Token& token : tokens) {
    if (bracket_index(token, openers) != std::string_view::npos) open.push_back(&token);
    const std::size_t shape = bracket_index(token, closers);
    if (shape == std::string_view::npos) continue;
    if (!open.empty() && bracket_index(*open.back(), openers) != shape && !open.back()->is("{"))
      refuse_unclosed(*open.back());
    if (open.empty() || bracket_index(*open.back(), openers) != shape) {
      const bool inside_a_call = open.size() > 1 && !open[open.size() - 2]->is("{");
      if (inside_a_call) refuse_unclosed(*open.back());
      refuse(token, "problem.unopened_bracket", {token.text, openers.substr(shape, 1)});
    }
    open.back()->partner = static_cast<int>(&token - open.back());
    token.partner = -open.back()->partner;
    open.pop_back();
  }
  if (open.empty()) return;
  refuse_unclosed(open.back()->is("{") ? brace_left_open(tokens, *open.back()) : *open.back());
}

}  // namespace

Tokens ready_to_parse(const Tokens& tokens) {
  Tokens ready;
  ready.reserve(tokens.size() + tokens.size() / 16);
  for (Token token : tokens) {
    if (token.kind == Token::Kind::stray) refuse_stray(token);
    if (token.text.starts_with('_') && lists_word(extension_words, token.text))
      refuse(token, "unsupported.word", {token.text});
    for (const auto& [word, symbol] : operator_words) {
      if (token.kind != Token::Kind::keyword) break;
      if (!token.is(word)) continue;
      token.kind = Token::Kind::symbol;
      token.text = symbol;
    }
    if (token.is("*") && !ready.empty() && ready.back().is("::"))
      refuse(token, "unsupported.word", {"::*"});
    if (token.is(">>")) {
      token.text = ">";
      ready.push_back(token);
      ready.back().joined = true;
    }
    ready.push_back(token);
  }
  pair_brackets(ready);
  return ready;
}

}  // namespace shmup::cpp
