// A function of any shape, called through glue that turns a list of numbers into its arguments, and
// its result into another list. An exercise's file is one, and so is a loop typed in the box.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/cpp/function.h"

namespace shmup::cpp {

// `glue` is the body of a function of (const double* in, int count, void (*put)(double)).
struct Glued {
  std::shared_ptr<const Boxed> code;
  std::string name;
  std::optional<Problem> problem;  // then there is no code. Its path is set if it is in the glue.
};

// As a compiler reads it.
Glued glue_file(std::string_view source, std::string_view glue);
// As the box reads it. `starter` is a file that ends with the function to be written.
Glued glue_answer(std::string_view typed, std::string_view starter, std::string_view glue);

// What a starter gives the learner, in a line for each struct and function.
struct StarterOutline {
  std::string text;
  std::vector<std::string> names;  // of the arguments, and of the structs' members
};

StarterOutline outline_of(std::string_view starter);

bool has_state(const Glued& glued);

// A whole file, with the starter's structs.
StandardCpp to_cpp(const Glued& answer);

class GluedCaller {
 public:
  // With `remembers`, globals keep their values from call to call.
  GluedCaller(const Glued& glued, bool remembers);
  GluedCaller(const GluedCaller&) = delete;
  ~GluedCaller();

  // Appends to `result`.
  std::optional<Problem> call(std::span<const double> inputs, std::vector<double>& result);
  // False if it has a problem, or takes more than `steps`. It does not look for the cause.
  bool try_call(std::span<const double> inputs, std::vector<double>& result, std::int64_t steps);

  std::int64_t steps_taken() const { return steps_taken_; }
  const std::string& output() const;  // of the last call

 private:
  void start(std::span<const double> inputs);

  std::shared_ptr<const Boxed> code_;
  bool remembers_;
  std::unique_ptr<Machine> machine_;
  std::int64_t steps_taken_ = 0;
};

}  // namespace shmup::cpp
