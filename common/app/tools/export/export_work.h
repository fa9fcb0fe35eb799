// What the export command and the export dialog share.
#pragma once

#include <vector>

#include "common/exercise/sources.h"
#include "common/export/project.h"
#include "common/sprites/job/reader.h"

namespace shmup::app {

// The learner's exercise files and art. What cannot be read is left out, with a warning.
exporting::OwnWork gather_own_work(exercise::OwnSources sources, const progress::Progress& progress,
                                   sprites::Reader& reader, std::vector<Message>& warnings);

}  // namespace shmup::app
