#include "common/sprites/guess/guess.h"

#include <cmath>
#include <cstdlib>

#include "common/sprites/choice.h"
#include "common/sprites/guess/name_hints.h"
#include "common/sprites/guess/test_support.h"
#include "common/sprites/test_support.h"
#include "tests/support/catch.h"
#include "tests/support/sheet_folder.h"

namespace shmup::sprites {
namespace {

using namespace testing;

Sheet guessed(const platform::Image& image, std::string_view name = "art") {
  Sheet sheet = {.pages = {image}};
  sheet.backdrop = backdrop_of(sheet, {0, 0, image.width, image.height});
  cut_by_guess(sheet, name);
  return sheet;
}

// Discs whose colour changes from pixel to pixel, as pixel art's does.
platform::Image discs(Size picture, const std::vector<Area>& places) {
  platform::Image image = blank_image(picture.w, picture.h);
  for (const Area& place : places) {
    Random random{1};
    for (int y = 0; y < place.h; ++y) {
      for (int x = 0; x < place.w; ++x) {
        const auto colour = static_cast<std::uint32_t>(random.next()) | 0xFF000000;
        if (std::hypot((2.0 * x + 1) / place.w - 1, (2.0 * y + 1) / place.h - 1) < 1)
          pixel_at(image, place.x + x, place.y + y) = colour;
      }
    }
  }
  return image;
}

std::vector<Area> row_of_places(Area first, int count, int pitch) {
  std::vector<Area> places;
  places.reserve(static_cast<std::size_t>(count));
  for (int index = 0; index < count; ++index)
    places.push_back({first.x + index * pitch, first.y, first.w, first.h});
  return places;
}

std::uint64_t setting(const char* name, std::uint64_t usual) {
  const char* typed = std::getenv(name);
  return typed != nullptr ? std::stoull(typed) : usual;
}

}  // namespace

TEST_CASE("grids with spacing, touching drawings, or drawings low in their cells are cut right") {
  struct Case {
    const char* file;
    std::size_t frames;
    Size cell;
    Size last;  // where the last frame starts
    bool sure;
  };
  for (const Case known : {Case{"spacing_1px.png", 8, {32, 32}, {99, 33}, true},
                           Case{"touching_ships_32x19.png", 4, {32, 19}, {96, 0}, true},
                           Case{"low_in_cell_20x28.png", 24, {20, 28}, {100, 84}, true},
                           Case{"magenta_strip_194x22.bmp", 8, {24, 22}, {170, 0}, false}}) {
    CAPTURE(known.file);
    const Sheet named = sample(known.file);
    for (const Sheet& sheet : {named, guessed(named.pages.front())}) {
      CHECK(sheet.frames.size() == known.frames);
      CHECK(sheet.frames.back().source == known.cell);
      CHECK(Size{sheet.frames.back().x, sheet.frames.back().y} == known.last);
      CHECK(sheet.grid.sure == known.sure);
    }
  }
}

TEST_CASE("blank canvas beside a grid gives no frames") {
  const platform::Image drawn = grid_of({32, 32}, 4, 2, 8);
  platform::Image canvas = blank_image(256, 256);
  for (int y = 0; y < drawn.height; ++y)
    std::copy_n(row_of(drawn, y), drawn.width, &pixel_at(canvas, 0, y));
  const Sheet sheet = guessed(canvas);
  CHECK(sheet.frames.size() == 8);
  CHECK(Size{sheet.frames.back().x, sheet.frames.back().y} == Size{96, 32});
  CHECK(chosen_grid(sheet, {.across = {.margin = 1}}).across == Cuts{4, 32, 1});
}

TEST_CASE("the built-in sheets are read as the strips that they are") {
  for (const auto& file : std::filesystem::directory_iterator(SHMUP_ROOT "/assets/sprites")) {
    CAPTURE(file.path());
    const Sheet sheet = read_sheet(file.path());
    CHECK(sheet.frames.front().source == Size{sheet.size().h, sheet.size().h});
  }
}

TEST_CASE("a huge sheet, of which only a part is looked at, is cut right") {
  const Sheet sheet = guessed(platform::enlarge(grid_of({16, 12}, 8, 8, 61), 20));
  CHECK(sheet.frames.size() == 61);
  CHECK(sheet.frames.back().source == Size{320, 240});
  CHECK(sheet.grid.sure);
}

TEST_CASE("enlarged pixel art is cut between its drawings, even when it has been retouched") {
  const int zoom = GENERATE(2, 3, 4, 8);
  CAPTURE(zoom);
  platform::Image image =
      platform::enlarge(discs({64, 16}, row_of_places({1, 1, 14, 14}, 4, 16)), zoom);
  CHECK(guessed(image).frames.back().source == Size{16 * zoom, 16 * zoom});
  pixel_at(image, 8 * zoom + 1, 8 * zoom + 1) = red;
  CHECK(guessed(image).frames.back().source == Size{16 * zoom, 16 * zoom});
}

TEST_CASE("one drawing in several parts is left whole, or its cells are doubtful") {
  const Sheet twin_shot = guessed(discs({32, 22}, row_of_places({3, 1, 10, 20}, 2, 16)));
  CHECK((twin_shot.frames.size() == 1 || !twin_shot.grid.sure));
  std::vector<Area> ring;
  for (const int cell : {0, 1, 2, 3, 5, 6, 7, 8})
    ring.push_back({cell % 3 * 15, cell / 3 * 15, 12, 12});
  const Sheet sight = guessed(discs({42, 42}, ring));
  CHECK((sight.frames.size() == 1 || !sight.grid.sure));
}

TEST_CASE("opaque cells inside a margin of another colour are cut right, or doubtful") {
  const std::uint32_t rim = GENERATE(0U, 0xFFFFFFFFU);
  const int margin = GENERATE(2, 5);
  CAPTURE(rim, margin);
  platform::Image image = discs({120 + 2 * margin, 28 + 2 * margin},
                                row_of_places({margin + 2, margin + 2, 16, 24}, 6, 20));
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const bool inside = std::min({x, y, image.width - 1 - x, image.height - 1 - y}) >= margin;
      pixel_at(image, x, y) = laid_over(image.at(x, y), inside ? 0xFF400020 : rim);
    }
  }
  const Sheet sheet = guessed(image);
  CHECK((sheet.frames.size() == 6 || !sheet.grid.sure));
}

