#include "common/cpp/parse/lexer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "common/cpp/library/other_names.h"
#include "common/cpp/parse/literal.h"
#include "common/cpp/parse/refusal.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

struct Spelling {
  std::u32string_view characters;
  std::string_view meaning;
};

// ー ・ 、 。 ’ are what a Japanese input method types for the keys - / , . '
constexpr Spelling other_spellings[] = {
    {U"×✕·⋅∗", "*"},    {U"÷∕・･", "/"},
    {U"ーｰ‐‑–—―", "-"}, {U"、､", ","},
    {U"。｡", "."},      {U"’", "'"},
    {U"≤≦⩽", "<="},     {U"≥≧⩾", ">="},
    {U"≠", "!="},       {U"\t\r\f\v\uFEFF\u2002\u2003\u2009\u200B\u202F", " "},
};

constexpr std::string_view long_symbols[] = {"<=", ">=", "==", "!=", "&&", "||", "<<",
                                             ">>", "::", "+=", "-=", "*=", "/=", "%=",
                                             "&=", "|=", "**", "=<", "=>", "<>", "π"};

constexpr std::pair<std::string_view, std::string_view> operator_words[] = {
    {"and", "&&"},
    {"or", "||"},
    {"not", "!"},
    {"not_eq", "!="},
    {"xor", "^"},
    // The formula panel prints these two in Japanese.
    {"かつ", "&&"},
    {"または", "||"}};

bool is_digit(char32_t character) {
  return character >= '0' && character <= '9';
}

bool is_kana(char32_t character) {
  return character >= U'ぁ' && character <= U'ヺ';
}

bool is_letter(char32_t character) {
  const auto within = [character](char32_t low, char32_t high) {
    return character >= low && character <= high;
  };
  return within('a', 'z') || within('A', 'Z') || character == '_' || is_kana(character) ||
         (within(U'Α', U'ω') && character != U'π') || within(0x4E00, 0x9FFF) || character == U'ー';
}

// The text with every character in its C++ spelling, and where each byte of that came from.
struct PlainText {
  std::string text;
  std::vector<Place> places;
};

PlainText make_plain(std::string_view typed) {
  PlainText plain;
  char32_t previous = 0;
  for (std::size_t offset = 0; offset < typed.size();) {
    const std::size_t begin = offset;
    char32_t character = narrow_character(next_character(typed, offset));
    if (character >= U'₀' && character <= U'₉') character = character - U'₀' + U'0';
    const auto* spelling = std::find_if(
        std::begin(other_spellings), std::end(other_spellings), [&](const Spelling& s) {
          return s.characters.find(character) != std::u32string_view::npos;
        });
    const bool long_vowel = character == U'ー' && is_kana(previous);
    if (spelling == std::end(other_spellings) || long_vowel) {
      append_character(plain.text, character);
    } else {
      plain.text += spelling->meaning;
    }
    plain.places.resize(plain.text.size(), {begin, offset});
    previous = character;
  }
  return plain;
}

class Lexer {
 public:
  explicit Lexer(std::string_view typed) : plain_(make_plain(typed)) {}

  std::vector<Token> read_all() {
    while (!rest().empty()) {
      if (const std::size_t blank = blank_length(); blank > 0) {
        const std::string_view skipped = rest().substr(0, blank);
        line_ += static_cast<int>(std::count(skipped.begin(), skipped.end(), '\n'));
        at_ += skipped.size();
      } else {
        read_token();
      }
    }
    const std::size_t end = tokens_.empty() ? 0 : tokens_.back().place.end;
    tokens_.push_back({.place = {end, end}, .line = line_});
    return std::move(tokens_);
  }

 private:
  std::string_view rest() const { return std::string_view(plain_.text).substr(at_); }

  Place place_of(std::size_t length) const {
    return {plain_.places[at_].begin, plain_.places[at_ + length - 1].end};
  }

  char32_t character_at(std::size_t offset) const {
    return offset < rest().size() ? next_character(rest(), offset) : 0;
  }

  // Spaces and comments, and what comes along with a pasted function but computes nothing.
  std::size_t blank_length() const {
    const std::string_view text = rest();
    if (text.front() == ' ' || text.front() == '\n') return 1;
    if (text.starts_with("//") || text.starts_with("#include") || text.starts_with("#pragma")) {
      return text.find('\n');
    }
    if (text.starts_with("[[") && text.find("]]") != std::string_view::npos)
      return text.find("]]") + 2;
    if (!text.starts_with("/*")) return 0;
    const std::size_t close = text.find("*/", 2);
    if (close == std::string_view::npos) refuse(place_of(2), "problem.unclosed_comment");
    return close + 2;
  }

