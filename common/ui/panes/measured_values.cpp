#include "common/ui/panes/measured_values.h"

#include <algorithm>
#include <set>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::ui {

course::LiveLines measured_values(const course::Study& study, const course::Formula* taught,
                                  const lesson::Region& region) {
  const course::Chapter& chapter = study.chapter();
  const sim::World& world = study.play().world();
  course::LiveLines lines;
  for (int line = region.definition; line <= region.last; ++line) {
    std::set<std::string_view> seen;
    for (const cpp::Token& token : cpp::scan_code(region.line(line))) {
      if (chapter.quantity(token.text) == nullptr || !seen.insert(token.text).second) continue;
      if (const std::optional<double> value = chapter.measure(world, token.text))
        lines[line].push_back({std::string(token.text), format_number(*value)});
    }
    if (taught != nullptr && region.line(line).ends_with('{')) break;
  }
  // With the learner's formula running, these values would contradict the scene.
  if (taught == nullptr || study.runs_mine(taught->id)) return lines;
  const cpp::Function& function = *taught->function;
  // Its helpers stand above it in its source, so lines are counted from the end.
  const auto above =
      region.last + 1 - std::count(taught->source->begin(), taught->source->end(), '\n');
  for (const cpp::LineValue& value :
       cpp::line_values(function, chapter.arguments(function.signature, world)))
    lines[static_cast<int>(above) + value.line] = {{"", cpp::to_text(value.value)}};
  return lines;
}

}  // namespace shmup::ui
