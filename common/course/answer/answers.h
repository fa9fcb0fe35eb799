// A learner's answers to the exercises, typed or in files, and the one rule for which of them run.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "common/course/play.h"
#include "common/progress/progress.h"

namespace shmup::course {

// A C++ file or a typed loop of the learner's that has compiled, and run without a fault.
struct OwnFile {
  std::shared_ptr<sim::Remote> code;
  bool passed = false;
  formula::Inputs counterexample;  // empty unless the scene can show one
  bool operator==(const OwnFile&) const = default;
};

using OwnFiles = std::map<std::string, OwnFile>;  // by exercise

// A typed formula has no `code`, and has the rest instead.
struct Answer : OwnFile {
  std::string text;
  std::optional<cpp::Function> function;
  const Formula* taught = nullptr;
};

class Answers {
 public:
  enum class Place { box, file };

  explicit Answers(progress::Progress& progress) : progress_(&progress) {}

  void set_typed(const std::string& id, std::optional<Answer> answer);
  // True if they differ from the last.
  bool set_files(const OwnFiles& files);
  const Answer* find(const std::string& id, Place place) const;

  // Where the learner last worked on it. An open file counts even while it does not compile.
  Place place_of(const std::string& id) const;
  const Answer* chosen(const std::string& id) const { return find(id, place_of(id)); }
  const std::string& open_file() const { return open_file_; }
  void open_file(const std::string& id);
  void work_in(const std::string& id, Place place);

  // The Mine/Reference switch.
  void switch_to_mine(const std::string& id, bool mine);
  // An answer that does not pass runs only where it is being written, or when switched on there.
  void let_fail(const std::string& id) { may_fail_.insert(id); }
  bool is_to_run(const std::string& id) const;
  // Adds the chosen answer, which must be there, to `code`.
  void add_to(Code& code, const std::string& id) const;

 private:
  progress::Progress* progress_;
  std::map<std::string, Answer> typed_;
  std::map<std::string, Answer> files_;
  std::string open_file_;
  std::set<std::string> may_fail_;
};

}  // namespace shmup::course
