// What the app needs to know about chapter 11.
#include "chapters/11_many_bullets/chapter.h"

#include <cstdlib>

#include "common/course/builder.h"

namespace shmup::many_bullets {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;

const Grid& grid_of(const Scene& scene) {
  return survey_of(scene).grid;
}

// Where the marked bullet really is, whatever a bug says.
std::div_t row_and_column(const Scene& scene) {
  return std::div(home_cell(scene), grid_of(scene).columns);
}

Places marked_run(const Scene& scene) {
  return places_of(scene, static_cast<int>(grid_of(scene).cells[0]));
}

double per_cell(const Scene& scene) {
  return bullets_per_cell(scene, scene.settings.cell_size);
}

Vec2 staged_field(const Staging& settings) {
  return {settings.columns > 0 ? settings.columns * settings.cell_size : settings.width,
          settings.rows > 0 ? settings.rows * settings.cell_size : settings.width / 2};
}

void restart(Scene& scene) {
  scene.cache.ticks.reset();
  const Vec2 field = staged_field(scene.settings);
  if (field == usual_field) {
    scene.state = scene.code.call<start>(settings_in_play(scene));
  } else {
    scene.state = {};
    scene.code.call<refill>(scene.state, settings_in_play(scene), field);
  }
}

void tick(Scene& scene, Input input) {
  // A version need not count the ticks.
  scene.cache.ticks.reset();
  // A version may have made bullets of its own.
  if (scene.state.bullets.size() > bullets_of(scene).size()) {
    scene.state.bullets.resize(most_with_versions);
    scene.state.drifts.resize(most_with_versions);
  }
  scene.code.call<update>(scene.state, settings_in_play(scene), input);
}

void follow_change(Scene& scene, std::string_view key) {
  Staging& settings = scene.settings;
  if (key == "bullets") settings.few = 0;
  scene.cache.ticks.reset();
  scene.code.call<refill>(scene.state, settings_in_play(scene), staged_field(settings));
}

void declare_parameters(Builder& chapter) {
  // Saved values are applied in this order, and setting `bullets` switches `few` off.
  chapter.slider("bullets", &Settings::bullets, {1, 100000});
  chapter.slider("few", &Staging::few, {0, most_few});
  chapter.slider("cell_size", &Settings::cell_size, {4, 80, 1, "px"});
  chapter.slider("radius", &Settings::radius, {1, 20, 1, "px"});
  chapter.slider("speed", &Settings::speed, {0, 4, 0.1, "px/tick"});
  chapter.handle("x", &Settings::x, {-200, 1400, 1, "px"});
  chapter.handle("y", &Settings::y, {-200, 1000, 1, "px"});
  chapter.handle("width", &Staging::width, {200, 640, 1, "px"});
  chapter.handle("columns", &Staging::columns, {0, 16});
  chapter.handle("rows", &Staging::rows, {0, 16});
  chapter.on_change(follow_change);
}

void declare_counts(Builder& chapter) {
  chapter.reading("bullets", "", [](const Scene& s) -> double { return count_of(s); });
  chapter.reading("pair_count", "",
                  [](const Scene& s) { return s.code.call<pair_count>(count_of(s)); });
  chapter.reading("grid_tests", "",
                  [](const Scene& s) { return static_cast<double>(survey_of(s).found.tests); });
  chapter.reading("expected_tests", "", [](const Scene& s) {
    return s.code.call<expected_tests>(count_of(s), per_cell(s));
  });
  chapter.reading("per_cell", "", per_cell);
  chapter.reading("touching_pairs", "", [](const Scene& s) {
    return static_cast<double>(survey_of(s).found.pairs.size());
  });
  chapter.reading("missed", "",
                  [](const Scene& s) { return static_cast<double>(survey_of(s).missed.size()); });
  chapter.reading("extra", "",
                  [](const Scene& s) { return static_cast<double>(survey_of(s).extra); });
}

void declare_marked_bullet(Builder& chapter) {
  chapter.reading("columns", "", [](const Scene& s) -> double { return grid_of(s).columns; });
  chapter.reading("rows", "", [](const Scene& s) -> double { return grid_of(s).rows; });
  chapter.reading("column", "", [](const Scene& s) -> double { return row_and_column(s).rem; });
  chapter.reading("row", "", [](const Scene& s) -> double { return row_and_column(s).quot; });
  chapter.reading("cell", "", [](const Scene& s) -> double { return marked_cell(s); });
  chapter.reading("own_first", "", [](const Scene& s) -> double { return marked_run(s).from; });
  chapter.reading("next_first", "", [](const Scene& s) -> double { return marked_run(s).to; });
  chapter.reading("in_cell", "", [](const Scene& s) -> double {
    const Places run = marked_run(s);
    return s.code.call<bullets_in>(static_cast<int>(run.from), static_cast<int>(run.to));
  });
  chapter.reading("cells_searched", "",
                  [](const Scene& s) { return static_cast<double>(searched_cells(s).size()); });
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"bullets", "n", Hue::blue, {"few"}});
  chapter.quantity({"pair_count", "pairs", Hue::pink, {"all_pairs"}});
  chapter.quantity({"grid_tests", "tests", Hue::green, {"expected_tests", "grid_pairs"}});
  chapter.quantity({"touching_pairs", "hits", Hue::yellow, {"touching"}});
  chapter.quantity({"cell_size", "size", Hue::yellow});
  chapter.quantity({"radius", "r", Hue::violet});
  chapter.quantity({"x", "x", Hue::cyan});
  chapter.quantity({"y", "y", Hue::violet});
  chapter.quantity({"column", "column", Hue::cyan, {"column_of"}});
  chapter.quantity({"row", "row", Hue::violet});
  chapter.quantity({"columns", "columns", Hue::pink});
  chapter.quantity({"cell", "cell", Hue::orange, {"cell_index"}});
  chapter.quantity({"below", "below", Hue::green, {"cell_below"}});
  chapter.quantity({"own_first", "first", Hue::green, {"first"}});
  chapter.quantity({"next_first", "next", Hue::pink});
  chapter.quantity({"in_cell", "count", Hue::orange, {"bullets_in"}});
  chapter.quantity({"per_cell", "per cell", Hue::orange});
}

