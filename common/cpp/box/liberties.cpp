#include "common/cpp/box/liberties.h"

#include <algorithm>
#include <map>
#include <set>

#include "common/cpp/box/other_names.h"
#include "common/cpp/box/respelling.h"
#include "common/cpp/library/index.h"
#include "common/cpp/parse/parse.h"

namespace shmup::cpp {
namespace {

bool is_library_macro(std::string_view name) {
  const std::span<const LibrarySection> sections = library_sections();
  return std::any_of(sections.begin(), sections.end(), [name](const LibrarySection& section) {
    return std::any_of(section.macros.begin(), section.macros.end(),
                       [name](const auto& line) { return line.front().is(name); });
  });
}

bool is_world_constant(const Token& token) {
  return is_one_of(token, {"pi", "world_width", "world_height", "ticks_per_second"});
}

// `double new = 1;` and `const double M_PI = 3.14;` make variables. They become new_ and M_PI_.
void free_reserved_names(Sources& sources, Tokens& tokens) {
  std::map<std::string_view, std::string_view> renamed;
  bool in_declaration = false;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    Token& token = tokens[i];
    const Token& before = tokens[i - 1];
    const bool after_type = is_number_word(before) || before.is("auto");
    in_declaration = after_type || (in_declaration && !is_one_of(before, {";", "(", "{"}));
    const bool is_declared = (after_type && is_one_of(tokens[i + 1], {"=", ";", ",", ")", "{"})) ||
                             (in_declaration && before.is(",") && tokens[i + 1].is("="));
    const bool is_reserved =
        is_declared &&
        (token.kind == Token::Kind::keyword
             ? !is_number_word(token) &&
                   !is_one_of(token, {"const", "volatile", "operator", "return", "if", "else",
                                      "for", "while", "do", "true", "false"})
             : is_library_macro(token.text));
    if (is_reserved && !renamed.contains(token.text))
      renamed[token.text] = sources.texts.emplace_back(std::string(token.text) + "_");
    if (const auto found = renamed.find(token.text); found != renamed.end()) {
      token.kind = Token::Kind::name;
      token.text = found->second;
    }
  }
}

// ++ and -- need a variable. Elsewhere, as in --1, they are two signs.
bool is_two_signs(const Token* before, const Token* token) {
  if (!token->is("++") && !token->is("--")) return false;
  if (before != nullptr && (before->kind == Token::Kind::name || before->is("]"))) return false;
  const Token& next = token[1];
  const bool brackets_a_variable =
      next.is("(") &&
      (token[2].is("*") || (token[2].kind == Token::Kind::name && token[3].is(")")));
  return next.kind == Token::Kind::number || is_one_of(next, {"+", "-", "++", "--", "!", "~"}) ||
         (next.is("(") && !brackets_a_variable);
}

// How many tokens from `token` on say nothing here: a `using` for what is known anyway, a wrong
// std:: or shmup::, or the long of a long double.
std::ptrdiff_t needless_tokens(const Token* token, const std::set<std::string_view>& own_scopes) {
  if (token->is("long") && token[1].is("double")) return 1;
  if (token->is("std") && token[1].is("::") && is_library_macro(token[2].text)) return 2;
  if (!token->is("using") || token[1].kind == Token::Kind::end || token[1].is("enum") ||
      token[2].is("="))
    return 0;
  if (own_scopes.contains(token[token[1].is("namespace") ? 2 : 1].text)) return 0;
  const Token* end = token + 1;
  while (end->is_word() || end->is("::")) ++end;
  return end - token + (end->is(";") ? 1 : 0);
}

Tokens in_standard_words(Sources& sources, const Tokens& tokens) {
  std::set<std::string_view> own_scopes;
  std::set<std::string_view> variables;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const bool follows_using = i > 1 && tokens[i - 2].is("using");
    if (tokens[i - 1].is("namespace") && !follows_using) own_scopes.insert(tokens[i].text);
    if (!tokens[i + 1].is(".")) variables.insert(tokens[i].text);
  }
  Tokens result;
  for (const Token* token = tokens.data(); token->kind != Token::Kind::end;) {
    if (const std::ptrdiff_t needless = needless_tokens(token, own_scopes); needless > 0) {
      token += needless;
      continue;
    }
    Token plain = *token;
    if (is_two_signs(result.empty() ? nullptr : &result.back(), token)) {
      plain.text = plain.text.substr(1);
      result.push_back(plain);
      plain.after_space = true;
      plain.starts_line = false;
    } else if (is_one_of(plain, {"std", "shmup"}) && token[1].is("::") &&
               !own_scopes.contains(plain.text)) {
      plain.text = is_world_constant(token[2]) ? "shmup" : "std";
    } else if (plain.is("double") && token[1].is("long")) {
      ++token;
    } else if (plain.kind == Token::Kind::number && (plain.text.back() | 0x20) == 'l' &&
               !plain.text.starts_with("0x") &&
               plain.text.find_first_of(".eE") != std::string_view::npos) {
      plain.text.remove_suffix(1);
    } else if (is_foreign_library(plain.text) && !variables.contains(plain.text) &&
               token[1].is(".") && token[2].is_word()) {
      // As one name, Mathf.Sin gets a message that says what to write.
      plain.text =
          sources.texts.emplace_back(std::string(plain.text) + "." + std::string(token[2].text));
      token += 2;
      plain.end = token->end;
    }
    result.push_back(plain);
    ++token;
  }
  result.push_back(tokens.back());
  return result;
}

}  // namespace

bool is_one_of(const Token& token, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), token.text) != words.end();
}

bool is_number_word(const Token& token) {
  return is_one_of(
      token, {"int", "double", "float", "bool", "char", "short", "long", "unsigned", "signed"});
}

Tokens typed_tokens(Unit& unit) {
  Sources& sources = *unit.sources;
  sources.headers = {std::string(whole_library)};
  Tokens tokens = scan_respelt(sources);
  free_reserved_names(sources, tokens);
  return preprocessed(unit, in_standard_words(sources, tokens), {}, true);
}

}  // namespace shmup::cpp
