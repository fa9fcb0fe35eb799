// A Write your own in a program: the learner's function against the lesson's.
#pragma once

#include <string>

#include "common/course/task/step_work.h"
#include "common/formula/check/checker.h"

namespace shmup::workbook {

class Writing {
 public:
  // `program` has the function whole. Throws Malformed or BadInput for a faulty task.
  Writing(const lesson::Task& task, const std::string& program, const course::Catalog& scenes);

  const cpp::Signature& signature() const { return reference_.signature; }
  // Throws BadInput if it does not take the same arguments.
  formula::Verdict judge(const cpp::Function& answer) const;
  // `task` is in the reader's language.
  std::vector<course::Remark> remarks(const formula::Verdict& verdict, const lesson::Task& task,
                                      const lesson::Translator& tr) const;

 private:
  cpp::Function reference_;
  formula::Checker checker_;
};

// The longest code in its last hint.
std::string written_solution(const lesson::Task& task);

}  // namespace shmup::workbook
