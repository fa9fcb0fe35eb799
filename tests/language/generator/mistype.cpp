#include "tests/language/generator/attempts.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::cpp::generator {
namespace {

constexpr std::string_view signs =
    "+ - * / % = == != < > <= >= << >> & | ^ && || ! ~ ++ -- += -= *= /= %= |= <<= . -> :: : ; , ?";
constexpr std::string_view keywords =
    "auto bool break case char class const constexpr continue default do double else enum explicit "
    "extern float for friend if inline int long mutable namespace operator private public return "
    "short signed sizeof static struct switch this typedef unsigned using void while";
constexpr std::string_view types = "auto bool char double float int long short unsigned void";
constexpr std::string_view marks = "const const & & * && static constexpr";
constexpr std::string_view literals =
    R"(0 1 2 -1 3u 1L 300 2147483647 4000000000 0.0 0.5 2.5f 1e10 'a' "a" "" true false nullptr {})";

struct Piece {
  std::size_t begin = 0;
  std::size_t end = 0;
  Token::Kind kind = Token::Kind::end;
};

struct Change {
  Piece piece;
  std::string text;
};

class Typist {
 public:
  Typist(const std::string& program, Dice& dice) : program_(program), dice_(dice) {
    const Tokens all = scan_code(program);
    std::vector<std::size_t> open;
    std::vector<std::size_t> starts{std::string::npos};  // of the statement in each open bracket
    bool in_directive = false;
    for (const Token& token : all) {
      if (token.starts_line) in_directive = token.is("#");
      if (in_directive || token.kind == Token::Kind::end) continue;
      starts.back() = std::min<std::size_t>(starts.back(), token.begin);
      if (token.is("(") || token.is("[") || token.is("{")) {
        open.push_back(token.begin);
        starts.push_back(std::string::npos);
      } else if (token.is(")") || token.is("]") || token.is("}")) {
        brackets_.push_back({open.back(), token.end});
        open.pop_back();
        starts.pop_back();
      } else {
        words_.push_back({token.begin, token.end, token.kind});
      }
      if (token.is(";") || (token.is("}") && !(&token)[1].is(";") && (&token)[1].starts_line)) {
        statements_.push_back({starts.back(), token.end});
        starts.back() = std::string::npos;
      }
    }
  }

  Change any_change() {
    const int choice = dice_.below(10);
    return choice < 6   ? change_of_word()
           : choice < 8 ? change_of_brackets()
                        : change_of_statement();
  }

 private:
  std::string text_of(Piece piece) const {
    return program_.substr(piece.begin, piece.end - piece.begin);
  }
  std::string one_of(std::string_view list) { return dice_.among(split_words(list)); }

  std::string any_name() {
    Piece word = dice_.among(words_);
    while (word.kind != Token::Kind::name) word = dice_.among(words_);
    return text_of(word);
  }

  std::string any_word() {
    return dice_.one_in(4) ? any_name() : one_of(dice_.pick({signs, keywords, marks, literals}));
  }

  std::string word_like(Piece word) {
    if (word.kind == Token::Kind::symbol) return one_of(signs);
    if (word.kind == Token::Kind::keyword) return one_of(dice_.one_in(3) ? keywords : types);
    return dice_.one_in(4) == (word.kind == Token::Kind::name) ? one_of(literals) : any_name();
  }

  Change change_of_word() {
    const auto index = static_cast<std::size_t>(dice_.below(static_cast<int>(words_.size()) - 1));
    const Piece word = words_[index];
    const Piece next = words_[index + 1];
    switch (dice_.below(8)) {
      case 0:
        return {word, ""};
      case 1:
        return {word, any_word()};
      case 2:
        return {{word.begin, word.begin}, any_word()};
      case 3:
        return {{word.end, word.end}, dice_.one_in(2) ? one_of(marks) : any_word()};
      case 4:
        return {{word.begin, next.end},
                cat({text_of(next), " ", text_of({word.end, next.begin}), " ", text_of(word)})};
      default:
        return {word, word_like(word)};
    }
  }

  Change change_of_brackets() {
    const Piece pair = dice_.among(brackets_);
    const Piece inside{pair.begin + 1, pair.end - 1};
    const std::string_view shape = dice_.pick<std::string_view>({"()", "[]", "{}"});
    const auto bracketed = [&](Piece piece) {
      return cat({shape.substr(0, 1), text_of(piece), shape.substr(1)});
    };
    const Piece word = dice_.among(words_);
    switch (dice_.below(8)) {
      case 0:
        return {pair, ""};
      case 1:
        return {pair, text_of(inside)};
      case 2:
        return {pair, bracketed(inside)};
      case 3:
        return {inside, ""};
      case 4:
        return {pair, text_of(dice_.among(brackets_))};
      case 5:
        return {{word.end, word.end}, dice_.one_in(2) ? std::string(shape) : text_of(pair)};
      case 6:
        return {{pair.end, pair.end}, any_word()};
      default:
        return dice_.one_in(2) ? Change{word, bracketed(word)} : Change{pair, bracketed(pair)};
    }
  }

  Change change_of_statement() {
    const Piece one = dice_.among(statements_);
    const Piece other = dice_.among(statements_);
    if (dice_.one_in(4)) return {one, ""};
    if (dice_.one_in(2) || one.end > other.begin) return {{one.end, one.end}, text_of(other)};
    return {{one.begin, other.end},
            cat({text_of(other), text_of({one.end, other.begin}), text_of(one)})};
  }

  const std::string& program_;
  Dice& dice_;
  std::vector<Piece> words_;  // every token but the brackets
  std::vector<Piece> brackets_;
  std::vector<Piece> statements_;
};

}  // namespace

Attempt mistype(const std::string& program, Dice& dice) {
  constexpr std::string_view entry = "int main(";
  const std::size_t main_begin = program.rfind(entry);
  const std::size_t main_end = program.find('{', main_begin) + 1;
  Typist typist(program, dice);
  while (true) {
    const auto [piece, text] = typist.any_change();
    const std::string old = program.substr(piece.begin, piece.end - piece.begin);
    const std::string both = old + text;
    if ((piece.end >= main_begin && piece.begin < main_end) || old == text ||
        both.find('#') != both.npos || both.find(entry) != both.npos)
      continue;
    const std::string before = program.substr(0, piece.begin);
    const std::string after = program.substr(piece.end);
    return {cat({before, " ", text, " ", after}),
            cat({before.substr(before.rfind('\n') + 1), "⟦", old, "→", text, "⟧",
                 after.substr(0, after.find('\n'))})};
  }
}

}  // namespace shmup::cpp::generator
