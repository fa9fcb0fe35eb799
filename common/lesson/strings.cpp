#include "common/lesson/strings.h"

#include <fmt/args.h>
#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "common/embedded/files.h"

namespace shmup::lesson {
namespace {

// A file whose path names no language is in release 0.1's form: {"key": {"en": "", "ja": ""}}.
bool holds_strings(std::string_view path, const std::string& code, const std::string& folder) {
  const std::string place = folder.empty() ? "assets/strings/" : "chapters/" + folder + "/strings";
  if (!path.starts_with(place)) return false;
  path.remove_prefix(place.size());
  return path.find('/') == std::string_view::npos || path.starts_with(code + "/") ||
         path == "/" + code + ".json";
}

Strings read_strings(const std::string& code, const std::string& folder) {
  Strings strings;
  for (const embedded::File& file : embedded::content_files()) {
    if (!holds_strings(file.path, code, folder)) continue;
    const nlohmann::json entries = nlohmann::json::parse(file.bytes);
    for (const auto& [key, entry] : entries.items()) {
      std::string text = entry.is_object() ? entry.value(code, "") : entry.get<std::string>();
      if (!text.empty() && !strings.emplace(key, std::move(text)).second) {
        throw std::runtime_error(
            fmt::format("the string {} is defined again in {}", key, file.path));
      }
    }
  }
  return strings;
}

std::set<std::string>& missing() {
  static std::set<std::string> keys;
  return keys;
}

const std::string* look_up(const Translator& tr, std::string_view key) {
  // English is not even read while the translation has all that is asked for.
  for (const Language& language : {tr.language, Language::en}) {
    for (const std::string& folder : {tr.chapter_folder, std::string()}) {
      const Strings& strings = strings_of(language, folder);
      const auto found = strings.find(key);
      if (found == strings.end()) continue;
      const auto for_finger = tr.by_finger ? strings.find(found->first + ".touch") : strings.end();
      return for_finger != strings.end() ? &for_finger->second : &found->second;
    }
  }
  return nullptr;
}

}  // namespace

const Strings& strings_of(Language language, const std::string& chapter_folder) {
  static std::map<std::string, Strings> loaded;
  const std::string code(language.code);
  const auto found = loaded.find(code + chapter_folder);
  if (found != loaded.end()) return found->second;
  return loaded[code + chapter_folder] = read_strings(code, chapter_folder);
}

std::string Translator::operator()(std::string_view key) const {
  return (*this)(key, {});
}

std::string Translator::operator()(std::string_view key,
                                   const std::vector<std::string>& details) const {
  const std::string* text = look_up(*this, key);
  if (text == nullptr) return *missing().emplace(key).first;
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const std::string& detail : details) arguments.push_back(detail);
  return fmt::vformat(*text, arguments);
}

std::string Translator::operator()(const Message& message) const {
  std::vector<std::string> details = message.details;
  for (const Message& cause : message.causes) details.push_back((*this)(cause));
  return (*this)(message.key, details);
}

bool Translator::has(std::string_view key) const {
  return look_up(*this, key) != nullptr;
}

const std::set<std::string>& missing_strings() {
  return missing();
}

}  // namespace shmup::lesson
