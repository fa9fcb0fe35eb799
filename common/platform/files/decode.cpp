// Undoes what editors do to plain text.
#include <span>

#include "common/platform/files/encoding.h"
#include "common/platform/files/files.h"

namespace shmup::platform {
namespace {

// Of each list, the first in which the bytes are valid is taken, or else the last. CP932 is
// Shift-JIS as Windows has it. It must be converted: 表 and ソ end in a backslash, which would
// join the next line to a comment.
constexpr Encoding narrow[] = {{"UTF-8", 65001}, {"CP932", 932}, {"ISO-8859-1", 28591}};
constexpr Encoding little_endian[] = {{"UTF-16LE", 1200, 2}};
constexpr Encoding big_endian[] = {{"UTF-16BE", 1201, 2}};

// UTF-16 shows in its mark, or in the zero half of a first character that is ASCII.
std::span<const Encoding> candidates_for(std::string_view bytes, Encodings encodings) {
  if (bytes.starts_with("\xFE\xFF") || bytes.find('\0') == 0) return big_endian;
  if (bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1) return little_endian;
  return encodings == Encodings::unicode ? std::span<const Encoding>() : narrow;
}

}  // namespace

std::string decode_text(std::string_view bytes, Encodings encodings) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  // An editor may keep the mark and add text in another encoding.
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  Converted converted = {std::string(bytes)};
  for (const Encoding& encoding : candidates_for(bytes, encodings)) {
    if (!converted.valid) converted = to_utf8(bytes, encoding);
  }
  std::string_view text = converted.text;
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::string plain;
  char previous = '\0';
  for (const char letter : text) {
    if (letter != '\n' || previous != '\r') plain += letter == '\r' ? '\n' : letter;
    previous = letter;
  }
  return plain;
}

}  // namespace shmup::platform
