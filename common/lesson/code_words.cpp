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
  if (is_new) entry->second = translated_source(english, comments);
  return entry->second;
}

std::string translated_source(std::string_view source, const Strings& words) {
  std::string text;
  std::size_t copied = 0;
  const cpp::Tokens tokens = cpp::scan(source);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const cpp::Token& token = tokens[i];
    const bool is_comment = token.kind == cpp::Token::Kind::comment;
    // Tasks know a watched number by its name.
    const bool is_text = token.text.starts_with('"') && (i < 2 || !tokens[i - 2].is("watch"));
    if (!is_comment && !is_text) continue;
    const std::string_view said =
        trim(is_comment ? token.text.substr(2) : token.text.substr(1, token.text.size() - 2));
    const auto found = words.find(said);
    if (found == words.end() || said.empty()) continue;
    const std::size_t begin = token.begin + token.text.find(said, is_comment ? 2 : 1);
    text.append(source.substr(copied, begin - copied)).append(found->second);
    copied = begin + said.size();
  }
  return text.append(source.substr(copied));
}

}  // namespace shmup::lesson
