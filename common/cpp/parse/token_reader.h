// The parser's position in the tokens, and the small phrases that need no tree: types and keywords.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "common/cpp/parse/lexer.h"

namespace shmup::cpp {

struct WrittenType {
  std::optional<Type> type;  // empty for auto
  bool is_const = false;
};

// A word of C++ that cannot name a variable.
bool is_keyword(const Token& token);

class TokenReader {
 public:
  explicit TokenReader(std::string_view text) : tokens_(tokenise(text)) {}

  const Token& peek(std::size_t ahead = 0) const;
  const Token& previous() const { return tokens_[next_ == 0 ? 0 : next_ - 1]; }
  bool at(std::string_view text, std::size_t ahead = 0) const { return peek(ahead).text == text; }
  bool at_end() const { return peek().kind == Token::Kind::end; }
  const Token& take();
  bool accept(std::string_view text);
  const Token& expect(std::string_view text);
  const Token& expect_name();

  // Refuses the next token, where `wanted` should have come, with the likeliest reason.
  [[noreturn]] void refuse_next(std::string_view wanted) const;

  // How many tokens, starting `ahead` of here, spell a type such as `const long long`.
  std::size_t type_length(std::size_t ahead = 0) const;
  WrittenType read_type();
  Type read_named_type();  // anything but auto

  // Held while the parser recurses; refuses text that is nested too deeply.
  class Nested {
   public:
    explicit Nested(TokenReader& reader);
    ~Nested() { --reader_.depth_; }
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;

   private:
    TokenReader& reader_;
  };

 private:
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  int depth_ = 0;
};

}  // namespace shmup::cpp
