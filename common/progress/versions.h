// The versions of a learner's formula that are not the one in the box. None goes unless they ask.
#pragma once

#include <string>
#include <vector>

#include "common/progress/progress.h"

namespace shmup::progress {

// It is kept among Progress::formulas, under a key of its own.
struct SpareFormula {
  std::string id;
  std::string key;  // "<id>/<number>"
};

// "zigzag_y" from "zigzag_y/2", and likewise the chapter from a step's key.
std::string before_slash(const std::string& key);

// Where changed code waits until it compiles.
std::string draft_key(const std::string& id);

bool has_version(const Progress& progress, const std::string& id, const std::string& text);
// It does nothing if the text is blank, or is one of the versions already.
void keep_as_spare(Progress& progress, const std::string& id, const std::string& text);
// Those that differ from the version in the box.
std::vector<SpareFormula> spare_formulas(const Progress& progress);
std::size_t count_spares(const Progress& progress, const std::string& id);
// The spare becomes the learner's formula, and their formula and any draft become spares.
void swap_in(Progress& progress, const SpareFormula& spare);

}  // namespace shmup::progress
