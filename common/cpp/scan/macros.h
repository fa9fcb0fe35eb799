// #define, and putting macros' tokens in place of their names.
#pragma once

#include <bitset>
#include <deque>
#include <span>
#include <string>
#include <unordered_map>

#include "common/cpp/scan/token.h"

namespace shmup::cpp {

class Macros {
 public:
  // `texts` keeps the spellings that # and ## make, for as long as the tokens are needed.
  explicit Macros(std::deque<std::string>& texts) : texts_(texts) {}

  // `line` is what follows the word define. It must outlive this object.
  void define(std::span<const Token> line);
  void undefine(std::string_view name) { macros_.erase(name); }
  bool defines(std::string_view name) const { return macros_.contains(name); }

  // True if they end in a space, which stood before a macro that gave nothing. A # would show it.
  bool expand(std::span<const Token> tokens, Tokens& out);

 private:
  struct Macro {
    bool takes_arguments = false;
    bool is_expanding = false;
    std::vector<std::string_view> parameters;  // __VA_ARGS__ stands for ...
    std::span<const Token> body;
  };
  class Input;

  std::vector<Tokens> read_arguments(const Macro& macro, Token& use, Input& input);
  Tokens substituted(const Macro& macro, const Token& use, std::vector<Tokens> arguments,
                     bool& owes_a_space);
  Token made_token(std::string text, const Token& use);
  Token quoted(const Tokens& argument, const Token& use);
  void count_tokens(std::size_t more, const Token& use);

  std::deque<std::string>& texts_;
  std::unordered_map<std::string_view, Macro> macros_;
  std::bitset<256> initials_;  // of their names, which spares most words a search
  std::size_t tokens_made_ = 0;
  int depth_ = 0;
};

}  // namespace shmup::cpp
