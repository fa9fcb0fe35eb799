// A chapter's lesson, read from its Markdown file. docs/adding-a-chapter.md gives the format.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/lesson/language.h"
#include "common/lesson/markdown.h"

namespace shmup::lesson {

// The `key: value` lines of an HTML comment.
struct Directives {
  std::map<std::string, std::string, std::less<>> values;

  std::string text(std::string_view key) const;  // empty when absent
  std::vector<std::string> words(std::string_view key) const;
  // True when the key lists `word`, or is `all`.
  bool lists(std::string_view key, std::string_view word) const;
};

struct Task {
  enum class Kind { try_it, predict, write };
  Kind kind = Kind::try_it;
  Directives directives;
  std::vector<Block> prompt;
  std::vector<RichText> choices;
  // Graded hints that end in the solution; for Predict, one explanation per choice.
  std::vector<RichText> notes;
};

struct Step {
  std::string id;
  std::string title;
  Directives directives;
  std::vector<Block> body;
  std::vector<Task> tasks;
  std::string alt;            // describes its figure
  bool untranslated = false;  // the original stands in
};

struct Lesson {
  std::string title;
  std::string promise;
  std::vector<Step> steps;
};

// "try", "predict" or "write".
std::string_view name_of(Task::Kind kind);

// Both throw std::runtime_error, naming the step, for a malformed lesson.
Lesson parse_lesson(std::string_view markdown);
// A translation's directives come from the original. So does any step that it lacks, or whose
// tasks no longer match.
Lesson parse_translation(std::string_view markdown, const Lesson& original);

// The id, if this line of a lesson's Markdown is a `step:` directive.
std::optional<std::string> step_id_in(std::string_view line);

// `folder` is the chapter's, as "02_zigzag".
std::string lesson_path(const std::string& folder, Language language);

}  // namespace shmup::lesson
