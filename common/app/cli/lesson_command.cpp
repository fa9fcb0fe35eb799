// `check-lesson`.
#include <algorithm>

#include "common/app/cli/commands.h"
#include "common/app/cli/game_commands.h"
#include "common/text/text.h"
#include "common/workbook/check/check.h"
#include "common/workbook/check/playing.h"
#include "common/workbook/library.h"

namespace shmup::app {
namespace {

ExitStatus try_learners_file(const course::Catalog& catalog, const course::Chapter& chapter,
                             const Request& request, std::string& out) {
  const std::vector<lesson::Step>& steps = chapter.lesson(request.language).steps;
  const double step = number_in_range("--step", request.step, 1, static_cast<double>(steps.size()));
  const std::vector<lesson::Task>& tasks = steps[static_cast<std::size_t>(step) - 1].tasks;
  const auto task = std::find_if(tasks.begin(), tasks.end(), [](const lesson::Task& one) {
    return one.kind == lesson::Task::Kind::build;
  });
  if (task == tasks.end()) throw BadInput({"fault_in.no_build_it", {request.step}});
  const workbook::TrialResult result = workbook::try_program(
      *task, requested_game(request.file.value(), {.language = request.language}), catalog);
  for (const auto& [mark, text] : workbook::remarks_on(result, *task, {request.language})) {
    using Mark = course::Remark::Mark;
    out += (mark == Mark::met      ? "✓ "
            : mark == Mark::detail ? "  "
                                   : "✗ ") +
           lesson::plain_text(text) + "\n";
  }
  return result.passed() ? exit_done : exit_wrong_answer;
}

// A lesson may come from anyone, and its text must not command the terminal.
std::string printable(const std::string& text) {
  std::string shown;
  for (std::size_t next = 0; next < text.size();) {
    const char32_t character = next_character(text, next);
    append_character(shown, character < U' ' && character != U'\n' ? U' ' : character);
  }
  return shown;
}

ExitStatus report_on_lesson(const course::Catalog& catalog, const Request& request,
                            std::string& out) {
  const lesson::Translator tr{request.language};
  std::shared_ptr<const course::Chapter> chapter;
  std::vector<workbook::Finding> findings;
  try {
    chapter = workbook::chapter_named(catalog, request.name);
    if (request.file) return try_learners_file(catalog, *chapter, request, out);
    findings = workbook::check_lesson(*chapter, catalog);
  } catch (const workbook::BadLesson& bad) {
    findings = bad.findings;
  }
  for (workbook::Finding& finding : findings) {
    finding.file = (std::filesystem::path(request.name).parent_path() / finding.file).string();
    out += tr(finding.described()) + "\n";
  }
  if (!std::all_of(findings.begin(), findings.end(),
                   [](const workbook::Finding& one) { return one.is_advice; }))
    return exit_wrong_answer;
  out += tr("fault_in.none", {chapter->lesson(request.language).title,
                              std::to_string(chapter->lesson().steps.size())}) +
         "\n";
  return exit_done;
}

}  // namespace

ExitStatus check_lesson(const course::Catalog& catalog, const Request& request, std::string& out) {
  std::string report;
  const ExitStatus status = report_on_lesson(catalog, request, report);
  out += printable(report);
  return status;
}

}  // namespace shmup::app
