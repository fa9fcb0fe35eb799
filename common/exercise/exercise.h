// One thing that a learner can write in a C++ file: a formula, or a loop.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/course/chapter.h"

namespace shmup::exercise {

// It holds its own signature, so that another thread can use it without the catalog's lazy parts.
struct Exercise {
  std::string id;
  std::string file_name;  // "02_zigzag_y.cpp"
  const course::Chapter* chapter = nullptr;
  const course::Formula* formula = nullptr;  // exactly one of these two is set
  const course::Loop* loop = nullptr;
  cpp::Signature signature;  // of a formula
  std::string declaration;   // "double zigzag_y(double base_y, ...)"

  std::size_t step() const;  // the one whose scene runs it
  std::string title(lesson::Language language) const;
  // A loop's "starter", "solution" or "glue", from its chapter's folder.
  std::string_view loop_file(const std::string& extension) const;
};

// In the order of the course.
std::vector<Exercise> all_exercises(const course::Catalog& catalog);
// Throws BadInput, with the nearest name.
Exercise find_exercise(const course::Catalog& catalog, std::string_view id);

// The file that a learner is given; and the same, with the function finished.
std::string starter_text(const Exercise& exercise, lesson::Language language);
std::string solution_text(const Exercise& exercise, lesson::Language language);
// The starter in each language, and whether a file is still one of them.
std::vector<std::string> every_starter(const Exercise& exercise);
bool is_starter(const Exercise& exercise, std::string_view text);
// The lines between the finished function's braces.
std::string solution_body(const Exercise& exercise);

// The code that follows the learner's, and calls their function with flat numbers.
std::string glue_text(const Exercise& exercise);
std::string glue_body(const Exercise& exercise);

}  // namespace shmup::exercise
