// For a chapter whose lesson has parameters that its logic never reads, such as a camera's. They go
// in a struct derived from the taught Settings, so that a learner does not meet them there.
#pragma once

#include "common/course/builder.h"

namespace shmup {

// Takes a member of either struct.
template <class Scene>
class StagedBuilder : public course::ChapterBuilder<Scene> {
 public:
  using Base = course::ChapterBuilder<Scene>;
  using Base::Base;

  template <class T, class Owner>
  void slider(const char* key, T Owner::*member, course::Limits limits) {
    Base::template slider<T>(key, member, limits);
  }
  template <class T, class Owner>
  void choice(const char* key, T Owner::*member, int options) {
    Base::template choice<T>(key, member, options);
  }
  template <class T, class Owner>
  void handle(const char* key, T Owner::*member, course::Limits limits) {
    Base::template handle<T>(key, member, limits);
  }
};

}  // namespace shmup
