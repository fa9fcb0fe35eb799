// A chapter written for release 0.1 calls its functions through Rules, and may have an edits.txt.
#pragma once

#include <map>
#include <string>

#include "common/course/chapter.h"

namespace shmup::exporting {

// Rewrites such a chapter's logic, by file, as plain calls. Any other's is left as it is.
void take_out_rules(const course::Chapter& chapter, bool is_scene,
                    std::map<std::string, std::string>& texts);

}  // namespace shmup::exporting
