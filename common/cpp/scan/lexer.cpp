#include "common/cpp/scan/lexer.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "common/text/text.h"

namespace shmup::cpp {
namespace {

constexpr std::string_view keyword_list =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t "
    "char32_t class co_await co_return co_yield compl concept const const_cast consteval "
    "constexpr constinit continue decltype default delete do double dynamic_cast else enum "
    "explicit export extern false float for friend goto if inline int long mutable namespace new "
    "noexcept not not_eq nullptr operator or or_eq private protected public register "
    "reinterpret_cast requires return short signed sizeof static static_assert static_cast struct "
    "switch template this thread_local throw true try typedef typeid typename union unsigned "
    "using virtual void volatile wchar_t while xor xor_eq";

constexpr std::string_view long_symbols[] = {
    "<<=", ">>=", "<=>", "...", "->*", "::", "->", "++", "--", "<=", ">=", "==", "!=", "&&",
    "||",  "<<",  ">>",  "+=",  "-=",  "*=", "/=", "%=", "&=", "|=", "^=", "##", ".*"};

bool is_keyword(std::string_view word) {
  static const std::vector<std::string> words = split_words(keyword_list);
  static const std::unordered_set<std::string_view> keywords(words.begin(), words.end());
  return keywords.contains(word);
}

bool is_digit(char32_t character) {
  return character >= '0' && character <= '9';
}

// Full-width letters are left out: to a compiler, ｘ is not x.
bool is_letter(char32_t character) {
  const auto within = [character](char32_t low, char32_t high) {
    return character >= low && character <= high;
  };
  if (character < 0x80) return within('a', 'z') || within('A', 'Z') || character == '_';
  return (within(U'À', 0x24F) && character != U'×' && character != U'÷') || within(U'Α', U'ω') ||
         within(0x400, 0x481) || within(U'ぁ', U'ゖ') || within(U'ァ', U'ヺ') ||
         character == U'ー' || character == U'々' || within(0x4E00, 0x9FFF) ||
         within(0xAC00, 0xD7A3);
}

// Roughly the other characters that C++ allows in a name: more scripts, accents and emoji.
bool may_be_in_a_name(char32_t character) {
  const bool is_wide_sign = character >= 0xFF00 && character <= 0xFF65 &&
                            !is_letter(character - 0xFEE0) && !is_digit(character - 0xFEE0);
  return character == U'µ' || (character >= 0x250 && character < 0x2000) ||
         (character >= 0x202A && character <= 0x202E) ||
         (character >= 0x2060 && character < 0x2190) ||
         (character > 0x3030 && character != 0xFFFD && !is_wide_sign);
}

class Lexer {
 public:
  Lexer(std::string_view text, std::uint16_t file) : text_(text), file_(file) {
    if (text.starts_with("\uFEFF")) at_ = 3;
  }

  Tokens read_all(bool keep_comments) {
    Tokens tokens;
    tokens.reserve(text_.size() / 3 + 1);
    for (skip_spaces(); at_ < text_.size(); skip_spaces()) {
      Token token = read_token();
      const bool comment = token.kind == Token::Kind::comment;
      if (keep_comments || !comment) tokens.push_back(token);
      starts_line_ = starts_line_ && comment;
      after_space_ = comment;
    }
    const std::uint32_t end = tokens.empty() ? 0 : tokens.back().end;
    tokens.push_back({.starts_line = true, .file = file_, .begin = end, .end = end, .line = line_});
    return tokens;
  }

 private:
  char byte(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }

  // A backslash that joins this line to the next. Compilers overlook spaces after it.
  bool skip_splice() {
    if (byte() != '\\') return false;
    const std::size_t next = text_.find_first_not_of(" \t\r", at_ + 1);
    if (next == std::string_view::npos || text_[next] != '\n') return false;
    at_ = next + 1;
    return true;
  }

  bool at_line_end() const { return at_ == text_.size() || byte() == '\n' || byte() == '\r'; }

  void skip_spaces() {
    for (;; after_space_ = true) {
      if (skip_splice()) {
        ++line_;
      } else if (byte() == ' ' || (byte() >= '\t' && byte() <= '\r')) {
        starts_line_ = starts_line_ || at_line_end();
        if (byte() == '\n') ++line_;
        indent_ = static_cast<std::uint8_t>(at_line_end() ? 0 : indent_ + (byte() == '\t' ? 4 : 1));
        ++at_;
      } else {
        return;
      }
    }
  }

