// Moving through the tokens.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

constexpr std::pair<std::string_view, const char*> unsupported_words[] = {
    {"template", "unsupported.template"},
    {"concept", "unsupported.template"},
    {"requires", "unsupported.template"},
    {"virtual", "unsupported.inheritance"},
    {"dynamic_cast", "unsupported.inheritance"},
    {"new", "unsupported.new"},
    {"delete", "unsupported.new"},
    {"try", "unsupported.exceptions"},
    {"throw", "unsupported.exceptions"},
    {"catch", "unsupported.exceptions"},
    {"goto", "unsupported.goto"},
    {"union", "unsupported.word"},
    {"typeid", "unsupported.word"},
    {"typename", "unsupported.word"},
    {"consteval", "unsupported.word"},
    {"constinit", "unsupported.word"},
    {"asm", "unsupported.word"},
    {"thread_local", "unsupported.word"},
    {"alignas", "unsupported.word"},
    {"co_await", "unsupported.word"},
    {"co_return", "unsupported.word"},
    {"co_yield", "unsupported.word"},
    {"<=>", "unsupported.word"},
    {".*", "unsupported.word"},
    {"->*", "unsupported.word"},
    {"reinterpret_cast", "unsupported.pointer_cast"},
    {"wchar_t", "unsupported.type"},
    {"char8_t", "unsupported.type"},
    {"char16_t", "unsupported.type"},
    {"char32_t", "unsupported.type"}};

// The library's own functions nest inside the program's, but only so far.
constexpr int most_recursion = max_source_nesting + 64;

}  // namespace

Parser::Elsewhere::Elsewhere(Parser& parser, const Token* next, Scope* scope, Procedure* procedure)
    : parser_(parser), saved_(parser.at_) {
  if (parser.recursion_ >= most_recursion)
    refuse(parser.previous(), "limit.nesting", {std::to_string(parser.dialect_.max_nesting)});
  ++parser.recursion_;
  parser.at_ = {.next = next,
                .start = next,
                .scope = scope,
                .procedure = procedure,
                .nesting = next->in_library() ? 0 : saved_.nesting};
}

Parser::Elsewhere::~Elsewhere() {
  --parser_.recursion_;
  parser_.at_ = saved_;
}

Parser::Nested::Nested(Parser& parser, Scope* scope)
    : parser_(parser), outer_(parser.at_.scope), ended_at_angle_(parser.at_.ends_at_angle) {
  if (parser.at_.nesting >= parser.dialect_.max_nesting || parser.recursion_ >= most_recursion)
    refuse(parser.previous(), "limit.nesting", {std::to_string(parser.dialect_.max_nesting)});
  ++parser.at_.nesting;
  ++parser.recursion_;
  parser.at_.ends_at_angle = false;
  if (scope != nullptr) parser.at_.scope = scope;
}

Parser::Nested::~Nested() {
  --parser_.at_.nesting;
  --parser_.recursion_;
  parser_.at_.scope = outer_;
  parser_.at_.ends_at_angle = ended_at_angle_;
}

const Token& Parser::peek(int ahead) const {
  const Token* token = at_.next;
  for (; ahead > 0 && token->kind != Token::Kind::end; --ahead) ++token;
  return *token;
}

const Token& Parser::take() {
  count_work();
  return at_end() ? *at_.next : *at_.next++;
}

const Token& Parser::expect_name() {
  if (peek().kind == Token::Kind::name) return take();
  refuse_if_unsupported();
  if (peek().kind == Token::Kind::keyword && (peek(1).is("=") || peek(1).is(";")))
    refuse(peek(), "problem.keyword_as_name", {peek().text});
  if (at(".") && previous().kind == Token::Kind::name)
    refuse(previous(), "problem.type_as_object", {previous().text});
  if (peek().from_macro && !previous().from_macro)
    refuse(peek(), "problem.macro_as_name", {unit_.sources->quoted(peek())});
  refuse(at_end() ? previous() : peek(), "problem.missing_name", {previous().text});
}

