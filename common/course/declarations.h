// The part of ChapterBuilder's work that needs none of the chapter's types.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "common/course/chapter.h"
#include "common/course/wiring.h"

namespace shmup::course {

struct Limits {
  double min = 0;
  double max = 1;
  double step = 1;
  const char* unit = "";  // "px", "deg" and so on; the strings file has it as "unit.px"
};

class Declarations {
 public:
  Declarations(const std::string& folder, Part part);
  ~Declarations();

  Chapter& chapter() { return *chapter_; }
  Wiring& wiring() { return *wiring_; }

  void add_parameter(const char* key, const Limits& limits, sim::Control control, bool whole,
                     const Field& field, const void* defaults);
  void add_reading(const char* name, const char* unit, AnyFunction read);
  void add_quantity(Quantity named);
  void add_formula(const char* id, const std::vector<Domain>& domains, formula::Compiled compiled);
  void add_challenge(const char* id, const Challenge& challenge);
  void add_accepted(const char* id);
  void add_slot(const char* id, std::size_t offset, decltype(FormulaSlot::install) install);
  void add_loop(Loop declared);
  void add_loop_slot(const char* id, AnyFunction install);
  void add_bug(const Bug& broken, AnyFunction install = nullptr);

  using MakeWorld = std::unique_ptr<sim::World> (*)(const std::shared_ptr<const Wiring>&);
  std::shared_ptr<const Chapter> finish(MakeWorld make_world,
                                        void (*draw)(const sim::World&, ui::Canvas&),
                                        void (*plot)(const sim::World&, ui::Plots&));

 private:
  std::shared_ptr<Chapter> chapter_;
  std::shared_ptr<Wiring> wiring_;
};

}  // namespace shmup::course
