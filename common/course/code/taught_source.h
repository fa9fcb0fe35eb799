// The taught source that one chapter runs on: its own, and that of each chapter that it uses.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/embedded/files.h"
#include "common/lesson/language.h"
#include "common/lesson/source.h"

namespace shmup::course {

// "zigzag" from "02_zigzag". It is also the chapter's namespace.
std::string chapter_id_of(std::string_view folder);

// A function, table or constant of a .cpp file. The structs are in headers, and stay as they are:
// the compiled views read them.
struct Editable {
  std::string space;
  std::string name;
  std::string path;
  lesson::Definition defined;

  std::string key() const { return space + "::" + name; }
  lesson::Region region(lesson::Language language = lesson::Language::en) const;
  // With the comment above it.
  std::string text(lesson::Language language = lesson::Language::en) const;
  // A function's, up to its body.
  std::string head() const;
};

struct TaughtSource {
  std::vector<embedded::File> headers;
  std::vector<embedded::File> files;  // the chapter's own come first
  std::vector<Editable> editables;    // in the order of the files

  // Null where there is none.
  const Editable* find(std::string_view key) const;
  const Editable* at_line(std::string_view path, int line) const;
};

const TaughtSource& taught_source(const std::string& folder);

// For a name as a lesson or a bug gives it: "turn", or "01_animation/frame_index".
std::string key_of_listed(const std::string& folder, std::string_view name);

// The broken `function` of a classic bug, in the chapter's bugs.cpp. Throws if it is not there.
lesson::Region bug_region(const std::string& folder, const std::string& bug,
                          const std::string& function,
                          lesson::Language language = lesson::Language::en);

}  // namespace shmup::course
