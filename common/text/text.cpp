#include "common/text/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "common/text/near_miss.h"

namespace shmup {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr char32_t replacement_character = 0xFFFD;

}  // namespace

std::string format_number(double value, int decimals) {
  if (std::isnan(value)) return "NaN";
  if (std::abs(value) >= 1e18) return fmt::format("{:.4g}", value);
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (decimals > 0) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
  }
  return text == "-0" ? "0" : text;
}

std::string pretty_number(double value, int decimals) {
  const std::string text = format_number(value, decimals);
  return text.front() == '-' ? "−" + text.substr(1) : text;
}

std::string exact_number(double value) {
  return value == std::floor(value) && std::abs(value) < 1e18 ? format_number(value, 0)
                                                              : fmt::format("{}", value);
}

std::optional<double> parse_number(std::string_view text) {
  const std::string digits(trim(narrow_text(text)));
  if (digits.empty() || digits.find_first_not_of("0123456789+-.eE") != std::string::npos) {
    return std::nullopt;
  }
  char* end = nullptr;
  const double value = std::strtod(digits.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

char32_t next_character(std::string_view text, std::size_t& offset) {
  const auto lead = static_cast<unsigned char>(text[offset++]);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return replacement_character;
  const unsigned following = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  char32_t character = lead & (0x3FU >> following);
  for (unsigned i = 0; i < following; ++i) {
    if (offset == text.size()) return replacement_character;
    const auto byte = static_cast<unsigned char>(text[offset]);
    if ((byte & 0xC0U) != 0x80) return replacement_character;
    character = character << 6U | (byte & 0x3FU);
    ++offset;
  }
  const char32_t smallest = following == 1 ? 0x80 : following == 2 ? 0x800 : 0x10000;
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < smallest || character > 0x10FFFF || surrogate) return replacement_character;
  return character;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t offset = 0; offset < text.size(); ++count) next_character(text, offset);
  return count;
}

void append_character(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  unsigned following = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80U >> following) | (character >> (6 * following)));
  while (following-- > 0) {
    text += static_cast<char>(0x80U | ((character >> (6 * following)) & 0x3FU));
  }
}

std::string without_controls(std::string_view bytes) {
  std::string text;
  for (std::size_t next = 0; next < bytes.size();)
    append_character(text, std::max(next_character(bytes, next), U' '));
  return text;
}

char32_t narrow_character(char32_t character) {
  if (character >= U'！' && character <= U'～') return character - U'！' + U'!';
  if (character == 0x3000 || character == 0xA0) return U' ';
  return character == U'−' ? U'-' : character;
}

std::string narrow_text(std::string_view text) {
  std::string narrow;
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t character = next_character(text, offset);
    // With a Japanese input method on, the point and minus keys type these.
    const char32_t meant = character == U'。' ? U'.' : character == U'ー' ? U'-' : character;
    append_character(narrow, narrow_character(meant));
  }
  return narrow;
}

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string> split_words(std::string_view text) {
  std::vector<std::string> words;
  while (!(text = trim(text)).empty()) {
    words.emplace_back(text.substr(0, text.find_first_of(blanks)));
    text.remove_prefix(words.back().size());
  }
  return words;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(line);
  }
  return lines;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

void replace_all(std::string& text, std::string_view old_text, std::string_view new_text) {
  for (std::size_t at = text.find(old_text); at != std::string::npos;
       at = text.find(old_text, at + new_text.size())) {
    text.replace(at, old_text.size(), new_text);
  }
}

std::string csv_field(std::string_view text) {
  std::string cell = text.find_first_of("=+-@") == 0 ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell.find_first_of(",\"\n") == std::string::npos ? cell : '"' + cell + '"';
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string nearest_name(std::string_view typed, const std::vector<std::string>& candidates) {
  const std::string wanted = lower_case(typed.substr(0, 64));
  const auto cost = [&](const std::string& name) {
    // Part of a name ("rect", "amp") is a better clue than a short name a few edits away.
    const bool part = wanted.size() >= 3 && name.find(wanted) != std::string::npos;
    return part ? 3 : 2 * edit_distance(wanted, lower_case(name));
  };
  const auto best = std::min_element(
      candidates.begin(), candidates.end(),
      [&](const std::string& a, const std::string& b) { return cost(a) < cost(b); });
  return best == candidates.end() ? std::string() : *best;
}

}  // namespace shmup
