#include "common/lesson/language.h"

#include <algorithm>

namespace shmup::lesson {

std::optional<Language> language_from(std::string_view code) {
  for (const Language& language : languages) {
    if (language.code == code) return language;
  }
  return std::nullopt;
}

Language first_known_language(const std::vector<std::string>& codes) {
  for (const std::string& code : codes) {
    if (const std::optional<Language> known = language_from(code)) return *known;
  }
  return Language::en;
}

Language language_after(Language language) {
  const auto row = std::find(languages.begin(), languages.end(), language) - languages.begin();
  return languages[static_cast<std::size_t>(row + 1) % languages.size()];
}

std::vector<std::string> language_codes() {
  std::vector<std::string> codes;
  codes.reserve(languages.size());
  for (const Language& language : languages) codes.emplace_back(language.code);
  return codes;
}

std::string infix_of(Language language) {
  return language == Language::en ? "" : "." + std::string(language.code);
}

}  // namespace shmup::lesson