  Token read_token() {
    const std::size_t begin = at_;
    const Token::Kind kind = read_kind();
    const Token token{.kind = kind,
                      .starts_line = starts_line_,
                      .after_space = after_space_,
                      .indent = starts_line_ ? indent_ : std::uint8_t{0},
                      .file = file_,
                      .begin = static_cast<std::uint32_t>(begin),
                      .end = static_cast<std::uint32_t>(at_),
                      .line = line_,
                      .text = text_.substr(begin, at_ - begin)};
    line_ += static_cast<int>(std::count(token.text.begin(), token.text.end(), '\n'));
    return token;
  }

  Token::Kind read_kind() {
    const auto digit_at = [&](std::size_t ahead) {
      return is_digit(static_cast<char32_t>(byte(ahead)));
    };
    if (byte() == '/' && byte(1) == '/') return read_line_comment();
    if (byte() == '/' && byte(1) == '*') return read_up_to("*/", 2, Token::Kind::comment);
    if (digit_at(0) || (byte() == '.' && digit_at(1))) return read_number();
    if (byte() == '"' || byte() == '\'') return read_quoted();
    const std::size_t begin = at_;
    while (skip_name_character()) continue;
    if (at_ == begin) return read_symbol();
    const std::string_view word = text_.substr(begin, at_ - begin);
    const std::string_view width = word.substr(0, word.size() - (word.ends_with('R') ? 1 : 0));
    const bool prefix =
        width.empty() || width == "L" || width == "u" || width == "U" || width == "u8";
    if (prefix && word.ends_with('R')) return byte() == '"' ? read_raw_string() : Token::Kind::name;
    if (prefix && (byte() == '"' || byte() == '\'')) return read_quoted();
    return is_keyword(word) ? Token::Kind::keyword : Token::Kind::name;
  }

  bool skip_name_character() {
    if (at_ == text_.size()) return false;
    std::size_t next = at_;
    const auto first = static_cast<unsigned char>(byte());
    const char32_t character = first < 0x80 ? (++next, first) : next_character(text_, next);
    if (!is_letter(character) && !is_digit(character)) return false;
    at_ = next;
    return true;
  }

  Token::Kind read_line_comment() {
    while (!at_line_end()) {
      if (!skip_splice()) ++at_;
    }
    return Token::Kind::comment;
  }

  Token::Kind read_up_to(std::string_view closer, std::size_t opener_length, Token::Kind kind) {
    const std::size_t close = text_.find(closer, at_ + opener_length);
    at_ = close == std::string_view::npos ? text_.size() : close + closer.size();
    return close == std::string_view::npos ? Token::Kind::stray : kind;
  }

  Token::Kind read_raw_string() {
    constexpr std::size_t longest_opener = 18;
    const std::size_t bracket = text_.substr(at_, longest_opener).find('(');
    if (bracket == std::string_view::npos) return read_quoted();
    const std::string closer = ")" + std::string(text_.substr(at_ + 1, bracket - 1)) + "\"";
    return read_up_to(closer, bracket + 1, Token::Kind::string);
  }

  Token::Kind read_quoted() {
    const char quote = text_[at_++];
    while (!at_line_end() && byte() != quote) {
      if (!skip_splice()) at_ = std::min(at_ + (byte() == '\\' ? 2 : 1), text_.size());
    }
    if (at_line_end()) return Token::Kind::stray;
    ++at_;
    return quote == '"' ? Token::Kind::string : Token::Kind::character;
  }

  // As in C++, a number swallows any letters after it, so 2x is one token.
  Token::Kind read_number() {
    for (++at_;;) {
      const char before = static_cast<char>(text_[at_ - 1] | 0x20);
      const bool sign = (byte() == '+' || byte() == '-') && (before == 'e' || before == 'p') &&
                        text_[at_ - 2] != '\'';
      const auto after = static_cast<char32_t>(byte(1));
      if (sign || byte() == '.' || (byte() == '\'' && (is_digit(after) || is_letter(after)))) {
        ++at_;
      } else if (!skip_name_character()) {
        return Token::Kind::number;
      }
    }
  }

