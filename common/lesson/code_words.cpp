#include "common/lesson/code_words.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "common/cpp/scan/lexer.h"
#include "common/embedded/files.h"
#include "common/text/text.h"

namespace shmup::lesson {

namespace {

const CodeWords& code_words_in(Language language, std::string_view folder) {
  static std::map<std::string, CodeWords> loaded;
  const std::string path = fmt::format("{}/strings/code.{}.json", folder, language.code);
  const auto [entry, is_new] = loaded.try_emplace(path);
  if (const auto text = is_new ? embedded::find(path) : std::nullopt) {
    const nlohmann::json parts = nlohmann::json::parse(*text);
    entry->second = {parts.value("comments", Strings()), parts.value("symbols", Strings())};
  }
  return entry->second;
}

}  // namespace

const CodeWords& code_words_of(Language language, std::string_view chapter_folder) {
  return code_words_in(language, "chapters/" + std::string(chapter_folder));
}

std::string_view chapter_folder_of(std::string_view path) {
  path.remove_prefix(path.find('/') + 1);
  return path.substr(0, path.find('/'));
}

std::string_view source_in(Language language, std::string_view path) {
  static std::map<std::string, std::string> translated;
  const std::string_view english = embedded::read(path);
  const Strings& comments =
      code_words_in(language, path.substr(0, path.find('/', path.find('/') + 1))).comments;
  if (comments.empty()) return english;
  const auto [entry, is_new] = translated.try_emplace(fmt::format("{} {}", language.code, path));
  if (!is_new) return entry->second;
  std::string& text = entry->second;
  std::size_t copied = 0;
  for (const cpp::Token& token : cpp::scan(english)) {
    if (token.kind != cpp::Token::Kind::comment) continue;
    const auto found = comments.find(trim(token.text.substr(2)));
    if (found == comments.end()) continue;
    text.append(english.substr(copied, token.begin - copied)).append("// ").append(found->second);
    copied = token.end;
  }
  return text.append(english.substr(copied));
}

}  // namespace shmup::lesson