const Token& Parser::refuse_next(std::string_view wanted) const {
  const Token& token = peek();
  const bool on_later_line = token.line > previous().line;
  if (!on_later_line) refuse_if_unsupported();
  if (token.is(";") && token.from_macro)
    refuse(token, "problem.macro_semicolon", {unit_.sources->quoted(token)});
  const bool symbol = token.kind == Token::Kind::symbol;
  if (wanted == ";" && (!symbol || at("}") || on_later_line))
    refuse(previous(), "problem.missing_semicolon");
  if (wanted == ";") refuse(token, "problem.unexpected", {token.text});
  refuse(at_end() || on_later_line ? previous() : token, "problem.expected",
         {wanted, previous().text});
}

void Parser::refuse_if_unsupported() const {
  for (const auto& [word, key] : unsupported_words) {
    if (at(word)) refuse(peek(), key, {word});
  }
}

// What looks like a mistake may be the start of something on its line that is left out.
void Parser::refuse_what_is_left_out_from(Place mistake) {
  const auto is_reached = [&](const Token& token) {
    return token.file == mistake.file && token.end > mistake.begin;
  };
  const auto start = std::find_if(unit_.tokens.begin(), unit_.tokens.end(), is_reached);
  if (start == unit_.tokens.end()) return;
  for (at_.next = &*start; !at_end() && peek().line == start->line && !at(";"); ++at_.next) {
    if (at("consteval") || at("asm") || at("requires")) refuse_if_unsupported();
    if (peek().text.starts_with("__") && peek().text.ends_with("_TYPE__"))
      refuse(peek(), "unsupported.word", {peek().text});
    const auto is_its_label = [&](const Token& token) {
      return token.is(peek(1).text) && (&token)[1].is(":") && !(&token)[-1].is("&") &&
             (!(&token)[-1].is_word() || (&token)[-1].is("else"));
    };
    if (at("&&") && at_.next <= &*start + 1 && peek(1).kind == Token::Kind::name &&
        std::any_of(unit_.tokens.begin(), unit_.tokens.end(), is_its_label))
      refuse(peek(), "unsupported.goto", {peek(1).text});
  }
}

void Parser::skip_attributes() {
  while (at("[") && peek(1).is("[") && peek(1).partner + 2 == peek().partner) {
    // These may change a size or a call, or take no values.
    if (peek(3).is("::") || (peek(2).kind != Token::Kind::name && !peek(2).is("]")) ||
        peek(2).is("no_unique_address") ||
        (peek(3).is("(") && !peek(2).is("deprecated") && !peek(2).is("nodiscard")))
      refuse(peek(2), "unsupported.word", {"[[" + std::string(peek(2).text) + "…]]"});
    if (peek(2).is("fallthrough") && at_.selection == nullptr)
      refuse(peek(2), "problem.outside_switch", {peek(2).text});
    if (peek(2).is("fallthrough") && !peek(6).is("case") && !peek(6).is("default") &&
        !peek(6).is("}") && !peek(6).is("else"))
      refuse_unsure(peek(2), "problem.unexpected", {peek(2).text});
    if (const Token& after = peek(peek(3).is("(") ? peek(3).partner + 4 : 3);
        !after.is("]") && !after.is(","))
      refuse(after, "problem.unexpected", {after.text});
    skip_brackets();
  }
}

// Passes over a default value, which is parsed where it is used.
void Parser::skip_initialiser() {
  for (int angles = 0; !at_end() && !at(";") && peek().partner >= 0 && !(at(",") && angles == 0);) {
    if (at(">") && angles > 0) --angles;
    if (peek().kind == Token::Kind::name && peek(1).is("<")) {
      const Symbol* symbol =
          previous().is("::") ? find_member(std_, peek().text) : lookup(peek().text);
      if (symbol != nullptr && symbol->kind == Symbol::Kind::generic) ++angles;
    }
    skip_brackets();
  }
}

void Parser::count_work(std::size_t amount) {
  work_ += amount;
  if (work_ > 2 * max_compile_work) refuse(previous(), "limit.work");
}

}  // namespace shmup::cpp
