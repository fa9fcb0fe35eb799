#include "common/workbook/check/check.h"

#include <algorithm>

#include "common/text/text.h"
#include "common/workbook/check/form.h"
#include "common/workbook/check/playing.h"

namespace shmup::workbook {
namespace {

void check_prose(const lesson::Step& step, Findings& findings) {
  constexpr std::size_t most_words = 125;
  constexpr std::size_t most_japanese_characters = 330;
  std::string prose;
  for (const lesson::Block& block : step.body) {
    if (block.kind != lesson::Block::Kind::code) prose += lesson::plain_text(block.text) + " ";
  }
  const bool is_japanese =
      prose.size() > 2 * count_characters(prose) || prose.find("。") != std::string::npos;
  if (split_words(prose).size() > most_words ||
      (is_japanese && count_characters(prose) > most_japanese_characters))
    findings.advise(step.line, {"fault_in.long_step"});
  if (step.tasks.empty()) findings.advise(step.line, {"fault_in.no_task"});

  for (const lesson::Task& task : step.tasks) {
    const bool needs_hints = task.kind != lesson::Task::Kind::make;
    if (needs_hints && task.notes.size() < 2) findings.advise(task.line, {"fault_in.few_hints"});
    if (task.kind == lesson::Task::Kind::predict && task.directives.find("check") == nullptr)
      findings.advise(task.line, {"fault_in.unchecked"});
    for (const lesson::Block& block : task.prompt) prose += lesson::plain_text(block.text);
    for (const lesson::RichText& note : task.notes) prose += lesson::plain_text(note);
  }
  // Markdown leaves ** in place when it stands between punctuation and a Japanese letter.
  if (prose.find("**") != std::string::npos) findings.advise(step.line, {"fault_in.stars"});
}

void check_words_of(const course::Chapter& chapter, lesson::Language language, Findings& findings) {
  if (!is_written_in(chapter, language)) return;
  const std::string file = file_of_lesson(chapter, language);
  Findings found(file);
  for (const lesson::Step& step : chapter.lesson(language).steps) {
    if (!step.untranslated) check_prose(step, found);
    if (step.untranslated && chapter.workbook != nullptr)
      findings.fault(step.line, {"fault_in.untranslated", {file}});
  }
  for (const Finding& finding : found.all()) findings.add(finding);
}

}  // namespace

std::vector<Finding> check_lesson(const course::Chapter& chapter, const course::Catalog& scenes) {
  const Workbook* const files = chapter.workbook;
  const std::size_t steps = chapter.lesson().steps.size();
  Findings findings(file_of_lesson(chapter, lesson::Language::en));
  if (files != nullptr) check_form(*files, scenes, findings);
  for (std::size_t step = 0; files == nullptr && step < steps; ++step)
    check_form_of_scene_step(chapter, step, scenes, findings);
  if (findings.has_fault()) return findings.all();

  for (std::size_t step = 0; step < steps; ++step) {
    if (runs_a_program(chapter, step)) {
      play_program_step(*files, step, scenes, findings);
    } else {
      play_scene_step(files != nullptr ? files->chapter_for(step) : chapter, step, scenes,
                      findings);
    }
  }
  for (const lesson::Language& language : lesson::languages)
    check_words_of(chapter, language, findings);
  std::vector<Finding> all = findings.all();
  std::stable_sort(all.begin(), all.end(), [](const Finding& one, const Finding& other) {
    return std::tie(one.file, one.line) < std::tie(other.file, other.line);
  });
  return all;
}

}  // namespace shmup::workbook
