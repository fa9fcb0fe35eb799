// The learner's files that pass, for an exported project.
#pragma once

#include <string>
#include <vector>

#include "common/course/chapter.h"
#include "common/progress/progress.h"

namespace shmup::exercise {

struct OwnSource {
  std::string id;
  std::string text;  // UTF-8 with LF
};

// Checks every edited file in the watched folder, each alone, without headers of its own. With no
// folder or no compiler there are none.
std::vector<OwnSource> passing_sources(const course::Catalog& catalog,
                                       const progress::Progress& progress);

}  // namespace shmup::exercise
