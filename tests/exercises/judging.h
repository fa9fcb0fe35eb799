// Judges a text as an exercise's file.
#pragma once

#include <string>

#include "chapters/catalog.h"
#include "common/exercise/judge.h"
#include "tests/support/exercises.h"

namespace shmup::testing {

inline exercise::Exercise exercise_called(const std::string& id) {
  return exercise::find_exercise(catalog(), id);
}

inline exercise::Result judged(const exercise::Exercise& asked, const std::string& text) {
  const auto cache = shared_compiler_cache();
  return exercise::Judge(asked).check({text});
}

}  // namespace shmup::testing
