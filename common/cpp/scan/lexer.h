// The one lexer. It takes any text, so colouring and searching use it as the compiler does.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "common/cpp/scan/token.h"

namespace shmup::cpp {

// Every piece of `text` but its spaces, comments included, and then an `end`. The tokens view it.
Tokens scan(std::string_view text);

// The same without the comments.
Tokens scan_code(std::string_view text, std::uint16_t file = 0);

// These look ahead from one of a scan's tokens, as far as its `end` at most.
bool spells(const Token* first, std::initializer_list<std::string_view> spellings);
const Token* start_of_next_line(const Token* token);
// The <cmath> or "own.h" of an #include that starts at `first`; empty if none does.
std::string_view included_header(const Token* first);

// A definition's text before its first {, or all of it.
std::string_view head_of(std::string_view definition);

// Token by token, which leaves the comments out.
std::string text_of(std::span<const Token> tokens, bool on_one_line);

// Says what is wrong with a stray token.
[[noreturn]] void refuse_stray(const Token& token);

}  // namespace shmup::cpp
