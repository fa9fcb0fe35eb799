// For tests that compile a learner's file.
#pragma once

#include <string>

#include "common/exercise/exercise.h"
#include "common/platform/files/test_support.h"
#include "tests/support/with_variable.h"

namespace shmup::testing {

// One data folder for the whole program, so that the runner and the headers are built once.
inline WithVariable shared_compiler_cache() {
  static const ScratchFolder data;
  return {"SHMUPLAB_DATA_DIR", data.path()};
}

// The starter, with `body` between its function's braces and `before` ahead of everything but the
// starter's own includes.
inline std::string with_body(const exercise::Exercise& asked, const std::string& body,
                             const std::string& before = "") {
  std::string text = exercise::solution_text(asked, lesson::Language::en);
  const std::string right = exercise::solution_body(asked);
  text.replace(text.rfind(right), right.size(), body + "\n");
  return text.insert(text.find("\n\n", text.find("#include")) + 1, before);
}

}  // namespace shmup::testing
