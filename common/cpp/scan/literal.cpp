#include "common/cpp/scan/literal.h"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <climits>
#include <cmath>
#include <cstdlib>

#include "common/text/text.h"

namespace shmup::cpp {
namespace {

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
    const std::size_t after =
        std::min(text.find_first_not_of("0123456789'", exponent), text.size());
    if (after > exponent) end = after;
  }
  return end;
}

// Each ' stands between two digits.
bool has_sound_separators(std::string_view digits) {
  const std::string_view all = digits.starts_with("0x") ? "0123456789abcdef" : "0123456789";
  for (std::size_t at = digits.find('\''); at != digits.npos; at = digits.find('\'', at + 1)) {
    if (at + 1 == digits.size() || all.find(digits[at - 1]) == all.npos ||
        all.find(digits[at + 1]) == all.npos)
      return false;
  }
  return true;
}

Value floating_literal(const std::string& digits, std::string_view suffix, const Token& number) {
  if (suffix == "l") refuse(number, "unsupported.type", {"long double"});
  const bool single = suffix == "f";
  char* end = nullptr;
  const double real =
      single ? std::strtof(digits.c_str(), &end) : std::strtod(digits.c_str(), &end);
  if (*end != '\0' || !(single || suffix.empty()))
    refuse(number, "problem.bad_number", {number.text});
  if (std::isinf(real)) refuse_unsure(number, "problem.number_too_large");
  return {.type = single ? Type::float32 : Type::float64, .real = real};
}

Value integer_literal(const std::string& digits, std::string_view suffix, const Token& written) {
  const bool binary = digits.starts_with("0b");
  const char* start = digits.c_str() + (binary ? 2 : 0);
  char* end = nullptr;
  errno = 0;
  const unsigned long long number = std::strtoull(start, &end, binary ? 2 : 0);
  const bool too_large = errno == ERANGE;
  const bool marked_unsigned = suffix.starts_with('u') || suffix.ends_with('u');
  const std::string_view size =
      suffix.substr(suffix.starts_with('u') ? 1 : 0, suffix.size() - (marked_unsigned ? 1 : 0));
  if (end == start || *end != '\0' || !(size.empty() || size == "l" || size == "ll"))
    refuse(written, "problem.bad_number", {written.text});
  // The first type that holds it. A decimal number is unsigned only when it says so.
  const bool may_be_unsigned = marked_unsigned || digits.front() == '0';
  const auto whole = static_cast<long long>(number);
  if (size.empty() && !marked_unsigned && number <= INT_MAX) return {Type::int32, whole};
  if (size.empty() && may_be_unsigned && number <= UINT_MAX) return {Type::uint32, whole};
  if (!marked_unsigned && number <= LLONG_MAX)
    return {size == "ll" ? Type::int64 : Type::long64, whole};
  if (too_large || !may_be_unsigned) refuse_unsure(written, "problem.number_too_large");
  return {size == "ll" ? Type::uint64 : Type::ulong64, whole};
}

// Takes what follows a backslash off the front of `rest`.
void append_escape(std::string& bytes, std::string_view& rest, const Token& quoted) {
  const auto take_code = [&](std::size_t skip, std::size_t most_digits, int base) {
    const std::string_view digits = rest.substr(skip, most_digits);
    std::uint32_t code = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), code, base);
    if (read.ec == std::errc::invalid_argument) refuse(quoted, "problem.bad_escape");
    if (read.ec != std::errc() || code > 0x10FFFF) refuse_unsure(quoted, "problem.bad_escape");
    rest.remove_prefix(static_cast<std::size_t>(read.ptr - rest.data()));
    return code;
  };
  const char letter = rest.front();
  if (letter == 'x') {
    bytes += static_cast<char>(take_code(1, rest.size(), 16));
  } else if (letter == 'u' || letter == 'U') {
    const std::size_t count = letter == 'u' ? 4 : 8;
    const std::size_t before = rest.size();
    const std::uint32_t code = take_code(1, count, 16);
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (before - rest.size() != count + 1 || is_surrogate) refuse(quoted, "problem.bad_escape");
    append_character(bytes, code);
  } else if (letter >= '0' && letter <= '7') {
    bytes += static_cast<char>(take_code(0, 3, 8));
  } else if (const std::size_t next = rest.find_first_not_of(" \t\r");
             next != std::string_view::npos && rest[next] == '\n') {
    rest.remove_prefix(next + 1);
  } else {
    const std::size_t named = std::string_view("abefnrtv").find(letter);
    bytes += named == std::string_view::npos ? letter : "\a\b\033\f\n\r\t\v"[named];
    rest.remove_prefix(1);
  }
}

}  // namespace

Value number_value(const Token& number) {
  const std::string lower = lower_case(number.text);
  const std::size_t length = digits_length(lower);
  std::string digits = lower.substr(0, length);
  const std::string_view suffix = std::string_view(lower).substr(length);
  if (!has_sound_separators(digits) || number.text.find("lL") != std::string_view::npos ||
      number.text.find("Ll") != std::string_view::npos ||
      (digits.starts_with("0x") && digits.find('.') != std::string::npos &&
       digits.find('p') == std::string::npos))
    refuse(number, "problem.bad_number", {number.text});
  if (suffix == "zu" || suffix == "uz") refuse(number, "unsupported.word", {number.text});
  if (suffix.find_first_not_of("ulf") != std::string_view::npos) {
    refuse(number, "problem.missing_times",
           {number.text.substr(0, length), number.text.substr(length)});
  }
  std::erase(digits, '\'');
  const bool floating =
      digits.find_first_of(digits.starts_with("0x") ? ".p" : ".e") != std::string::npos;
  return floating ? floating_literal(digits, suffix, number)
                  : integer_literal(digits, suffix, number);
}

std::string quoted_bytes(const Token& quoted) {
  std::string_view rest = quoted.text;
  std::string bytes;
  if (rest.front() == 'R') {
    const std::size_t bracket = rest.find_first_of("() \\`$@");
    constexpr std::size_t longest_opener = 18;
    if (bracket > longest_opener || rest[bracket] != '(' || rest.size() < 2 * bracket + 1)
      refuse(quoted, "problem.unclosed_quote");
    bytes = rest.substr(bracket + 1, rest.size() - 2 * bracket - 1);
    replace_all(bytes, "\r\n", "\n");
    return bytes;
  }
  if (rest.front() != rest.back()) refuse(quoted, "unsupported.type", {"wchar_t"});
  for (rest = rest.substr(1, rest.size() - 2); !rest.empty();) {
    const char byte = rest.front();
    rest.remove_prefix(1);
    if (byte == '\\' && !rest.empty()) {
      append_escape(bytes, rest, quoted);
    } else {
      bytes += byte;
    }
  }
  return bytes;
}

}  // namespace shmup::cpp
