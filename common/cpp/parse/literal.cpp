#include "common/cpp/parse/literal.h"

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <string>

#include "common/cpp/parse/refusal.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

// Up to the first character that no literal could hold there.
std::string_view number_like_start(std::string_view text) {
  const auto is_among = [](char letter, std::string_view set) {
    return set.find(letter) != std::string_view::npos;
  };
  std::size_t end = 1;
  while (end < text.size() && !is_among(text[end], " \n*/%<>=!&|^?:(),;") &&
         (!is_among(text[end], "+-") || is_among(text[end - 1], "eEpP"))) {
    ++end;
  }
  return text.substr(0, end);
}

// The length of the digits, point and exponent at the start of lower-case text.
std::size_t digits_length(std::string_view text) {
  const bool prefixed = text.size() > 2 && (text.starts_with("0x") || text.starts_with("0b"));
  const bool hex = prefixed && text[1] == 'x';
  std::size_t end =
      text.find_first_not_of(hex ? "0123456789abcdef.'" : "0123456789.'", prefixed ? 2 : 0);
  if (end == std::string_view::npos) return text.size();
  if (text[end] == (hex ? 'p' : 'e')) {
    const bool has_sign = text.substr(end + 1, 1) == "+" || text.substr(end + 1, 1) == "-";
    const std::size_t exponent = end + (has_sign ? 2 : 1);
    const std::size_t after = std::min(text.find_first_not_of("0123456789", exponent), text.size());
    if (after > exponent) end = after;
  }
  return end;
}

Value floating_literal(const std::string& digits, std::string_view suffix, Place place,
                       const std::string& literal) {
  const bool single = suffix == "f";
  char* end = nullptr;
  const double real =
      single ? std::strtof(digits.c_str(), &end) : std::strtod(digits.c_str(), &end);
  if (*end != '\0' || !(single || suffix.empty() || suffix == "l")) {
    refuse(place, "problem.bad_number", {literal});
  }
  if (std::isinf(real)) refuse(place, "problem.number_too_large");
  return {.type = single ? Type::float32 : Type::float64, .real = real};
}

Value integer_literal(const std::string& digits, std::string_view suffix, Place place,
                      const std::string& literal) {
  const bool binary = digits.starts_with("0b");
  const char* start = digits.c_str() + (binary ? 2 : 0);
  char* end = nullptr;
  errno = 0;
  const unsigned long long number = std::strtoull(start, &end, binary ? 2 : 0);
  const bool too_large = errno == ERANGE;
  const bool marked_unsigned = suffix.starts_with('u') || suffix.ends_with('u');
  const std::string_view size =
      suffix.substr(suffix.starts_with('u') ? 1 : 0, suffix.size() - (marked_unsigned ? 1 : 0));
  if (end == start || *end != '\0' || !(size.empty() || size == "l" || size == "ll")) {
    refuse(place, "problem.bad_number", {literal});
  }
  // The first type that holds it. A decimal number is unsigned only when it says so.
  const bool may_be_unsigned = marked_unsigned || digits.front() == '0';
  const auto whole = static_cast<long long>(number);
  if (size.empty() && !marked_unsigned && number <= INT_MAX) return {Type::int32, whole};
  if (size.empty() && may_be_unsigned && number <= UINT_MAX) return {Type::uint32, whole};
  if (!marked_unsigned && number <= LLONG_MAX) return {Type::int64, whole};
  if (too_large || !may_be_unsigned) refuse(place, "problem.number_too_large");
  return {Type::uint64, whole};
}

}  // namespace

std::size_t literal_length(std::string_view text) {
  constexpr std::string_view name_characters = "abcdefghijklmnopqrstuvwxyz0123456789_";
  const std::string lower = lower_case(number_like_start(text));
  const std::size_t digits = digits_length(lower);
  const std::size_t word = std::min(lower.find_first_not_of(name_characters, digits), lower.size());
  return lower.find_first_not_of("ulf", digits) >= word ? word : digits;
}

Value literal_value(std::string_view literal, Place place) {
  const std::string lower = lower_case(literal);
  std::string digits = lower.substr(0, digits_length(lower));
  const std::string suffix = lower.substr(digits.size());
  const std::string written(literal);
  if (digits.ends_with('\'')) refuse(place, "problem.bad_number", {written});
  digits.erase(std::remove(digits.begin(), digits.end(), '\''), digits.end());
  const bool floating =
      digits.find_first_of(digits.starts_with("0x") ? ".p" : ".e") != std::string::npos;
  return floating ? floating_literal(digits, suffix, place, written)
                  : integer_literal(digits, suffix, place, written);
}

}  // namespace shmup::cpp
