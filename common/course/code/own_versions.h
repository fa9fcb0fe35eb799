// The learner's own versions, as one chapter sees them. They live in the progress, apart from the
// answers to tasks, and nothing judges them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/course/code/versions.h"
#include "common/progress/progress.h"

namespace shmup::course {

class OwnVersions {
 public:
  OwnVersions(const Catalog& catalog, const Chapter& chapter, progress::Progress& progress)
      : catalog_(&catalog), chapter_(&chapter), progress_(&progress) {}

  // True if they are no longer those last seen: another window or an import has changed them.
  bool follow_progress();

  // Those that are switched on and compile. Empty unless one of them bears on the chapter.
  const sim::Versions& running() const { return running_; }
  // Those that bear on it, on or off.
  const std::vector<const Editable*>& edited() const { return edited_; }
  void switch_all(bool on);

  // What the editor shows: a half-typed text, else the version, else the course's.
  std::string text_of(const Editable& editable, lesson::Language language) const;
  // The last text that compiled keeps running until this one does.
  void type(const Editable& editable, const std::string& text);
  // Why that text does not run.
  std::optional<Trouble> trouble_in(const Editable& editable) const;
  // Keeps the present text among the other versions, before it is replaced as a whole.
  void keep_spare(const Editable& editable);
  void adopt(const sim::Versions& others);

 private:
  using Saved = std::map<std::string, progress::TypedFormula>;

  Saved saved() const;
  sim::Versions compiling(const sim::Versions& also = {}) const;

  const Catalog* catalog_;
  const Chapter* chapter_;
  progress::Progress* progress_;
  Saved seen_;
  sim::Versions running_;
  sim::Versions typed_over_;  // what was in the editor when each draft began
  std::vector<const Editable*> edited_;
  mutable std::map<std::string, std::optional<Trouble>> troubles_;
};

}  // namespace shmup::course
