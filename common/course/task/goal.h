// A C++ expression from a lesson file, worked out against the live scene.
#pragma once

#include <string_view>

#include "common/course/chapter.h"

namespace shmup::course {

class SceneExpression {
 public:
  // The chapter's readings and parameters are in scope. Throws std::runtime_error for bad text.
  SceneExpression(const Chapter& chapter, std::string_view text);

  double value(const sim::World& world) const;
  bool holds(const sim::World& world) const { return value(world) != 0; }

 private:
  const Chapter* chapter_;
  cpp::Function function_;
};

}  // namespace shmup::course