  Token::Kind read_symbol() {
    // Most symbols are one of these, which start no longer one.
    if (const char sign = byte(); sign == '(' || sign == ')' || sign == ',' || sign == ';') {
      ++at_;
      return Token::Kind::symbol;
    }
    for (const std::string_view symbol : long_symbols) {
      if (symbol[0] != byte() || !text_.substr(at_).starts_with(symbol)) continue;
      at_ += symbol.size();
      return Token::Kind::symbol;
    }
    const bool known = std::string_view("+-*/%<>=!&|^~?:;,.(){}[]#").find(byte()) != text_.npos;
    if (byte() == '\\' && (byte(1) == 'u' || byte(1) == 'U')) ++at_;
    next_character(text_, at_);
    return known ? Token::Kind::symbol : Token::Kind::stray;
  }

  std::string_view text_;
  std::uint16_t file_;
  std::size_t at_ = 0;
  int line_ = 0;
  std::uint8_t indent_ = 0;
  bool starts_line_ = true;
  bool after_space_ = false;
};

}  // namespace

Tokens scan(std::string_view text) {
  return Lexer(text, 0).read_all(true);
}

Tokens scan_code(std::string_view text, std::uint16_t file) {
  return Lexer(text, file).read_all(false);
}

bool spells(const Token* first, std::initializer_list<std::string_view> spellings) {
  for (const std::string_view spelling : spellings) {
    if (!(first++)->is(spelling)) return false;
  }
  return true;
}

const Token* start_of_next_line(const Token* token) {
  while (token->kind != Token::Kind::end && !(++token)->starts_line) continue;
  return token;
}

std::string_view included_header(const Token* first) {
  if (!first->starts_line || !spells(first, {"#", "include"}) || first[2].starts_line) return {};
  const Token* const open = first + 2;
  if (open->kind == Token::Kind::string) return open->text;
  for (const Token* close = open + 1; open->is("<") && !close->starts_line; ++close) {
    if (close->is(">")) return {open->text.data(), close->end - open->begin};
  }
  return {};
}

void refuse(Place place, const char* key, std::initializer_list<std::string_view> details) {
  throw Refusal(place, {key, {details.begin(), details.end()}});
}

void refuse_unsure(Place place, const char* key, std::initializer_list<std::string_view> details) {
  throw Refusal(place, {"unsupported.unsure", {}, {{key, {details.begin(), details.end()}}}});
}

std::string_view head_of(std::string_view definition) {
  for (const Token& token : scan_code(definition)) {
    if (token.is("{")) return definition.substr(0, token.begin);
  }
  return definition;
}

std::string text_of(std::span<const Token> tokens, bool on_one_line) {
  std::string text;
  for (const Token& token : tokens) {
    if (token.starts_line && !on_one_line) {
      text += "\n" + std::string(token.indent, ' ');
    } else if (token.after_space && !text.empty()) {
      text += ' ';
    }
    text += token.text;
  }
  return text;
}

void refuse_stray(const Token& token) {
  Place place = token;
  if (token.text.starts_with("/*")) {
    place.end = std::min(place.end, place.begin + 2);
    refuse(place, "problem.unclosed_comment");
  }
  if (token.text.find_first_of("\"'") != std::string_view::npos)
    refuse(place, "problem.unclosed_quote");
  std::size_t offset = 0;
  const char32_t character = next_character(token.text, offset);
  if (character == U'²' || character == U'³') refuse(place, "problem.power", {token.text});
  // GCC takes these in a name.
  if (character == '$' || (character == '\\' && token.text.size() > 1))
    refuse(place, "unsupported.word", {token.text});
  if (character == U'√') refuse(place, "problem.root_sign");
  if (character == U'「' || character == U'」') refuse(place, "problem.square_bracket");
  if (character == U'\u3000') refuse(place, "problem.wide_space");
  const auto stop = may_be_in_a_name(character) ? refuse_unsure : refuse;
  if (const std::string plain = narrow_text(token.text);
      character != 0xFFFD && plain != token.text && plain != " ")
    stop(place, "problem.wide_character", {token.text, plain});
  const bool invisible =
      character < ' ' || (character >= 0x7F && character <= 0xA0) || character == 0xFFFD;
  if (may_be_in_a_name(character)) refuse_unsure(place, "problem.bad_character", {token.text});
  refuse(place, "problem.bad_character",
         {invisible ? fmt::format("U+{:04X}", static_cast<unsigned>(character)) : token.text});
}

}  // namespace shmup::cpp
