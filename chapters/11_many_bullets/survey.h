// What the grid finds in one tick's bullets. It is worked out only when something asks, so that
// replaying the timeline costs no more than moving the bullets.
#pragma once

#include <vector>

#include <optional>
#include <span>
#include "chapters/11_many_bullets/logic.h"
#include "chapters/any_version.h"
#include "common/course/scene.h"

namespace shmup::many_bullets {

struct Survey {
  // A version has left no grid that can be drawn. The rest is then of one cell with one bullet.
  bool broken = false;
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
    ticks.reset();
    return *this;
  }

  Survey survey;
  std::optional<int> ticks;  // when it was made; none once the scene has changed
  course::RunningCode code;
};

// With what only the lesson needs.
struct Staging : Settings {
  int few = 0;  // above 0, it stands in for `bullets`, whose slider is too coarse to pick 12
  double width = usual_field.x;  // of the field, before it grows
  int columns = 0;               // 0: as many as cover the field
  int rows = 0;
};

struct Scene : course::Scene<Staging, State> {
  mutable SurveyCache cache;
};

// Versions run in the machine, which is too slow for a larger crowd.
constexpr int most_with_versions = 300;

int how_many(const Staging& settings);
// The sliders, with no more bullets than the code that runs can manage.
Settings settings_in_play(const Scene& scene);
std::span<const Circle> bullets_of(const Scene& scene);
int count_of(const Scene& scene);

const Survey& survey_of(const Scene& scene);
// The places in the survey's sorted bullets that one cell has, as the code that runs gives them.
Places places_of(const Scene& scene, int cell);

// The marked bullet's cell, as the code that runs gives it: it may not exist.
int marked_cell(const Scene& scene);
// The cell that it belongs in, whatever a bug or an answer says.
int home_cell(const Scene& scene);
// The cells in which the marked bullet looks for partners, its own first.
std::vector<int> searched_cells(const Scene& scene);
double bullets_per_cell(const Scene& scene, double cell_size);

}  // namespace shmup::many_bullets
