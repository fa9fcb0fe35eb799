// Undoes what editors do to plain text.
#include "common/text/text.h"
#include "common/platform/files/files.h"

namespace shmup::platform {
namespace {

std::string utf16_to_utf8(std::string_view bytes, bool big_endian) {
  constexpr char32_t replacement = 0xFFFD;
  const auto unit_at = [&](std::size_t offset) -> char32_t {
    if (offset + 1 >= bytes.size()) return replacement;
    const char32_t first = static_cast<unsigned char>(bytes[offset]);
    const char32_t second = static_cast<unsigned char>(bytes[offset + 1]);
    return big_endian ? first << 8U | second : second << 8U | first;
  };
  const auto is_high_half = [](char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; };
  const auto is_low_half = [](char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; };

  std::string text;
  for (std::size_t offset = 0; offset < bytes.size(); offset += 2) {
    char32_t character = unit_at(offset);
    if (is_high_half(character) && is_low_half(unit_at(offset + 2))) {
      offset += 2;
      character = 0x10000 + ((character - 0xD800) << 10U) + (unit_at(offset) - 0xDC00);
    } else if (is_high_half(character) || is_low_half(character)) {
      character = replacement;
    }
    append_character(text, character);
  }
  return text;
}

std::string with_lf_endings(std::string_view text) {
  std::string plain;
  char previous = '\0';
  for (const char letter : text) {
    if (letter != '\n' || previous != '\r') plain += letter == '\r' ? '\n' : letter;
    previous = letter;
  }
  return plain;
}

}  // namespace

std::string decode_text(std::string bytes) {
  // Without a mark, UTF-16 shows in the zero half of a first character that is ASCII.
  const bool half_zero = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
  if (half_zero || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    bytes = utf16_to_utf8(bytes, half_zero ? bytes[0] == '\0' : bytes[0] == '\xFE');
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());
  if (bytes.find('\r') != std::string::npos) return with_lf_endings(bytes);
  return bytes;
}

}  // namespace shmup::platform
