// What the grid finds in one tick's bullets. It is worked out only when something asks, so that
// replaying the timeline costs no more than moving the bullets.
#pragma once

#include <vector>

#include "chapters/11_many_bullets/logic.h"
#include "common/course/scene.h"

namespace shmup::many_bullets {

struct Survey {
  Grid grid;
  Found found;
  std::vector<Pair> missed;   // they touch, but the grid never tested them
  long long extra = 0;        // reported twice, or of a bullet with itself
  unsigned marked_place = 0;  // where bullet 0 is in grid.sorted
};

// A copy starts empty, so that the timeline's snapshots hold only the state.
struct SurveyCache {
  SurveyCache() = default;
  SurveyCache(const SurveyCache&) {}
  SurveyCache& operator=(const SurveyCache&) {
    ticks = -1;
    return *this;
  }

  Survey survey;
  int ticks = -1;  // when it was made; -1 once a parameter has changed
  course::RunningCode code;
};

struct Scene : course::Scene<Settings, State> {
  mutable SurveyCache cache;
};

const Survey& survey_of(const Scene& scene);

// The marked bullet's cell, as the code that runs gives it: it may not exist.
int marked_cell(const Scene& scene);
// The cells in which the marked bullet looks for partners, its own first.
std::vector<int> searched_cells(const Scene& scene);
double bullets_per_cell(const Scene& scene, double cell_size);

}  // namespace shmup::many_bullets
