// Writes a learner's versions into the taught files, each where the course's own stood.
#pragma once

#include <vector>

#include "common/export/source_file.h"
#include "common/sim/world.h"

namespace shmup::exporting {

// The machine reads a chapter's files as one, so each file also gets the headers and declarations
// that a compiler needs for the same names.
void set_in_versions(std::vector<SourceFile>& files, const sim::Versions& versions);

}  // namespace shmup::exporting
