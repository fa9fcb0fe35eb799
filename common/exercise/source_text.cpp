#include "common/exercise/source_text.h"

#include "common/cpp/scan/lexer.h"
#include "common/platform/files/files.h"
#include "common/text/message.h"
#include "common/text/text.h"

namespace shmup::exercise {
namespace {

constexpr char32_t bad_byte = 0xFFFD;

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
  for (const cpp::Token& token : cpp::scan_code(source)) {
    // A quote or a comment that is never closed may hold anything, too.
    const bool quoted = token.kind != cpp::Token::Kind::number &&
                        token.text.find_first_of("\"'") != std::string_view::npos;
    if (quoted || token.text.starts_with("/*")) continue;
    for (std::size_t at = token.begin, next = at; at < token.end; at = next) {
      const char32_t character = next_character(source, next);
      if (meant_by(character) == character) continue;
      return Lookalike{token.line + 1, at - (source.rfind('\n', at) + 1),
                       std::string(source.substr(at, next - at)),
                       std::string(1, static_cast<char>(meant_by(character)))};
    }
  }
  return std::nullopt;
}

std::string leading_includes(std::string_view source) {
  const cpp::Tokens tokens = cpp::scan_code(source);
  std::string includes;
  for (const cpp::Token* token = tokens.data(); cpp::included_header(token).starts_with('<');
       token = cpp::start_of_next_line(token)) {
    includes.append("#include ").append(cpp::included_header(token)).append("\n");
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
