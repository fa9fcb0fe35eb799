#include "chapters/11_many_bullets/survey.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace shmup::many_bullets {
namespace {

// Rounding must not add a column to a field that is a whole number of cells wide.
constexpr double hair = 1e-6;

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
  cover(grid, state.field.x - hair, state.field.y - hair, cell_size);
  code.call<sort_into_cells>(grid, state.bullets);
  // A learner's formula can put a whole crowd into one cell, and that would freeze the window.
  if (code.has_edited<cell_index>() && has_a_pile(grid)) sort_into_cells(grid, state.bullets);
  // What the last search left would be copied into the machine for nothing.
  found.pairs.clear();
  found.jobs.clear();
  code.call<grid_pairs>(grid, found);
}

bool can_be_searched(std::span<const Circle> bullets, Vec2 field) {
  const auto is_side = [](double length) { return length >= 1 && length <= 4000; };
  const auto is_circle = [](const Circle& c) { return std::isfinite(c.x + c.y + c.r); };
  return is_side(field.x) && is_side(field.y) && !bullets.empty() &&
         std::all_of(bullets.begin(), bullets.end(), is_circle);
}

bool has_cells(const Grid& grid) {
  constexpr double most_cells = 50'000;
  return grid.cell_size >= 1 && grid.cell_size <= 4000 && grid.columns > 0 && grid.rows > 0 &&
         1.0 * grid.columns * grid.rows <= most_cells;
}

bool holds_all(const Grid& grid, std::size_t count) {
  const int cells = grid.columns * grid.rows;
  const auto is_entry = [&](const Entry& entry) {
    return entry.number < count && entry.cell >= 0 && entry.cell < cells;
  };
  const auto is_marked = [](const Entry& entry) { return entry.number == 0; };
  return grid.sorted.size() == count && grid.cells.size() == count &&
         grid.cells[0] < static_cast<unsigned>(cells) &&
         std::all_of(grid.sorted.begin(), grid.sorted.end(), is_entry) &&
         std::any_of(grid.sorted.begin(), grid.sorted.end(), is_marked);
}

// Each step is checked before the next is given its result. False if one cannot be drawn.
bool search_with_versions(const Scene& scene, Grid& grid, Found& found) {
  const std::span<const Circle> bullets = bullets_of(scene);
  const Vec2 field = scene.state.field;
  if (!can_be_searched(bullets, field)) return false;
  grid = {};
  found = {};
  scene.code.call<cover>(grid, field.x - hair, field.y - hair, scene.settings.cell_size);
  if (!has_cells(grid)) return false;
  scene.code.call<sort_into_cells>(grid, bullets);
  if (!has_cells(grid) || !holds_all(grid, bullets.size())) return false;
  scene.code.call<grid_pairs>(grid, found);
  const std::size_t count = bullets.size();
  std::erase_if(found.jobs, [count](const Job& job) { return job.against.to > count; });
  return found.pairs.size() <= count * count && found.jobs.size() <= 9 * count &&
         std::all_of(found.pairs.begin(), found.pairs.end(),
                     [count](Pair pair) { return pair.a < count && pair.b < count; });
}

Survey broken_survey() {
  return {.broken = true, .grid = {.sorted = {{}}, .first = {0, 1, 1}, .cells = {0}}};
}

// A version may change what touching means, and how pairs are found. So it has missed only what
// its own test would call a hit.
void list_errors_of_versions(const Scene& scene, Survey& survey) {
  const std::span<const Circle> bullets = bullets_of(scene);
  std::set<std::pair<unsigned, unsigned>> reported;
  for (const Pair pair : survey.found.pairs) {
    if (pair.a == pair.b || !reported.insert(std::minmax(pair.a, pair.b)).second) ++survey.extra;
  }
  Found truth;
  all_pairs(bullets, truth);
  for (const Pair pair : truth.pairs) {
    if (!reported.contains({pair.a, pair.b}) &&
        scene.code.call<touching>(bullets[pair.a], bullets[pair.b]))
      survey.missed.push_back(pair);
  }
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

int how_many(const Staging& settings) {
  return settings.few > 0 ? settings.few : settings.bullets;
}

Settings settings_in_play(const Scene& scene) {
  Settings settings = scene.settings;
  settings.bullets = how_many(scene.settings);
  if (scene.code.has_versions()) settings.bullets = std::min(settings.bullets, most_with_versions);
  return settings;
}

std::span<const Circle> bullets_of(const Scene& scene) {
  const std::span<const Circle> all = scene.state.bullets;
  if (!scene.code.has_versions()) return all;
  return all.first(std::min<std::size_t>(all.size(), most_with_versions));
}

int count_of(const Scene& scene) {
  return static_cast<int>(bullets_of(scene).size());
}

const Survey& survey_of(const Scene& scene) {
  SurveyCache& cache = scene.cache;
  Survey& survey = cache.survey;
  if (cache.ticks == scene.state.ticks && cache.code == scene.code) return survey;
  cache.ticks = scene.state.ticks;
  cache.code = scene.code;

  const bool versions = scene.code.has_versions();
  survey.broken = !scene.together([&] {
    if (versions) return search_with_versions(scene, survey.grid, survey.found);
    search(scene.state, scene.settings.cell_size, scene.code, survey.grid, survey.found);
    return true;
  });
  if (survey.broken) return survey = broken_survey();
  survey.marked_place = versions ? 0 : survey.grid.first[survey.grid.cells[0]];
  while (survey.grid.sorted[survey.marked_place].number != 0) ++survey.marked_place;
  survey.missed.clear();
  survey.extra = 0;
  if (versions) {
    list_errors_of_versions(scene, survey);
  } else if (can_go_wrong(scene)) {
    list_errors(scene, survey);
  }
  return survey;
}

Places places_of(const Scene& scene, int cell) {
  return scene.code.call<places>(survey_of(scene).grid, cell, cell);
}

int home_cell(const Scene& scene) {
  const Grid& grid = survey_of(scene).grid;
  if (scene.code.has_versions()) return static_cast<int>(grid.cells[0]);
  const Circle& marked = scene.state.bullets[0];
  return cell_index(marked.x, marked.y, grid.cell_size, grid.columns, grid.rows);
}

int marked_cell(const Scene& scene) {
  if (survey_of(scene).broken) return -1;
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
    const unsigned end = std::min(run.to, full.first.back());
    for (unsigned place = run.from; place < end && cells.size() < most_drawn; ++place) {
      const int cell = own - column + static_cast<int>(place);
      if (cell != own && cell < grid.columns * grid.rows) cells.push_back(cell);
    }
  }
  return cells;
}

double bullets_per_cell(const Scene& scene, double cell_size) {
  const Vec2 field = scene.state.field;
  return count_of(scene) * cell_size * cell_size / (field.x * field.y);
}

}  // namespace shmup::many_bullets
