#include "chapters/11_many_bullets/logic.h"

#include <algorithm>
#include <utility>

#include "chapters/11_many_bullets/bugs.h"
#include "chapters/11_many_bullets/survey.h"
#include "tests/support/course.h"

namespace shmup::many_bullets {
namespace {

using PairList = std::vector<std::pair<unsigned, unsigned>>;

// Repeats are kept, so that equal lists also mean "each once".
PairList in_order(const std::vector<Pair>& pairs) {
  PairList list;
  list.reserve(pairs.size());
  for (const Pair pair : pairs)
    list.emplace_back(std::min(pair.a, pair.b), std::max(pair.a, pair.b));
  std::sort(list.begin(), list.end());
  return list;
}

PairList by_double_loop(const std::vector<Circle>& circles) {
  Found found;
  all_pairs(circles, found);
  return in_order(found.pairs);
}

Found search_field(const std::vector<Circle>& circles, Vec2 field, double cell_size,
                   const course::RunningCode& code = {}) {
  Grid grid;
  Found found;
  cover(grid, field.x, field.y, cell_size);
  code.call<sort_into_cells>(grid, circles);
  code.call<grid_pairs>(grid, found);
  return found;
}

std::vector<Circle> scattered(Random& random, int count, Rect box, double most_radius) {
  std::vector<Circle> circles(static_cast<std::size_t>(count));
  for (Circle& circle : circles) {
    circle = {random.real(box.x, box.right()), random.real(box.y, box.bottom()),
              random.real(0, most_radius)};
  }
  return circles;
}

Scene scene_with(const Settings& settings, const course::RunningCode& code = {}) {
  Scene scene;
  scene.settings = {settings};
  scene.code = code;
  scene.state = code.call<start>(settings);
  return scene;
}

}  // namespace

TEST_CASE("many_bullets: the double loop makes n (n - 1) / 2 tests") {
  CHECK(pair_count(12) == 66);
  CHECK(pair_count(100000) == 4999950000.0);
  for (const int count : {0, 1, 2, 37}) {
    Found found;
    all_pairs(std::vector<Circle>(static_cast<std::size_t>(count)), found);
    CHECK(static_cast<double>(found.tests) == pair_count(count));
  }
}

TEST_CASE("many_bullets: cells are numbered along the rows, and the edges take in strays") {
  CHECK(column_of(479, 80) == 5);
  CHECK(column_of(480, 80) == 6);
  CHECK(cell_index(290, 200, 80, 8, 4) == 19);
  CHECK(cell_index(665, 120, 80, 8, 4) == 15);
  CHECK(cell_index(-1e300, -1e300, 80, 8, 4) == 0);
  CHECK(cell_index(1e300, 1e300, 80, 8, 4) == 31);
}

TEST_CASE("many_bullets: the grid finds the same pairs as the double loop, each once") {
  Random random{11};
  Grid reused;
  Found found;
  for (int trial = 0; trial < 200; ++trial) {
    CAPTURE(trial);
    // Grids of one or two columns, where neighbours could be counted twice, come up often.
    const double size = random.real(4, 40);
    const Rect field = {0, 0, size * random.real(0.5, 7), size * random.real(0.5, 7)};
    const auto circles = scattered(random, random.whole(0, 80), field.grown(size), size / 2);
    cover(reused, field.w, field.h, size);
    sort_into_cells(reused, circles);
    grid_pairs(reused, found);
    REQUIRE(in_order(found.pairs) == by_double_loop(circles));
  }
}

TEST_CASE("many_bullets: circles that only touch, on the grid's lines, are found") {
  std::vector<Circle> lattice;
  for (int row = 0; row < 6; ++row) {
    for (int column = 0; column < 6; ++column) lattice.push_back({6.0 * column, 6.0 * row, 3});
  }
  CHECK(by_double_loop(lattice).size() == 60);
  CHECK(in_order(search_field(lattice, {30, 30}, 6).pairs) == by_double_loop(lattice));
}

TEST_CASE("many_bullets: all in one cell, the grid is the double loop") {
  Random random{12};
  const auto circles = scattered(random, 300, {101, 101, 18, 18}, 3);
  const Found found = search_field(circles, {640, 480}, 20);
  CHECK(static_cast<double>(found.tests) == pair_count(300));
  CHECK(found.pairs.size() > 1000);
  CHECK(in_order(found.pairs) == by_double_loop(circles));
}

TEST_CASE("many_bullets: circles far outside the world give the right pairs") {
  Random random{13};
  std::vector<Circle> circles;
  for (const double x : {-1e12, -5000.0, -30.0, 300.0, 610.0, 3e9, 1e12}) {
    for (const double y : {-1e12, -30.0, 200.0, 450.0, 3e9}) {
      const auto cluster = scattered(random, 15, {x, y, 60, 60}, 10);
      circles.insert(circles.end(), cluster.begin(), cluster.end());
    }
  }
  CHECK(by_double_loop(circles).size() > 100);
  CHECK(in_order(search_field(circles, {640, 480}, 20).pairs) == by_double_loop(circles));
}

TEST_CASE("many_bullets: the grid makes about 4.5 tests for each bullet per cell") {
  for (const int bullets : {10000, 100000}) {
    const Scene scene = scene_with({.bullets = bullets});
    CHECK(bullets_per_cell(scene, 20) == Approx(1));
    CHECK(static_cast<double>(survey_of(scene).found.tests) ==
          Approx(expected_tests(bullets, 1)).epsilon(0.03));
  }
}

TEST_CASE("many_bullets: versions get a smaller crowd, and their own test decides what is missed") {
  const course::RunningCode code = testing::code_with(
      "many_bullets",
      {.versions = {{"many_bullets::touching",
                     "bool touching(const Circle&, const Circle&) { return false; }\n"}}});
  Scene scene;
  scene.settings.bullets = 100000;
  scene.code = code;
  scene.state = code.call<start>(settings_in_play(scene));
  CHECK(scene.state.bullets.size() == most_with_versions);
  CHECK(survey_of(scene).found.tests > 0);
  CHECK(survey_of(scene).missed.empty());
  CHECK(survey_of(scene).extra == 0);
}

TEST_CASE("many_bullets: each bug loses or invents a pair") {
  const auto pairs = [](const std::vector<Circle>& circles, const course::RunningCode& code) {
    return search_field(circles, {640, 320}, 80, code).pairs.size();
  };
  const std::vector<Circle> across_a_row = {{200, 155, 8}, {200, 165, 8}};
  const std::vector<Circle> across_the_edge = {{635, 120, 8}, {645, 120, 8}};
  const std::vector<Circle> together = {{200, 120, 8}, {210, 120, 8}};
  for (const auto& circles : {across_a_row, across_the_edge, together})
    CHECK(pairs(circles, {}) == 1);
  CHECK(pairs(across_a_row, testing::code_with("many_bullets", {.bug = "times_rows"})) == 0);
  CHECK(pairs(across_a_row, testing::code_with("many_bullets", {.bug = "own_cell_only"})) == 0);
  CHECK(pairs(across_the_edge, testing::code_with("many_bullets", {.bug = "no_clamp"})) == 0);
  CHECK(pairs(together, testing::code_with("many_bullets", {.bug = "whole_cell"})) == 4);
}

TEST_CASE("many_bullets: the scene's missed and extra pairs agree with the double loop") {
  const Settings roomy = {.bullets = 200, .radius = 10, .cell_size = 40};
  const Settings cramped = {.bullets = 200, .radius = 10, .cell_size = 8};
  for (const Scene& scene :
       {scene_with(cramped),
        scene_with(roomy, testing::code_with("many_bullets", {.bug = "own_cell_only"})),
        scene_with(roomy, testing::code_with("many_bullets", {.bug = "whole_cell"})),
        scene_with(roomy, testing::code_with("many_bullets", {.bug = "times_rows"}))}) {
    const Survey& survey = survey_of(scene);
    const PairList found = in_order(survey.found.pairs);
    const PairList truth = by_double_loop(scene.state.bullets);
    PairList missed;
    PairList extra;
    std::set_difference(truth.begin(), truth.end(), found.begin(), found.end(),
                        std::back_inserter(missed));
    std::set_difference(found.begin(), found.end(), truth.begin(), truth.end(),
                        std::back_inserter(extra));
    CHECK(found != truth);
    CHECK(in_order(survey.missed) == missed);
    CHECK(survey.extra == static_cast<long long>(extra.size()));
  }
}

TEST_CASE("many_bullets: a formula that piles a crowd into one cell cannot stall the scene") {
  const auto piling =
      testing::code_with("many_bullets", {{{"cell_index", [](auto) { return 0.0; }}}});
  CHECK(survey_of(scene_with({.bullets = 12}, piling)).found.tests == 66);
  CHECK(survey_of(scene_with({.bullets = 5000}, piling)).found.tests < 50000);
}

TEST_CASE("many_bullets: the timeline is told how much memory the bullets hold") {
  const course::Chapter& chapter = course::find_chapter(catalog(), "many_bullets");
  const auto world = course::starting_world(chapter, 9, {{"bullets", 10000}})->clone();
  const auto snapshots =
      static_cast<std::size_t>(sim::history_ticks / world->pace().snapshot_every);
  CHECK(world->size_in_bytes() >= 10000 * sizeof(Circle));
  CHECK((snapshots + 2) * world->size_in_bytes() <= sim::snapshot_budget);
}

TEST_CASE("many_bullets: the checker judges cell_index by behaviour") {
  const std::string column = "clamp((int)(x / cell_size), 0, columns - 1)";
  const std::string row = "clamp((int)(y / cell_size), 0, rows - 1)";
  testing::check_answers(
      "cell_index",
      {row + " * columns + " + column,
       "max(0, min(columns - 1, floor(x / cell_size))) + "
       "columns * max(0, min(rows - 1, floor(y / cell_size)))",
       "int c = x / cell_size;\nint r = y / cell_size;\nif (c < 0) c = 0;\nif (r < 0) r = 0;\n"
       "if (c >= columns) c = columns - 1;\nif (r >= rows) r = rows - 1;\nreturn c + r * columns;",
       "const double k = 1 / cell_size;\n"
       "return (int)clamp(y * k, 0, rows - 1) * columns + (int)clamp(x * k, 0, columns - 1);",
       "(int)(clamp(y, 0, rows * cell_size - 1) / cell_size) * columns + "
       "(int)(clamp(x, 0, columns * cell_size - 1) / cell_size)",
       "(" + row + " + 1) * columns - (columns - " + column + ")"},
      {{"int(x / cell_size) + columns * int(y / cell_size)", "mistake.cell_unclamped"},
       {"floor(x / cell_size) + columns * floor(y / cell_size)", "mistake.cell_unclamped"},
       {"clamp(int(x / cell_size) + columns * int(y / cell_size), 0, rows * columns - 1)",
        "mistake.cell_clamped_late"},
       {column + " + rows * " + row, "mistake.cell_times_rows"},
       {row + " + rows * " + column, "mistake.cell_downwards"},
       {row + " + columns * " + column, "mistake.cell_swapped"},
       {column + " + " + row, "mistake.cell_added"},
       {row + " * columns + " + column + " + 1"},
       {row + " * columns + min((int)(x / cell_size), columns - 1)"},
       {row + " * columns + max((int)(x / cell_size), 0)"},
       {row + " * columns + clamp((int)(x / cell_size), 0, columns)"},
       {row + " * columns + clamp((int)ceil(x / cell_size) - 1, 0, columns - 1)"},
       {row + " * columns + clamp((int)round(x) / cell_size, 0, columns - 1)"},
       {"clamp((int)(y / cell_size), 0, columns - 1) * columns + " + column}});
}

}  // namespace shmup::many_bullets
