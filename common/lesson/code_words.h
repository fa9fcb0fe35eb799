// A chapter's comments and its formulas' words in another language, from
// strings/code.<language>.json. What is read is kept, unlocked: call from one thread.
#pragma once

#include <string>
#include <string_view>

#include "common/lesson/strings.h"

namespace shmup::lesson {

// Each is by its English text. A comment is translated line by line.
struct CodeWords {
  Strings comments;
  Strings symbols;
};

const CodeWords& code_words_of(Language language, std::string_view chapter_folder);

// An embedded source file of a chapter or of the Studio, with the same lines. The text lasts for
// the whole run.
std::string_view source_in(Language language, std::string_view path);

// With those of its comments and quoted texts replaced that `words` has.
std::string translated_source(std::string_view source, const Strings& words);

// "02_zigzag" from "chapters/02_zigzag/logic.h".
std::string_view chapter_folder_of(std::string_view path);

}  // namespace shmup::lesson
