#include "common/cpp/parse/token_reader.h"

#include <algorithm>
#include <string>

#include "common/cpp/parse/refusal.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

struct TypeSpelling {
  std::string_view words;  // in alphabetical order, since C++ takes them in any
  Type type;
};

constexpr TypeSpelling type_spellings[] = {
    {"bool", Type::boolean},
    {"int", Type::int32},
    {"signed", Type::int32},
    {"int signed", Type::int32},
    {"int32_t", Type::int32},
    {"unsigned", Type::uint32},
    {"int unsigned", Type::uint32},
    {"uint32_t", Type::uint32},
    {"long", Type::int64},
    {"int long", Type::int64},
    {"long long", Type::int64},
    {"int long long", Type::int64},
    {"long signed", Type::int64},
    {"long long signed", Type::int64},
    {"int64_t", Type::int64},
    {"long unsigned", Type::uint64},
    {"int long unsigned", Type::uint64},
    {"long long unsigned", Type::uint64},
    {"int long long unsigned", Type::uint64},
    {"uint64_t", Type::uint64},
    {"size_t", Type::uint64},
    {"float", Type::float32},
    {"double", Type::float64},
    {"double long", Type::float64},
};

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

const TypeSpelling* find_type(std::string_view words) {
  for (const TypeSpelling& spelling : type_spellings) {
    if (spelling.words == words) return &spelling;
  }
  return nullptr;
}

bool is_qualifier(std::string_view word) {
  return is_one_of(word, {"const", "constexpr", "static", "inline"});
}

bool is_type_word(std::string_view word) {
  return is_qualifier(word) || is_one_of(word, {"auto", "short", "char", "void"}) ||
         find_type(word) != nullptr;
}

}  // namespace

bool is_keyword(const Token& token) {
  return is_type_word(token.text) ||
         is_one_of(token.text, {"return", "if", "else", "using", "namespace", "static_cast", "true",
                                "false", "for", "while", "do", "switch", "goto", "struct", "class",
                                "template", "typedef"});
}

const Token& TokenReader::peek(std::size_t ahead) const {
  return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

const Token& TokenReader::take() {
  const Token& token = peek();
  if (!at_end()) ++next_;
  return token;
}

bool TokenReader::accept(std::string_view text) {
  if (!at(text)) return false;
  take();
  return true;
}

const Token& TokenReader::expect(std::string_view text) {
  if (!at(text)) refuse_next(text);
  return take();
}

const Token& TokenReader::expect_name() {
  if (peek().kind != Token::Kind::name || peek().qualified || is_keyword(peek())) {
    refuse(at_end() ? previous().place : peek().place, "problem.missing_name", {previous().text});
  }
  return take();
}

void TokenReader::refuse_next(std::string_view wanted) const {
  const Token& token = peek();
  if (wanted == ";" || wanted == ")" || wanted == ":") {
    if (at("=")) refuse(token.place, "problem.single_equals");
    if (at("**")) refuse(token.place, "problem.power", {token.text});
    if (at("++") || at("--")) refuse(token.place, "problem.increment", {token.text});
    if (at("=<")) refuse(token.place, "problem.misspelt_operator", {token.text, "<="});
    if (at("=>")) refuse(token.place, "problem.misspelt_operator", {token.text, ">="});
    if (at("<>")) refuse(token.place, "problem.misspelt_operator", {token.text, "!="});
  }
  const bool symbol = token.kind == Token::Kind::symbol;
  if (wanted == ";" && (!symbol || at("}") || token.line > previous().line)) {
    refuse(previous().place, "problem.missing_semicolon");
  }
  if (wanted == ";") refuse(token.place, "problem.unexpected", {token.text});
  refuse(at_end() ? previous().place : token.place, "problem.expected",
         {std::string(wanted), previous().text});
}

std::size_t TokenReader::type_length(std::size_t ahead) const {
  std::size_t length = 0;
  while (is_type_word(peek(ahead + length).text)) ++length;
  return length;
}

WrittenType TokenReader::read_type() {
  const std::size_t begin = peek().place.begin;
  WrittenType written;
  std::vector<std::string> words;
  for (std::size_t left = type_length(); left > 0; --left) {
    const std::string& word = take().text;
    if (word.starts_with("const")) written.is_const = true;
    if (!is_qualifier(word)) words.push_back(word);
  }
  if (words.empty()) refuse(at_end() ? previous().place : peek().place, "problem.missing_type");
  const std::string as_typed = join(words, " ");
  if (as_typed == "auto") return written;
  std::sort(words.begin(), words.end());
  const TypeSpelling* spelling = find_type(join(words, " "));
  if (spelling == nullptr)
    refuse({begin, previous().place.end}, "problem.unknown_type", {as_typed});
  written.type = spelling->type;
  return written;
}

Type TokenReader::read_named_type() {
  const std::optional<Type> type = read_type().type;
  if (!type) refuse(previous().place, "problem.unknown_type", {"auto"});
  return *type;
}

TokenReader::Nested::Nested(TokenReader& reader) : reader_(reader) {
  if (reader.depth_ == max_nesting) {
    refuse(reader.previous().place, "problem.too_deep", {std::to_string(max_nesting)});
  }
  ++reader.depth_;
}

}  // namespace shmup::cpp
