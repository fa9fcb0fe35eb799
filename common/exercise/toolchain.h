// Compiles a learner's file with the system's compiler.
//
// To be quick, the file becomes a library, which a runner program loads. The runner and the
// precompiled standard headers are built once, and kept in the data folder's `compiled`.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/exercise/diagnostic.h"
#include "common/exercise/exercise.h"

namespace shmup::exercise {

// Asked now and then during a wait. True abandons the work, by throwing Abandoned.
enum class Work { on_the_file, kept_for_later };
using GiveUp = std::function<bool(Work)>;
struct Abandoned : std::exception {};

// A folder of its own, which goes when this does.
class Scratch {
 public:
  explicit Scratch(const std::filesystem::path& parent);
  ~Scratch();
  Scratch(const Scratch&) = delete;
  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

struct Library {
  std::filesystem::path runner;
  std::shared_ptr<const Scratch> folder;
  std::string file_name;
};

struct Source {
  std::string text;
  std::filesystem::path folder;  // where its own headers are; may be empty
};

// Exactly one of the two is set.
struct Built {
  std::optional<Library> library;
  std::optional<Diagnostic> error;
};

// How long, by the clock, the compiler or the learner's code may take before the machine is called
// too slow. Passing it is never a verdict.
double longest_wait_seconds();

// False when there is none at all. A CXX that names none, beside one that works, is a mistake.
bool has_compiler();
// The program and its first arguments: CXX, else c++, g++ or clang++. Throws Unavailable.
std::vector<std::string> find_compiler();

// Throws Unavailable if there is no compiler that works, nowhere to put its output, or too little
// time or memory for it.
Built compile(const Exercise& exercise, const Source& source, const GiveUp& give_up);

}  // namespace shmup::exercise
