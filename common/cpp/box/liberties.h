// What the box reads although a compiler would not, as far as tokens alone can tell.
#pragma once

#include "common/cpp/tree/unit.h"

namespace shmup::cpp {

// The unit's first file, preprocessed, with each of those liberties put into standard C++.
Tokens typed_tokens(Unit& unit);

bool is_one_of(const Token& token, std::initializer_list<std::string_view> words);
bool is_number_word(const Token& token);

}  // namespace shmup::cpp
