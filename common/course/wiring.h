// What ties a chapter's Scene to its declarations; every copy of a world shares one.
//
// It is no template, because compiling these containers again for each chapter would take a sixth
// of the whole build. So a member is held as its offset, and a function without its type.
// ChapterBuilder takes the types away, and SceneWorld puts the same ones back.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "common/course/code/running_code.h"
#include "common/formula/check/checker.h"
#include "common/sim/world.h"

namespace shmup::course {

using AnyFunction = void (*)();

// A member of Settings.
struct Field {
  std::size_t offset = 0;
  double (*get)(const void* member) = nullptr;
  void (*put)(void* member, double value) = nullptr;
};

// In a chapter of release 0.1, a member of Rules that a learner's formula can take.
struct FormulaSlot {
  std::string id;
  std::size_t offset = 0;
  void (*install)(void* member, const formula::Compiled& own) = nullptr;
};

// In such a chapter, changes Rules for a learner's loop, or for a classic bug.
struct Installer {
  std::string id;
  AnyFunction install = nullptr;
};

struct Wiring {
  std::shared_ptr<TaughtCode> taught = std::make_shared<TaughtCode>();
  AnyFunction start = nullptr;
  AnyFunction update = nullptr;
  AnyFunction changed = nullptr;
  AnyFunction heap_bytes = nullptr;
  AnyFunction mark = nullptr;
  AnyFunction sounds = nullptr;
  AnyFunction tune = nullptr;
  AnyFunction draw = nullptr;
  AnyFunction plot = nullptr;
  sim::Pace pace;
  sim::Parameters parameters;
  std::vector<Field> fields;
  std::vector<AnyFunction> readings;
  std::vector<FormulaSlot> formula_slots;
  std::vector<Installer> loop_slots;
  std::vector<Installer> bugs;

  double get(const void* settings, std::size_t parameter) const;
  void put(void* settings, std::size_t parameter, double value) const;
  void install_formulas(void* rules, const sim::Overrides& overrides) const;
  // Throws std::out_of_range if there is no such bug.
  AnyFunction bug(const std::string& id) const;
};

}  // namespace shmup::course
