// What is wrong with a lesson's files, each at its line.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/course/code/code_file.h"
#include "common/lesson/lesson.h"

namespace shmup::workbook {

struct Finding {
  std::string file;
  int line = 1;
  Message message;
  bool is_advice = false;

  // "speed.md:12: ...".
  Message described() const;
};

class Findings {
 public:
  explicit Findings(std::string lesson_file) : file_(std::move(lesson_file)) {}

  const std::vector<Finding>& all() const { return all_; }
  bool has_fault() const;

  void add(Finding finding);
  void fault(int line, Message message) { add({file_, line, std::move(message)}); }
  void advise(int line, Message message) { add({file_, line, std::move(message), true}); }
  // Notes whatever `work` throws, and then returns false.
  bool trying(int line, const std::function<void()>& work);
  // The same with each value of that key.
  void trying(const lesson::Directives& directives, std::string_view key,
              const std::function<void(const std::string& value)>& work);

 private:
  std::string file_;
  std::vector<Finding> all_;
};

// Its message is that of the first.
struct BadLesson : course::BadCode {
  explicit BadLesson(std::vector<Finding> found)
      : BadCode(found.at(0).described()), findings(std::move(found)) {}
  std::vector<Finding> findings;
};

// The line of that key, or else of the task's heading.
int line_of(const lesson::Task& task, std::string_view key);

// Throws BadInput, listing `known`, unless it holds `name`.
void require_among(const std::string& name, const std::vector<std::string>& known);

}  // namespace shmup::workbook
