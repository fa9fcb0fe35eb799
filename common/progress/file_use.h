// Whether the learner's C++ file for an exercise is their answer, as it is saved.
#pragma once

#include <string>

#include "common/progress/progress.h"

namespace shmup::progress {

enum class FileUse { on, off, behind_the_box };

inline FileUse file_use(const Progress& progress, const std::string& exercise) {
  const auto saved = progress.preferences.find("exercise." + exercise);
  if (saved == progress.preferences.end()) return FileUse::on;
  return saved->second == "off"   ? FileUse::off
         : saved->second == "box" ? FileUse::behind_the_box
                                  : FileUse::on;
}

inline void set_file_use(Progress& progress, const std::string& exercise, FileUse use) {
  progress.preferences["exercise." + exercise] = use == FileUse::off ? "off" : "box";
  if (use == FileUse::on) progress.preferences.erase("exercise." + exercise);
}

}  // namespace shmup::progress
