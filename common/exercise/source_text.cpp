#include "common/exercise/source_text.h"

#include <algorithm>
#include <cctype>

#include "common/platform/files/files.h"
#include "common/text/message.h"
#include "common/text/text.h"

namespace shmup::exercise {
namespace {

constexpr char32_t bad_byte = 0xFFFD;

// Where the comment or literal that starts at `at` ends; `at` itself if none starts there.
std::size_t past_comment_or_quote(std::string_view source, std::size_t at) {
  const std::string_view rest = source.substr(at);
  const auto past = [&](std::string_view closing) {
    const std::size_t found = source.find(closing, at + 2);
    return found == std::string_view::npos ? source.size() : found + closing.size();
  };
  if (rest.starts_with("//")) return std::min(source.find('\n', at), source.size());
  if (rest.starts_with("/*")) return past("*/");
  if (rest.starts_with("R\"(")) return past(")\"");
  const bool in_number = at > 0 && std::isxdigit(static_cast<unsigned char>(source[at - 1])) != 0;
  if (rest[0] != '"' && (rest[0] != '\'' || in_number)) return at;
  std::size_t end = at + 1;
  while (end < source.size() && source[end] != rest[0] && source[end] != '\n') {
    end += source[end] == '\\' ? 2U : 1U;
  }
  return std::min(end + 1, source.size());
}

char32_t meant_by(char32_t character) {
  if (character == U'\u00A0' || character == U'\u3000' || character == U'\u200B') return U' ';
  if (character == U'“' || character == U'”') return U'"';
  if (character == U'‘' || character == U'’') return U'\'';
  if (character == U'、') return U',';
  if (character == U'。') return U'.';
  if (character == U'×') return U'*';
  if (character == U'÷') return U'/';
  return narrow_character(character);
}

}  // namespace

std::string read_source(const std::filesystem::path& path) {
  platform::TextFile file = platform::read_text_file(path, max_source_bytes,
                                                     platform::Encodings::shift_jis_and_latin1_too);
  if (file.error == std::errc::file_too_large) {
    throw BadInput(
        {"exercise.too_large", {path.string(), std::to_string(max_source_bytes / 1024)}});
  }
  if (file.error) throw BadInput({"exercise.cannot_read", {path.string(), file.error.message()}});
  if (file.text.find('\0') != std::string::npos)
    throw BadInput({"exercise.not_text", {path.string()}});
  // Old Windows editors end a file with Ctrl+Z.
  if (file.text.ends_with('\x1A')) file.text.pop_back();
  return file.text;
}

std::optional<Lookalike> find_lookalike(std::string_view source) {
  for (std::size_t offset = 0; offset < source.size();) {
    const std::size_t at = offset;
    offset = past_comment_or_quote(source, at);
    if (offset > at) continue;
    const char32_t character = next_character(source, offset);
    if (meant_by(character) == character) continue;
    const std::string_view before = source.substr(0, at);
    return Lookalike{1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
                     at - (before.rfind('\n') + 1), std::string(source.substr(at, offset - at)),
                     std::string(1, static_cast<char>(meant_by(character)))};
  }
  return std::nullopt;
}

std::vector<Word> words_of(std::string_view source) {
  const auto in_word = [](char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return std::isalnum(byte) != 0 || letter == '_' || byte >= 0x80;
  };
  std::vector<Word> words;
  int line = 1;
  for (std::size_t at = 0, end = 0; at < source.size(); at = end) {
    end = past_comment_or_quote(source, at);
    const auto first = static_cast<unsigned char>(source[at]);
    const bool skipped = end > at || std::isspace(first) != 0;
    end = std::max(end, at + 1);
    while (in_word(source[at]) && !skipped && end < source.size() && in_word(source[end])) ++end;
    const std::string_view text = source.substr(at, end - at);
    if (!skipped) words.push_back({text, line, in_word(text[0]) && std::isdigit(first) == 0});
    line += static_cast<int>(std::count(text.begin(), text.end(), '\n'));
  }
  return words;
}

std::string leading_includes(std::string_view source) {
  std::string includes;
  for (std::size_t at = 0;
       (at = source.find_first_not_of(" \t\n", at)) != std::string_view::npos;) {
    if (source[at] == '/' && past_comment_or_quote(source, at) > at) {
      at = past_comment_or_quote(source, at);
      continue;
    }
    const std::size_t end = source.find_first_of(">\n\"", at);
    if (!source.substr(at).starts_with("#include") || end == std::string_view::npos ||
        source[end] != '>')
      break;
    includes += std::string(source.substr(at, end + 1 - at)) + "\n";
    at = end + 1;
  }
  return includes;
}

std::string printable(std::string_view bytes) {
  std::string text;
  for (std::size_t offset = 0; offset < bytes.size();) {
    const char32_t character = next_character(bytes, offset);
    const bool control = character < U' ' || (character >= 0x7F && character < 0xA0);
    if (character == U'\r') continue;
    append_character(text, character == U'\t'              ? U' '
                           : character == bad_byte         ? U'?'
                           : control && character != U'\n' ? U'?'
                                                           : character);
  }
  return text;
}

}  // namespace shmup::exercise