// False where dividing by the size and multiplying by its inverse could round to different cells.
bool clear_of_rounding(double at, double cell_size) {
  const double line = std::round(at / cell_size);
  if (std::abs(at / cell_size - line) > 1e-4) return true;
  return cell_size == std::floor(cell_size) && at == line * cell_size &&
         at * (1 / cell_size) == line;
}

course::Challenge cell_index_challenge() {
  formula::Exercise exercise{.ranges = {{-100, 740}, {-100, 580}, {10, 80}, {1, 16}, {1, 12}},
                             .cases = {{290, 130, 80, 8, 4},
                                       {0, 0, 80, 8, 4},
                                       {640, 320, 80, 8, 4},
                                       {639.5, 319.5, 80, 8, 4},
                                       {-0.5, 130, 80, 8, 4},
                                       {-90, -90, 80, 8, 4}}};
  exercise.boundary = [](Random& random) -> formula::Inputs {
    const double size = random.whole(10, 40);
    const int columns = random.whole(1, 16);
    const int rows = random.whole(1, 12);
    return {size * random.whole(-1, columns + 1), size * random.whole(-1, rows + 1), size,
            1.0 * columns, 1.0 * rows};
  };
  // The field grows with the crowd, and may be long and thin.
  exercise.reach = {{-200, 250000}, {-200, 250000}, {4, 80}, {1, 30000}, {1, 30000}};
  exercise.fair = [](std::span<const double> in) {
    constexpr double most_cells = 5e6;
    return in[3] * in[4] <= most_cells && clear_of_rounding(in[0], in[2]) &&
           clear_of_rounding(in[1], in[2]);
  };
  exercise.showing = {.examples = {{290, 130, 80, 8, 4},
                                   {670, 130, 80, 8, 4},
                                   {290, 350, 80, 8, 4},
                                   {-90, 130, 80, 8, 4},
                                   {290, -90, 80, 8, 4},
                                   {240, 160, 80, 8, 4},
                                   {130, 200, 60, 4, 5}},
                      .fits = [](std::span<const double> in) {
                        const auto near_the_grid = [&](double at, double cells) {
                          return cells >= 3 && cells <= 10 && at > -2 * in[2] &&
                                 at < (cells + 2) * in[2];
                        };
                        return near_the_grid(in[0], in[3]) && near_the_grid(in[1], in[4]);
                      }};
  const std::string column = "clamp((int)(x / cell_size), 0, columns - 1)";
  const std::string row = "clamp((int)(y / cell_size), 0, rows - 1)";
  const std::string cut = "(int)(y / cell_size) * columns + (int)(x / cell_size)";
  const std::string floored = "(int)floor(y / cell_size) * columns + (int)floor(x / cell_size)";
  const formula::Inputs inside = {290, 130, 80, 8, 4};
  const formula::Inputs outside = {670, 130, 80, 8, 4};
  exercise.mistakes = {
      {"mistake.cell_unclamped", cut, outside},
      {"mistake.cell_unclamped", floored, outside},
      {"mistake.cell_clamped_late", "clamp(" + cut + ", 0, columns * rows - 1)", outside},
      {"mistake.cell_clamped_late", "clamp(" + floored + ", 0, columns * rows - 1)", outside},
      {"mistake.cell_times_rows", row + " * rows + " + column, inside},
      {"mistake.cell_downwards", column + " * rows + " + row, inside},
      {"mistake.cell_swapped", column + " * columns + " + row, inside},
      {"mistake.cell_added", row + " + " + column, inside},
      {"mistake.cell_one_past",
       "clamp((int)(y / cell_size), 0, rows) * columns + clamp((int)(x / cell_size), 0, columns)",
       outside},
      {"mistake.cell_rounded",
       "clamp((int)round(y / cell_size), 0, rows - 1) * columns + "
       "clamp((int)round(x / cell_size), 0, columns - 1)",
       inside},
      {"mistake.cell_fraction",
       "(int)(clamp(y / cell_size, 0, rows - 1) * columns + clamp(x / cell_size, 0, columns - 1))",
       {200, 120, 80, 8, 4}},
  };
  return {exercise, [](std::span<const double> in) -> std::vector<sim::Assignment> {
            return {{"few", 1},           {"radius", std::max(1.0, in[2] / 8)},
                    {"x", in[0]},         {"y", in[1]},
                    {"cell_size", in[2]}, {"columns", in[3]},
                    {"rows", in[4]}};
          }};
}

