// The order of the steps, on the whole course and on its short route, and where a learner is.
#pragma once

#include <string>
#include <vector>

#include "common/course/chapter.h"
#include "common/progress/progress.h"

namespace shmup::course {

struct StepAt {
  const Chapter* chapter = nullptr;  // null for none
  std::size_t step = 0;

  bool operator==(const StepAt&) const = default;
};

std::string step_key(const Chapter& chapter, std::size_t step);
bool step_finished(const progress::Progress& progress, const Chapter& chapter, std::size_t step);
// The step that the learner last had open, or the first.
std::size_t resume_step(const progress::Progress& progress, const Chapter& chapter);
// Where the learner left off or, if that step is finished, the next that is not.
StepAt step_to_continue(const progress::Progress& progress, const Catalog& catalog);

// The steps marked `route: yes`, and then the first of Part III.
std::vector<StepAt> short_route(const Catalog& catalog);
bool follows_short_route(const progress::Progress& progress);
void follow_short_route(progress::Progress& progress, bool follows);

// Where Back and Next lead.
struct Way {
  StepAt back;
  StepAt next;
  std::size_t place_on_route = 0;  // from 1; 0 off the short route
  std::size_t route_length = 0;
};

Way way_from(StepAt here, const progress::Progress& progress, const Catalog& catalog);

}  // namespace shmup::course
