// The text in one box. It lives in the progress, where another window may change it.
#pragma once

#include <string>

#include "common/progress/progress.h"

namespace shmup::course {

class TypedText {
 public:
  // An empty `id` is for a step that has no such box.
  TypedText(progress::Progress& progress, std::string id)
      : progress_(&progress), id_(std::move(id)) {}

  const std::string& id() const { return id_; }
  std::string text() const;
  // True if the text is no longer the one last seen.
  bool follow_progress();
  void replace(const std::string& text);
  void note_that_it_passes() { passed_ = seen_; }
  // Call it once the new text is judged.
  void keep_replaced_versions();

 private:
  progress::Progress* progress_;
  std::string id_;
  std::string seen_;
  std::string found_;   // what the learner found in the box
  std::string passed_;  // the last that passed
};

}  // namespace shmup::course
