// Interface text, from assets/strings/<language>/ and each chapter's strings/<language>.json.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/lesson/language.h"
#include "common/text/message.h"

namespace shmup::lesson {

struct Translator {
  Language language = Language::en;
  std::string chapter_folder;  // its strings are tried before the shared ones
  bool by_finger = false;      // `KEY.touch`, where there is one, takes the place of `KEY`

  // English stands in for a missing translation. A key that English lacks too comes back as
  // itself, and is noted in `missing_strings`.
  std::string operator()(std::string_view key) const;
  std::string operator()(std::string_view key, const std::vector<std::string>& details) const;
  std::string operator()(const Message& message) const;
  bool has(std::string_view key) const;
};

const std::set<std::string>& missing_strings();

using Strings = std::map<std::string, std::string, std::less<>>;

// What one language has for one chapter, or with no folder for the whole app. It is read on first
// use, so that start-up pays only for what is shown.
const Strings& strings_of(Language language, const std::string& chapter_folder);

}  // namespace shmup::lesson
