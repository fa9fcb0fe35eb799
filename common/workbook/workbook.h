// A chapter that is plain files: a Markdown lesson, its translations and Studio programs.
// docs/lesson-files.md has the format.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "common/course/chapter.h"
#include "common/workbook/findings.h"
#include "common/workbook/wording.h"

namespace shmup::workbook {

constexpr std::size_t max_lesson_bytes = std::size_t{256} << 10U;
constexpr std::size_t most_steps = 40;
constexpr std::size_t most_programs = 40;

// Where its files come from.
struct Source {
  std::filesystem::path lesson_file;
  std::string location;  // what a link or a command names it by; empty for a built-in one
  // A file beside the lesson; nothing if there is none. Throws BadInput if it cannot be read.
  std::function<std::optional<std::string>(const std::string& name, std::size_t max_bytes)> read;
};

class Workbook : public std::enable_shared_from_this<Workbook> {
 public:
  // Throws BadLesson unless it is whole enough to open.
  Workbook(const course::Catalog& scenes, Source source);
  Workbook(const Workbook&) = delete;

  const course::Chapter& chapter() const { return chapter_; }
  // A copy of the built-in chapter that the step stages, with this lesson; or else `chapter`.
  const course::Chapter& chapter_for(std::size_t step) const;
  const std::string& location() const { return source_.location; }
  std::string lesson_file(lesson::Language language = lesson::Language::en) const;
  // Also those that are not there yet, such as a translation.
  std::vector<std::filesystem::path> files() const;
  bool is_translated_into(lesson::Language language) const;

  const std::map<std::string, std::string>& programs() const { return programs_; }
  const Wording& wording(lesson::Language language) const { return wordings_.at(language.code); }

 private:
  void name_chapter(const lesson::Lesson& original);
  void read_programs(const lesson::Lesson& original, Findings& findings);
  void translate(const lesson::Lesson& original, Findings& findings);
  void stage_scenes(const course::Catalog& scenes, Findings& findings);

  Source source_;
  course::Chapter chapter_;
  std::map<std::string, course::Chapter> staged_;  // by what `scene` says
  std::map<std::string, std::string> programs_;
  std::map<std::string_view, Wording> wordings_;
  std::vector<std::string_view> translations_;
};

// True for a step that runs a Studio program.
inline bool runs_a_program(const course::Chapter& chapter, std::size_t step) {
  return chapter.workbook != nullptr && !chapter.workbook->chapter_for(step).make_world;
}

}  // namespace shmup::workbook
