// For tests that compile a learner's file.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>

#include "common/exercise/exercise.h"
#include "common/platform/files/test_support.h"

namespace shmup::testing {

// Sets an environment variable for as long as it lives.
class WithVariable {
 public:
  WithVariable(const char* name, const std::string& value) : name_(name) {
    if (const char* old = std::getenv(name)) before_ = old;
    setenv(name, value.c_str(), 1);
  }
  ~WithVariable() { before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_); }
  WithVariable(const WithVariable&) = delete;

 private:
  const char* name_;
  std::optional<std::string> before_;
};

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