void declare_formulas(Builder& chapter) {
  constexpr Domain any = Domain::any;
  constexpr Domain count = Domain::not_negative;
  constexpr Domain positive = Domain::positive;
  chapter.formula("pair_count", pair_count, {count});
  chapter.formula("column_of", column_of, {any, positive});
  chapter.formula("cell_index", cell_index, {any, any, positive, positive, positive});
  chapter.formula("bullets_in", bullets_in, {count, count});
  chapter.formula("cell_below", cell_below, {count, positive});
  chapter.formula("cell_fits", cell_fits, {positive, count});
  chapter.formula("expected_tests", expected_tests, {count, count});
  chapter.challenge("cell_index", cell_index_challenge());
}

void declare_bugs(Builder& chapter) {
  chapter.bug({"times_rows", "cell_index", "few=12 radius=8 cell_size=80 x=290 y=200"});
  chapter.bug({"no_clamp", "cell_index", "few=12 radius=8 cell_size=80 x=665 y=120"});
  chapter.bug({"own_cell_only", "nearby", "few=32 radius=16 cell_size=50"});
  chapter.bug({"whole_cell", "nearby", "few=24 radius=13 cell_size=80"});
}

}  // namespace

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("11_many_bullets", course::Part::techniques, restart, tick);
  chapter.vector_of<Circle>("Circle");
  chapter.vector_of<Vec2>("Vec2");
  chapter.vector_of<Entry>("Entry");
  chapter.vector_of<Pair>("Pair");
  chapter.vector_of<Job>("Job");
  chapter.vector_of<unsigned>("unsigned");
  declare_parameters(chapter);
  declare_counts(chapter);
  declare_marked_bullet(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  chapter.large_state([](const State& state) {
    return state.bullets.capacity() * sizeof(Circle) + state.drifts.capacity() * sizeof(Vec2);
  });
  // Ten minutes of 10,000 bullets then fit the timeline's budget. No past readings are kept,
  // because a seek would have to search the grid for each of them.
  chapter.pace({.snapshot_every = 120, .plotted_ticks = 0});
  return chapter.finish(draw, plot);
}

}  // namespace shmup::many_bullets