TEST_CASE("a row of shots above a row of ships is doubtful") {
  std::vector<Area> places = row_of_places({1, 17, 30, 30}, 4, 32);
  for (const Area& shot : row_of_places({10, 2, 12, 12}, 4, 32)) places.push_back(shot);
  CHECK_FALSE(guessed(discs({128, 48}, places)).grid.sure);
}

TEST_CASE("a name may give the cell, the counts or the frames, but the picture's size is no hint") {
  const Size picture = {128, 64};
  CHECK(hints_in("Bat (32 x 16)", picture).pair == Size{32, 16});
  CHECK(hints_in("敵３２×１６", picture).pair == Size{32, 16});
  CHECK(hints_in("bat_16px", picture).pair == Size{16, 16});
  CHECK(hints_in("bat_32x16x7", picture).count == 7);
  CHECK(hints_in("bat_strip8", picture).count == 8);
  for (const char* name : {"bat_128x64", "gap_1px", "bat02", "99999999999999999999"}) {
    CHECK_FALSE(hints_in(name, picture).pair);
  }
  const platform::Image pairs = grid_of({16, 16}, 8, 1, 8);
  CHECK(guessed(pairs).grid.sure);
  CHECK_FALSE(guessed(pairs, "bat_strip3").grid.sure);
}

TEST_CASE("columns, rows, margin and spacing correct a guess") {
  const Sheet sheet = guessed(grid_of({16, 16}, 4, 2, 8));
  const Choice given = {.across = {.count = 3, .margin = 3, .spacing = 2}, .down = {.count = 1}};
  const Frame last = frames_of(sheet, given).at(2);
  CHECK(std::vector{last.x, last.y, last.w, last.h} == std::vector{43, 0, 18, 32});
  CHECK(order_of_play(sheet, {.range = Range{4, 6}}, 8) == std::vector{4, 5, 6});
  CHECK(cuts_for({.count = 3}, {}, 64) == Cuts{3, 21, 0, 0, 1});
  CHECK(cuts_for({.cell = 20, .margin = 2}, {}, 62) == Cuts{3, 20, 2});
  CHECK(key_thrown([&] { check_grid(sheet, {.across = {.margin = 32}}); }) ==
        "sheet.grid_does_not_fit");
  CHECK(key_thrown([&] { check_grid(sheet, {.down = {.cell = 33}}); }) ==
        "sheet.grid_does_not_fit");
}

TEST_CASE("spare pixels that may be spacing, like halves and flat last cells are doubtful") {
  const std::uint64_t seed = GENERATE(50202U, 52153U, 51827U, 52761U, 50384U, 71727U, 84142U,
                                      85534U, 88020U, 88177U, 86195U, 97550U);
  CAPTURE(seed);
  const MadeSheet made = SheetMaker(seed).made();
  CHECK_FALSE(guessed(made.image, made.name).grid.sure);
}

// SHMUPLAB_SEED is the first seed, and SHMUPLAB_SHEETS how many.
TEST_CASE("made sheets are cut right, or called doubtful") {
  const std::uint64_t first = setting("SHMUPLAB_SEED", 0);
  const std::uint64_t sheets = setting("SHMUPLAB_SHEETS", 400);
  enum { right_sure, right_doubtful, wrong_doubtful, wrong_sure };
  std::array<double, 4> grids{};
  std::array<double, 4> jumbles{};
  for (std::uint64_t seed = first; seed < first + sheets; ++seed) {
    const MadeSheet made = SheetMaker(seed).made();
    const Sheet sheet = guessed(made.image, made.name);
    const bool right = std::ssize(sheet.frames) == made.frames &&
                       plays_alike(sheet.grid.across, made.grid.across) &&
                       plays_alike(sheet.grid.down, made.grid.down);
    const bool sure = sheet.grid.sure;
    ++(made.frames > 0 ? grids : jumbles)[right ? (sure ? right_sure : right_doubtful)
                                                : (sure ? wrong_sure : wrong_doubtful)];
  }
  fmt::print(
      "Grids: {} right and sure, {} right but doubtful, {} wrong and doubtful, {} wrong and sure\n"
      "No grid: {} doubtful, {} sure\n",
      grids[0], grids[1], grids[2], grids[3], jumbles[wrong_doubtful], jumbles[wrong_sure]);
  const double all_grids = std::accumulate(grids.begin(), grids.end(), 0.0);
  CHECK(grids[right_sure] >= 0.79 * all_grids);
  CHECK(grids[right_sure] + grids[right_doubtful] >= 0.96 * all_grids);
  CHECK(grids[wrong_sure] + jumbles[wrong_sure] <= 0.001 * static_cast<double>(sheets));
}

}  // namespace shmup::sprites
