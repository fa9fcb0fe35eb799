#include "common/ui/panes/subject.h"

namespace shmup::ui {

Subject subject_of(const course::Study& study, const std::optional<Explanation>& explanation) {
  Subject subject{&study.chapter(), study.formula()};
  if (explanation && study.play().bug() == nullptr) {
    subject.chapter = &course::chapter_with_formula(study.catalog(), explanation->formula);
    subject.formula = subject.chapter->formula(explanation->formula);
    subject.arguments =
        course::fitted_to(subject.formula->function->signature, explanation->arguments);
    subject.explained = true;
    subject.taught_with = explanation->taught_with;
  } else if (subject.formula != nullptr) {
    subject.arguments =
        subject.chapter->arguments(subject.formula->function->signature, study.play().world());
  }
  if (subject.formula == nullptr) return subject;
  subject.function = study.running(*subject.formula);
  subject.author = study.author_of(*subject.formula);
  return subject;
}

}  // namespace shmup::ui
