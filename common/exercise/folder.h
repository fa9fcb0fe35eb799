// The learner's folder of exercise files. Nothing here ever overwrites one.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/exercise/exercise.h"
#include "common/progress/progress.h"

namespace shmup::exercise {

// The folder that the app watches.
std::optional<std::filesystem::path> watched_folder(const progress::Progress& progress);
void watch_folder(progress::Progress& progress, const std::filesystem::path& folder);

// Writes the starters that are missing, and returns their names. Throws BadInput.
std::vector<std::string> write_starters(const std::filesystem::path& folder,
                                        const std::vector<Exercise>& exercises,
                                        lesson::Language language);

// Moves the learner's file aside, and writes the starter. Returns where the old file now is, if
// there was one. Throws BadInput.
std::optional<std::filesystem::path> start_again(const std::filesystem::path& folder,
                                                 const Exercise& exercise,
                                                 lesson::Language language);

}  // namespace shmup::exercise
