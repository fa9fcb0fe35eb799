#pragma once

#include "chapters/03_charge_shot/logic.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::charge_shot {

// With what only the lesson needs.
struct Staging : Settings {
  int ruler_ms = 0;  // the meter's length; 0 is automatic
};

// The latest try at firing.
struct Search {
  int tick = 0;  // 0 before the first
  int slot = no_slot;
  Shot shot;
  bool passed_a_free_slot = false;  // then it was no walk from slot 0, and is not drawn as one
};

// What the lesson has seen the gun do.
struct Tally {
  Search search;
  int last_level = 0;
  int fired = 0;
  int dropped = 0;
};

struct Scene : course::Scene<Staging, State> {
  Tally tally;
};

bool is_any_free_below(const State& state, int slot);
void restart(Scene& scene);
void tick(Scene& scene, Input input);

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::charge_shot
