// Interface text in both languages, from assets/strings/ and each chapter's strings.json.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/message.h"

namespace shmup::lesson {

enum class Language { en, ja };
constexpr std::array<Language, 2> languages = {Language::en, Language::ja};

std::string_view code_of(Language language);
std::optional<Language> language_from(std::string_view code);

struct Translator {
  Language language = Language::en;
  std::string chapter_folder;  // its strings are tried before the shared ones

  // A missing key comes back as itself, and is noted in `missing_strings`.
  std::string operator()(std::string_view key) const;
  std::string operator()(std::string_view key, const std::vector<std::string>& details) const;
  std::string operator()(const Message& message) const;
  bool has(std::string_view key) const;
};

const std::set<std::string>& missing_strings();

struct StringEntry {
  std::string key;
  std::array<std::string, 2> text;  // by Language
};

// Every entry, for the tests that check translations and glyphs.
std::vector<StringEntry> all_strings();

}  // namespace shmup::lesson
