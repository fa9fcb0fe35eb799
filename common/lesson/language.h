// The course's languages. docs/adding-a-language.md lists the files that go with a row.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::lesson {

struct Language {
  std::string_view code;  // two letters, as in ISO 639-1
  std::string_view name;  // as its readers write it
  double line_spacing;    // in ems
  std::string_view font;  // the embedded one that an exported game takes along

  bool operator==(const Language& other) const { return code == other.code; }

  // The original, which stands in for whatever a translation lacks; and the complete translation.
  static const Language en;
  static const Language ja;
};

inline constexpr std::array languages = {
    Language{"en", "English", 1.48, "sans_bold"},
    Language{"ja", "日本語", 1.6, "japanese"},
};
inline constexpr Language Language::en = languages[0];
inline constexpr Language Language::ja = languages[1];

std::optional<Language> language_from(std::string_view code);
// The first that the course has, or else English.
Language first_known_language(const std::vector<std::string>& codes);
// The one that the language button leads to.
Language language_after(Language language);
std::vector<std::string> language_codes();
// What a translated file has before its extension: ".ja", or nothing for the original.
std::string infix_of(Language language);

}  // namespace shmup::lesson
