// The pieces that C++ text is cut into.
#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/text/message.h"

namespace shmup::cpp {

constexpr std::uint16_t library_file = 0xFFFF;

struct Token {
  enum class Kind : std::uint8_t {
    name,
    keyword,
    number,
    character,
    string,
    symbol,
    comment,
    stray,  // what starts no token, or a quote or comment that is never closed
    end,
  };
  Kind kind = Kind::end;
  bool starts_line = false;  // only comments stand before it on its line
  bool after_space = false;
  bool from_macro = false;
  bool never_expands = false;              // it named a macro from inside that macro
  bool joined = false;                     // the first half of a >>
  std::uint8_t indent = 0;                 // of a token that starts a line
  std::uint8_t headers_above = UINT8_MAX;  // how many standard ones were included before it
  std::uint16_t file = 0;
  std::uint32_t begin = 0;  // bytes of its file; for a macro's tokens, of the macro's use
  std::uint32_t end = 0;
  int line = 0;     // from 0
  int partner = 0;  // how many tokens on a bracket's other half is
  std::string_view text;

  bool is(std::string_view spelling) const { return text == spelling; }
  bool is_word() const { return kind == Kind::name || kind == Kind::keyword; }
  bool in_library() const { return file == library_file; }
};

// After . -> or ::, a name is a member's and no variable's. There must be a token before it.
inline bool names_a_member(const Token* token) {
  return token[-1].is(".") || token[-1].is("->") || token[-1].is("::");
}

using Tokens = std::vector<Token>;

// Bytes of one file.
struct Place {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::uint16_t file = 0;

  Place() = default;
  Place(const Token& token) : Place(token, token) {}
  Place(const Token& first, const Token& last)
      : begin(first.begin),
        end(last.file == first.file && last.end > first.end ? last.end : first.end),
        file(first.file) {}
};

// How reading stops at the first mistake. It never leaves this layer.
struct Refusal : std::exception {
  Refusal(Place where, Message why) : place(where), message(std::move(why)) {}
  Place place;
  Message message;
};

[[noreturn]] void refuse(Place place, const char* key,
                         std::initializer_list<std::string_view> details = {});
// For what a compiler may well take: one of GCC's extensions, or a slip that it only warns of.
[[noreturn]] void refuse_unsure(Place place, const char* key,
                                std::initializer_list<std::string_view> details = {});

}  // namespace shmup::cpp
