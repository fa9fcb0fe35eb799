// A C++ expression from a lesson file.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/course/chapter.h"

namespace shmup::course {

// Its readings and its parameters.
std::vector<std::string> measured_names(const Chapter& chapter);

// The names in it that are neither called nor the language's own.
std::vector<std::string> names_in_expression(std::string_view text);

class Expression {
 public:
  using Measure = std::function<double(const std::string& name)>;

  // Throws BadInput for bad text, or for a name that is not `known`.
  Expression(std::string_view text, const std::vector<std::string>& known);

  double value(const Measure& measure) const;
  bool holds(const Measure& measure) const { return value(measure) != 0; }
  const std::vector<cpp::Argument>& names() const { return function_.signature.arguments; }

 private:
  cpp::Function function_;
};

// The chapter's readings and parameters are in scope.
class SceneExpression {
 public:
  SceneExpression(const Chapter& chapter, std::string_view text);

  double value(const sim::World& world) const;
  bool holds(const sim::World& world) const { return value(world) != 0; }

 private:
  const Chapter* chapter_;
  Expression expression_;
};

}  // namespace shmup::course
