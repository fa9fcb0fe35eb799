// The formula that the formula and code panes are about: the step's, or the one that the scene
// has asked to have explained, which may be another chapter's.
#pragma once

#include <optional>
#include <vector>

#include "common/course/study.h"
#include "common/ui/canvas.h"
#include "common/ui/ui.h"

namespace shmup::ui {

struct Subject {
  const course::Chapter* chapter = nullptr;
  const course::Formula* formula = nullptr;  // null when the step has none
  // A copy, because a pane's own switch may replace the learner's version in mid-frame.
  cpp::Function function;
  std::vector<double> arguments;
  course::Author author = course::Author::course;
  bool explained = false;
  std::string taught_with;  // when explained: the formula whose step the link leads to
};

Subject subject_of(const course::Study& study, const std::optional<Explanation>& explanation);

// While it lives, colours and strings are those of the subject's chapter.
class InChapter {
 public:
  InChapter(Ui& ui, const course::Chapter& chapter) : ui_(ui), outer_(*ui.chapter) {
    enter(chapter);
  }
  ~InChapter() { enter(outer_); }
  InChapter(const InChapter&) = delete;

 private:
  void enter(const course::Chapter& chapter) {
    ui_.chapter = &chapter;
    ui_.tr.chapter_folder = chapter.folder;
  }

  Ui& ui_;
  const course::Chapter& outer_;
};

}  // namespace shmup::ui
