#include "common/cpp/box/items.h"

#include <algorithm>

#include "common/cpp/box/liberties.h"

namespace shmup::cpp {
namespace {

using ItemKind = Item::Kind;

// Past one token, or past all that it brackets.
const Token* after_group(const Token* token) {
  return token + std::max(token->partner, 0) + 1;
}

const Token* after_attributes(const Token* token) {
  while (token->is("[") && token[1].is("[")) token += token->partner + 1;
  return token;
}

// Whether a type and then a name stand here, as in `Vec2 d` or `std::array<double, 2>& p`.
bool starts_declaration(const Token* token) {
  if (is_one_of(*token, {"const", "constexpr", "static", "inline", "extern", "auto", "volatile"}))
    return true;
  if (is_number_word(*token) || token->is("void"))
    return !token[1].is("{") && !(token[1].is("(") && !token[2].is("*"));
  while (token->kind == Token::Kind::name && token[1].is("::")) token += 2;
  if (token->kind != Token::Kind::name) return false;
  const bool is_own_type = token->text[0] >= 'A' && token->text[0] <= 'Z';
  if (is_one_of(*token, {"vector", "array", "span", "pair", "optional", "function"}) &&
      token[1].is("<")) {
    while (!token->is(">") && !token->is(";") && token->kind != Token::Kind::end)
      token = after_group(token);
    while (token->is(">") || token->is(",") || token->kind == Token::Kind::number) ++token;
    return !token->is("(") && !token->is("{") && !token->is("::");
  }
  if (token[1].is("&") || token[1].is("*"))
    return is_own_type && token[2].is_word() &&
           (token[3].is("=") || (token[3].is("(") && token[4 + token[3].partner].is("{")));
  return token[1].is("operator") ||
         (token[1].kind == Token::Kind::name &&
          is_one_of(token[2], {"=", "(", "{", "[", ";", ",", "::"}) && !token[1].is("mod"));
}

// The ( of a function's parameters, if the declaration at `token` has one before any = or ;.
const Token* parameter_bracket(const Token* token, const Token* end) {
  for (bool is_operator = false, in_angles = false; token < end; token = after_group(token)) {
    if (token->is("(") && !in_angles && !token[-1].is("operator")) return token;
    is_operator = is_operator || token->is("operator");
    in_angles = !is_operator && (token->is("<") || (in_angles && !token->is(">")));
    if (token->is(";") || token->is("{") || (token->is("=") && !is_operator)) break;
  }
  return nullptr;
}

Item item_at(const Token* first, const Token* end) {
  const Token* const word = after_attributes(first);
  Item item;
  const bool is_member_outside =
      word->kind == Token::Kind::name && word[1].is("::") && word[2].is(word->text);
  if (word->is("namespace")) {
    item = {ItemKind::space, {}, word[1].is("{") ? nullptr : word + 1};
  } else if (is_one_of(*word, {"struct", "class", "enum", "union", "typedef", "using", "template",
                               "static_assert"})) {
    item = {ItemKind::type, {}, word + 1};
  } else if (is_one_of(*word, {"if", "else", "for", "while", "do", "switch", "return", "break",
                               "continue", "goto", "try", "throw", "{", ";"})) {
    item.kind = ItemKind::statement;
  } else if (is_member_outside || starts_declaration(word)) {
    const Token* name = word;
    while (name + 1 < end && (name[1].is_word() || is_one_of(name[1], {"*", "&", "::"}))) ++name;
    item = {ItemKind::variable, {}, name};
    if (const Token* const bracket = parameter_bracket(word, end)) {
      const Token& after = bracket[bracket->partner + 1];
      const bool is_declared =
          after.is(";") && (bracket[1].is(")") || starts_declaration(bracket + 1));
      if (is_one_of(after, {"{", "const", "noexcept", "->", ":"}))
        item = {ItemKind::function, {}, bracket - 1};
      if (is_declared) item.kind = ItemKind::type;
    }
  }
  const bool ends_at_brace = item.kind == ItemKind::function || item.kind == ItemKind::space ||
                             item.kind == ItemKind::statement;
  const Token* last = first;
  for (; after_group(last) < end && !last->is(";"); last = after_group(last)) {
    const bool is_a_body = last <= word || item.kind == ItemKind::space || last[-1].partner < 0 ||
                           last[-1].kind == Token::Kind::keyword ||
                           (item.kind == ItemKind::function && !last[last->partner + 1].is(",") &&
                            !last[last->partner + 1].is("{"));
    if (last->is("{") && ends_at_brace && is_a_body && !word->is("return")) break;
  }
  item.tokens = {first, after_group(last)};
  if (item.kind <= ItemKind::space && !item.tokens.back().is("}")) item.kind = ItemKind::type;
  return item;
}

}  // namespace

std::vector<Item> cut_into_items(std::span<const Token> tokens) {
  std::vector<Item> items;
  for (const Token* next = tokens.data(); next < tokens.data() + tokens.size();
       next += items.back().tokens.size())
    items.push_back(item_at(next, tokens.data() + tokens.size()));
  return items;
}

std::span<const Token> inside_braces(const Item& item) {
  const Token& closer = item.tokens.back();
  return {&closer + closer.partner + 1, &closer};
}

}  // namespace shmup::cpp
