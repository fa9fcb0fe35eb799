#include "common/lesson/strings.h"

#include <fmt/args.h>
#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "common/embedded/files.h"

namespace shmup::lesson {
namespace {

using Translations = std::array<std::string, 2>;
using Table = std::map<std::string, Translations, std::less<>>;

// A chapter's keys are stored as "<folder>/<key>".
Table load_table() {
  constexpr std::string_view chapters = "chapters/";
  Table table;
  for (const embedded::File& file : embedded::content_files()) {
    if (!file.path.ends_with(".json")) continue;
    std::string prefix;
    if (file.path.starts_with(chapters)) {
      prefix = file.path.substr(chapters.size(), file.path.rfind('/') + 1 - chapters.size());
    }
    const nlohmann::json entries = nlohmann::json::parse(file.bytes);
    for (const auto& [key, text] : entries.items()) {
      const Translations both = {text.value("en", ""), text.value("ja", "")};
      if (!table.emplace(prefix + key, both).second) {
        throw std::runtime_error("the string " + key + " is defined twice");
      }
    }
  }
  return table;
}

const Table& table() {
  static const Table loaded = load_table();
  return loaded;
}

std::set<std::string>& missing() {
  static std::set<std::string> keys;
  return keys;
}

const Translations* look_up(const std::string& folder, std::string_view key) {
  auto found = table().find(folder + "/" + std::string(key));
  if (found == table().end()) found = table().find(key);
  return found == table().end() ? nullptr : &found->second;
}

}  // namespace

std::string_view code_of(Language language) {
  return language == Language::ja ? "ja" : "en";
}

std::optional<Language> language_from(std::string_view code) {
  for (const Language language : languages) {
    if (code_of(language) == code) return language;
  }
  return std::nullopt;
}

std::string Translator::operator()(std::string_view key) const {
  return (*this)(key, {});
}

std::string Translator::operator()(std::string_view key,
                                   const std::vector<std::string>& details) const {
  const Translations* translations = look_up(chapter_folder, key);
  if (translations == nullptr) return *missing().emplace(key).first;
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const std::string& detail : details) arguments.push_back(detail);
  return fmt::vformat((*translations)[static_cast<std::size_t>(language)], arguments);
}

std::string Translator::operator()(const Message& message) const {
  return (*this)(message.key, message.details);
}

bool Translator::has(std::string_view key) const {
  return look_up(chapter_folder, key) != nullptr;
}

const std::set<std::string>& missing_strings() {
  return missing();
}

std::vector<StringEntry> all_strings() {
  std::vector<StringEntry> entries;
  for (const auto& [key, text] : table()) entries.push_back({key, text});
  return entries;
}

}  // namespace shmup::lesson
