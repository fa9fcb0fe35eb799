// The exported project's settings.h: the scene's Settings, with the learner's values.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/export/logic.h"
#include "common/progress/progress.h"

namespace shmup::exporting {

bool is_free_play(const course::Chapter& chapter, std::size_t step);

// Every slider that the learner has moved in the chapter. Free play wins, and then the later step.
std::map<std::string, double> slider_values(const course::Chapter& chapter,
                                            const progress::Progress& progress);

struct SettingsFile {
  SourceFile source;
  std::vector<std::string> changes;  // such as "lives = 9"
};

// Moves Settings and its enums out of the logic's header. Call it when all else has been kept.
SettingsFile take_settings(Logic& logic, const course::Chapter& scene,
                           const std::map<std::string, double>& values,
                           const lesson::Translator& tr);

}  // namespace shmup::exporting
