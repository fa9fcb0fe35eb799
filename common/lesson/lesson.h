// A chapter's lesson, read from its Markdown file. docs/adding-a-chapter.md gives the format.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/lesson/language.h"
#include "common/lesson/markdown.h"
#include "common/text/message.h"

namespace shmup::lesson {

// The `key: value` lines of an HTML comment.
struct Directives {
  struct Entry {
    std::string key;
    std::string value;
    int line = 0;
  };

  std::vector<Entry> entries;

  const Entry* find(std::string_view key) const;  // the last; null when absent
  std::vector<Entry> all(std::string_view key) const;

  std::string text(std::string_view key) const;  // empty when absent
  std::vector<std::string> words(std::string_view key) const;
  // True when the key lists `word`, or is `all`.
  bool lists(std::string_view key, std::string_view word) const;
};

struct Task {
  enum class Kind { try_it, predict, write, build, make, bug };
  Kind kind = Kind::try_it;
  Directives directives;
  std::vector<Block> prompt;
  std::vector<RichText> choices;
  // Graded hints that end in the solution; for Predict, one explanation per choice.
  std::vector<RichText> notes;
  std::string title;  // only a bug's is shown
  int line = 0;
};

struct Step {
  std::string id;
  std::string title;
  Directives directives;
  std::vector<Block> body;
  std::vector<Task> tasks;
  std::string alt;            // describes its figure
  bool untranslated = false;  // the original stands in
  std::vector<Task> bugs;
  int line = 0;
};

struct Lesson {
  std::string title;
  std::string promise;
  std::vector<Step> steps;
  Directives directives;
};

struct Malformed : BadInput {
  Malformed(int at_line, Message why) : BadInput(std::move(why)), line(at_line) {}
  int line;
};

// "try", "predict", "write", "build", "make" or "bug".
std::string_view name_of(Task::Kind kind);

// Both throw Malformed.
Lesson parse_lesson(std::string_view markdown);
// A translation's directives come from the original. So does any step that it lacks, or whose
// tasks no longer match.
Lesson parse_translation(std::string_view markdown, const Lesson& original);

// The id, if this line of a lesson's Markdown is a `step:` directive.
std::optional<std::string> step_id_in(std::string_view line);

// `folder` is the chapter's, as "02_zigzag".
std::string lesson_path(const std::string& folder, Language language);
// The same for a chapter from files, whose lesson lies beside its programs.
std::string path_beside_programs(const std::string& folder, Language language);

}  // namespace shmup::lesson
