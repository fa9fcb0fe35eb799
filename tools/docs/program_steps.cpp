#include "tools/docs/program_steps.h"

#include <algorithm>

#include "common/workbook/program/program_step.h"

namespace shmup::docs {

studio::Game pictured_program(const workbook::Workbook& files, std::size_t index,
                              lesson::Language language) {
  const lesson::Step& step = files.chapter().lesson().steps[index];
  std::string source = workbook::staged_program(files, step);
  for (const lesson::Task& task : step.tasks) {
    if (task.kind == lesson::Task::Kind::build)
      source = files.programs().at(task.directives.text("solution"));
  }
  return {"", files.wording(language).translated(source)};
}

std::vector<std::string> marked_definitions(const course::Catalog& catalog,
                                            const course::Chapter& chapter, std::size_t step,
                                            lesson::Language language) {
  progress::Progress nothing_saved;
  const workbook::ProgramStep work(catalog, {&chapter, step}, nothing_saved, language);
  const std::string source = work.opening_game().source;
  const std::vector<bool> marked = work.lines_in_focus();
  std::vector<std::string> listings;
  for (const lesson::Definition& defined : lesson::definitions_in(source)) {
    const auto end = marked.begin() + defined.last + 1;
    if (std::find(marked.begin() + defined.first, end, true) == end) continue;
    const lesson::Region region = lesson::region_of("", source, defined);
    listings.push_back(region.text_from(region.first));
  }
  return listings;
}

}  // namespace shmup::docs
