#include "chapters/11_many_bullets/survey.h"

#include <algorithm>
#include <numeric>

namespace shmup::many_bullets {
namespace {

bool can_go_wrong(const Scene& scene) {
  return scene.code.has_edited<cell_index>() || scene.code.has_edited<nearby>() ||
         !cell_fits(scene.settings.cell_size, scene.settings.radius);
}

bool has_a_pile(const Grid& grid) {
  const auto piled = [](unsigned first, unsigned next) { return next - first > 500; };
  return std::adjacent_find(grid.first.begin(), grid.first.end(), piled) != grid.first.end();
}

void search(const State& state, double cell_size, const course::RunningCode& code, Grid& grid,
            Found& found) {
  // Rounding must not add a column to a field that is a whole number of cells wide.
  constexpr double hair = 1e-6;
  cover(grid, state.field.x - hair, state.field.y - hair, cell_size);
  code.call<sort_into_cells>(grid, state.bullets);
  // A learner's formula can put a whole crowd into one cell, and that would freeze the window.
  if (code.has_edited<cell_index>() && has_a_pile(grid)) sort_into_cells(grid, state.bullets);
  // What the last search left would be copied into the machine for nothing.
  found.pairs.clear();
  found.jobs.clear();
  code.call<grid_pairs>(grid, found);
}

// Compares what was found with what the reference finds in cells that are wide enough.
void list_errors(const Scene& scene, Survey& survey) {
  Grid sound;
  Found truth;
  search(scene.state, std::max(12.0, 2 * scene.settings.radius), {}, sound, truth);
  std::vector<unsigned> place_of(survey.grid.sorted.size());
  for (unsigned place = 0; place < place_of.size(); ++place) {
    place_of[survey.grid.sorted[place].number] = place;
  }
  // They are in the order of their places.
  const std::vector<Job>& jobs = survey.found.jobs;
  const auto looks_at = [&](unsigned a, unsigned b) {
    const auto [first, last] =
        std::equal_range(jobs.begin(), jobs.end(), Job{place_of[a]},
                         [](const Job& one, const Job& other) { return one.place < other.place; });
    return std::any_of(first, last, [place = place_of[b]](const Job& job) {
      return place >= job.against.from && place < job.against.to;
    });
  };
  for (const Pair pair : truth.pairs) {
    if (!looks_at(pair.a, pair.b) && !looks_at(pair.b, pair.a)) survey.missed.push_back(pair);
  }
  survey.extra =
      static_cast<long long>(survey.found.pairs.size() + survey.missed.size() - truth.pairs.size());
}

}  // namespace

const Survey& survey_of(const Scene& scene) {
  SurveyCache& cache = scene.cache;
  Survey& survey = cache.survey;
  if (cache.ticks == scene.state.ticks && cache.code == scene.code) return survey;
  cache.ticks = scene.state.ticks;
  cache.code = scene.code;

  scene.together([&] {
    search(scene.state, scene.settings.cell_size, scene.code, survey.grid, survey.found);
    return true;
  });
  survey.marked_place = survey.grid.first[survey.grid.cells[0]];
  while (survey.grid.sorted[survey.marked_place].number != 0) ++survey.marked_place;
  survey.missed.clear();
  survey.extra = 0;
  if (can_go_wrong(scene)) list_errors(scene, survey);
  return survey;
}

int marked_cell(const Scene& scene) {
  const Grid& grid = survey_of(scene).grid;
  const Circle& marked = scene.state.bullets[0];
  return scene.code.call<cell_index>(marked.x, marked.y, grid.cell_size, grid.columns, grid.rows);
}

std::vector<int> searched_cells(const Scene& scene) {
  const Grid& grid = survey_of(scene).grid;
  const int own = static_cast<int>(grid.cells[0]);
  const int column = own % grid.columns;
  // In two rows with one bullet in every cell, the places that `nearby` gives are cell numbers.
  Grid full{.columns = grid.columns, .rows = 2};
  full.sorted.assign(static_cast<unsigned>(grid.columns), Entry{.cell = column});
  full.first.resize(2 * full.sorted.size() + 1);
  std::iota(full.first.begin(), full.first.end(), 0U);
  const Nearby look = scene.code.call<nearby>(full, static_cast<unsigned>(column));

  std::vector<int> cells = {own};
  for (const Places run : {look.beside, look.below}) {
    for (unsigned place = run.from; place < run.to; ++place) {
      const int cell = own - column + static_cast<int>(place);
      if (cell != own && cell < grid.columns * grid.rows) cells.push_back(cell);
    }
  }
  return cells;
}

double bullets_per_cell(const Scene& scene, double cell_size) {
  const Vec2 field = scene.state.field;
  return how_many(scene.settings) * cell_size * cell_size / (field.x * field.y);
}

}  // namespace shmup::many_bullets
