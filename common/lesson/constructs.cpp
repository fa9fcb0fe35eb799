#include "common/lesson/constructs.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"

namespace shmup::lesson {
namespace {

constexpr Construct known_constructs[] = {
    {"const", "const"},         {"constexpr", "constexpr"},  {"long_long", "long long"},
    {"unsigned", "unsigned"},   {"size_t", "std::size_t"},   {"cast", "(type)x"},
    {"void", "void"},           {"reference", "&"},          {"struct", "struct"},
    {"member", "a.b"},          {"braces", "{a, b}"},        {"array", "std::array"},
    {"vector", "std::vector"},  {"span", "std::span"},       {"index", "a[i]"},
    {"each", "for (x : list)"}, {"continue", "continue"},    {"while", "while"},
    {"auto", "auto"},           {"binding", "[x, y]"},       {"choice", "a ? b : c"},
    {"std", "std::"},           {"scope", "a::b"},           {"using", "using"},
    {"enum", "enum"},           {"int", "int", false},       {"double", "double", false},
    {"bool", "bool", false},    {"return", "return", false}, {"remainder", "%", false},
    {"add_to", "+=", false},    {"take_from", "-=", false},  {"one_more", "++", false},
    {"equal", "==", false},     {"unequal", "!=", false},    {"and", "&&", false},
    {"or", "||", false},        {"not", "!", false},
};

struct Match {
  std::string_view id;
  int tokens = 1;
};

bool is_number_type(const cpp::Token& token) {
  return token.is("int") || token.is("long") || token.is("double") || token.is("unsigned");
}

// Of what starts at `token`. The taught code is formatted, so its spaces tell some signs apart.
Match match_at(const cpp::Token* token, const cpp::Token& before) {
  if (token->is("(") && before.kind != cpp::Token::Kind::name && is_number_type(token[1])) {
    const int words = token[2].is("long") ? 2 : 1;
    if (token[words + 1].is(")")) return {"cast", words + 2};
  }
  if (cpp::spells(token, {"long", "long"})) return {"long_long", 2};
  if (cpp::spells(token, {"std", "::"})) {
    const bool is_known = token[2].is("array") || token[2].is("vector") || token[2].is("span") ||
                          token[2].is("size_t");
    return is_known ? Match{token[2].text, 3} : Match{"std", 2};
  }
  if (token->is("&")) return {token->after_space ? "" : "reference"};
  if (token->is("[")) return {token->after_space ? "binding" : "index"};
  if (token->is("::")) return {"scope"};
  if (token->is(".")) return {"member"};
  if (token->is("?")) return {"choice"};
  if (token->is("{"))
    return {before.is("=") || before.is("return") || before.is("(") || before.is(",") ? "braces"
                                                                                      : ""};
  const auto found = std::find_if(std::begin(known_constructs), std::end(known_constructs),
                                  [&](const Construct& known) { return token->is(known.example); });
  return {found != std::end(known_constructs) ? found->id : ""};
}

}  // namespace

std::span<const Construct> constructs() {
  return known_constructs;
}

const Construct* find_construct(std::string_view id) {
  for (const Construct& known : known_constructs) {
    if (known.id == id) return &known;
  }
  return nullptr;
}

std::vector<ConstructUse> constructs_in(std::string_view line) {
  const cpp::Tokens tokens = cpp::scan_code(line);
  std::vector<ConstructUse> uses;
  for (std::size_t at = 0; at + 1 < tokens.size();) {
    const cpp::Token& token = tokens[at];
    const Match match = token.is(":") && tokens[0].is("for")
                            ? Match{"each"}
                            : match_at(&token, at > 0 ? tokens[at - 1] : tokens.back());
    at += static_cast<std::size_t>(match.tokens);
    if (const Construct* found = find_construct(match.id))
      uses.push_back({found, line.substr(token.begin, tokens[at - 1].end - token.begin)});
  }
  return uses;
}

}  // namespace shmup::lesson
