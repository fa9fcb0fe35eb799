// The learner's passing functions, as source files of the exported project.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/export/logic.h"
#include "common/progress/progress.h"

namespace shmup::exporting {

// `files` holds the text of each C++ exercise that passes, by id. One wins over the formula box.
std::vector<StandIn> find_stand_ins(const course::Catalog& catalog,
                                    const progress::Progress& progress,
                                    const std::map<std::string, std::string>& files);

std::string write_stand_in(const StandIn& own, const lesson::Translator& tr);

}  // namespace shmup::exporting
