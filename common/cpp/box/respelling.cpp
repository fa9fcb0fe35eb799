#include "common/cpp/box/respelling.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

struct Spelling {
  std::u32string_view characters;
  std::string_view meaning;
};

// ー ・ 、 。 ’ are what a Japanese input method types for the keys - / , . '
constexpr Spelling other_spellings[] = {
    {U"×✕·⋅∗", "*"},
    {U"÷∕・･", "/"},
    {U"ーｰ‐‑–—―", "-"},
    {U"、､", ","},
    {U"。｡", "."},
    {U"’", "'"},
    {U"≤≦⩽", "<="},
    {U"≥≧⩾", ">="},
    {U"≠", "!="},
    {U"π", " pi "},
    {U"\r\f\v\uFEFF\u2002\u2003\u2009\u200B\u202F", " "},
};

bool is_kana(char32_t character) {
  return character >= U'ぁ' && character <= U'ヺ';
}

// The text with every character in its C++ spelling, and where each byte of that came from.
struct PlainText {
  std::string text;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> places;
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
    plain.places.resize(plain.text.size(),
                        {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(offset)});
    previous = character;
  }
  return plain;
}

}  // namespace

Tokens scan_respelt(Sources& sources) {
  PlainText plain = make_plain(sources.files.front().text);
  Tokens tokens = scan_code(sources.texts.emplace_back(std::move(plain.text)));
  for (Token& token : tokens) {
    const bool is_end = token.kind == Token::Kind::end;
    if (is_end && token.end == 0) continue;
    token.end = plain.places[token.end - 1].second;
    token.begin = is_end ? token.end : plain.places[token.begin].first;
    // The formula panel prints these two in Japanese.
    if (token.is("かつ") || token.is("または")) {
      token.kind = Token::Kind::symbol;
      token.text = token.is("かつ") ? "&&" : "||";
    }
  }
  return tokens;
}

}  // namespace shmup::cpp
