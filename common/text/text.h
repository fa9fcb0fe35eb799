// Small text helpers that every layer needs: numbers, UTF-8 and names.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shmup {

// At most `decimals` digits after the point, with no trailing zeros and never "-0".
std::string format_number(double value, int decimals = 2);

// As format_number, with a true minus sign (−) for display.
std::string pretty_number(double value, int decimals = 2);

// The shortest text that reads back as the same double; whole numbers have no point.
std::string exact_number(double value);

// A finite decimal number, as people type one: spaces around it, full-width digits and − are fine.
std::optional<double> parse_number(std::string_view text);

// Decodes the character at `offset` and moves past it. A bad byte gives U+FFFD.
char32_t next_character(std::string_view text, std::size_t& offset);
std::size_t count_characters(std::string_view text);
void append_character(std::string& text, char32_t character);
// With a space for each control character, and U+FFFD for each bad byte.
std::string without_controls(std::string_view bytes);

// The ASCII character that a full-width form or a typeset minus stands for; others are unchanged.
char32_t narrow_character(char32_t character);
std::string narrow_text(std::string_view text);

std::string_view trim(std::string_view text);
std::vector<std::string> split_words(std::string_view text);
std::vector<std::string_view> split_lines(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
void replace_all(std::string& text, std::string_view old_text, std::string_view new_text);
std::string lower_case(std::string_view text);
// Quoted if need be, and so that a spreadsheet does not run it as a formula.
std::string csv_field(std::string_view text);

// The candidate that needs the fewest edits to become `typed`; empty when there are none.
std::string nearest_name(std::string_view typed, const std::vector<std::string>& candidates);

}  // namespace shmup