  void emit(Token::Kind kind, std::size_t length) {
    tokens_.push_back({.kind = kind,
                       .text = std::string(rest().substr(0, length)),
                       .place = place_of(length),
                       .line = line_});
    at_ += length;
  }

  void read_token() {
    const char32_t first = character_at(0);
    if (is_digit(first) || (first == '.' && is_digit(character_at(1)))) {
      emit(Token::Kind::number, literal_length(rest()));
      tokens_.back().value = literal_value(tokens_.back().text, tokens_.back().place);
    } else if (is_letter(first)) {
      read_name();
    } else {
      read_symbol();
    }
  }

  void read_name() {
    std::size_t length = library_prefix_length(rest());
    while (is_letter(character_at(length)) || is_digit(character_at(length))) {
      next_character(rest(), length);
    }
    emit(Token::Kind::name, length);
    for (const auto& [word, symbol] : operator_words) {
      if (tokens_.back().text != word) continue;
      tokens_.back().kind = Token::Kind::symbol;
      tokens_.back().text = symbol;
      return;
    }
    absorb_namespace();
  }

  // Makes one token of std::sin, or of std::numbers::pi.
  void absorb_namespace() {
    const std::size_t count = tokens_.size();
    if (count < 2 || tokens_[count - 2].text != "::") return;
    const bool named = count >= 3 && tokens_[count - 3].kind == Token::Kind::name &&
                       tokens_[count - 3].text != "return";
    Token name = std::move(tokens_.back());
    tokens_.resize(count - (named ? 2 : 1));
    Token& prefix = tokens_.back();
    if (named && prefix.text != "std" && prefix.text != "shmup") {
      name.text = prefix.text + "::" + name.text;
    }
    name.place.begin = prefix.place.begin;
    name.qualified = true;
    prefix = std::move(name);
  }

  void read_symbol() {
    const std::string_view text = rest();
    // ++ and -- need a variable; elsewhere, as in --1, they are two signs.
    const bool beside_name = is_letter(character_at(2)) ||
                             (!tokens_.empty() && tokens_.back().kind == Token::Kind::name &&
                              tokens_.back().text != "return");
    if ((text.starts_with("++") || text.starts_with("--")) && beside_name) {
      emit(Token::Kind::symbol, 2);
      return;
    }
    for (const std::string_view symbol : long_symbols) {
      if (!text.starts_with(symbol)) continue;
      emit(symbol == "π" ? Token::Kind::name : Token::Kind::symbol, symbol.size());
      if (symbol == "π") tokens_.back().text = "pi";
      return;
    }
    if (std::string_view("+-*/%<>=!&|^~?:;,(){}").find(text.front()) == std::string_view::npos) {
      refuse_character();
    }
    emit(Token::Kind::symbol, 1);
  }

  [[noreturn]] void refuse_character() const {
    const Place place = place_of(1);
    const char32_t character = character_at(0);
    if (character == U'²' || character == U'³') {
      refuse(place, "problem.power", {character == U'²' ? "²" : "³"});
    }
    if (character == U'√') refuse(place, "problem.root_sign");
    if (std::u32string_view(U"[]「」").find(character) != std::u32string_view::npos) {
      refuse(place, "problem.square_bracket");
    }
    std::string shown;
    append_character(shown, character);
    if (character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0xFFFD) {
      shown = fmt::format("U+{:04X}", static_cast<unsigned>(character));
    }
    refuse(place, "problem.bad_character", {shown});
  }

  PlainText plain_;
  std::size_t at_ = 0;
  int line_ = 0;
  std::vector<Token> tokens_;
};

// Done before parsing, so that the caret is on the bracket and not on whatever follows it.
void check_brackets(const std::vector<Token>& tokens) {
  std::vector<const Token*> open;
  const auto refuse_unclosed = [&] {
    const Token& bracket = *open.back();
    refuse(bracket.place, "problem.unclosed_bracket",
           {bracket.text, bracket.text == "(" ? ")" : "}"});
  };
  for (const Token& token : tokens) {
    if (token.text == "(" || token.text == "{") open.push_back(&token);
    if (token.text != ")" && token.text != "}") continue;
    const std::string partner = token.text == ")" ? "(" : "{";
    if (!open.empty() && open.back()->text == "(" && partner == "{") refuse_unclosed();
    if (open.empty() || open.back()->text != partner) {
      refuse(token.place, "problem.unopened_bracket", {token.text, partner});
    }
    open.pop_back();
  }
  if (!open.empty()) refuse_unclosed();
}

}  // namespace

std::vector<Token> tokenise(std::string_view text) {
  std::vector<Token> tokens = Lexer(text).read_all();
  check_brackets(tokens);
  return tokens;
}

}  // namespace shmup::cpp
