// Stepping through a game, and finding where a thing on screen came from.
#include "common/studio/examples.h"
#include "common/studio/run/game_walk.h"
#include "common/studio/run/origin.h"
#include "tests/studio/games.h"

namespace shmup {
namespace {

int line_of(const studio::GameWalk& walk) {
  return walk.trace().lines().at(walk.position()).first_line + 1;
}

std::optional<studio::Made> origin_of(testing::Playing& game, std::size_t shape) {
  const studio::Drawn drawn = studio::who_drew(game.play.game_world(), shape);
  studio::OriginSearch search(game.play, drawn.element.value());
  while (!search.go_on([] { return true; })) {
  }
  return search.made();
}

TEST_CASE("a bullet leads to the tick, line and pass that made it, however others were erased") {
  const std::string erasing = GENERATE(
      as<std::string>(), "std::erase_if(bullets, is_old);",
      "if (is_old(bullets[0])) bullets.erase(bullets.begin());",
      "bullets.erase(std::remove_if(bullets.begin(), bullets.end(), is_old), bullets.end());",
      "for (int i = bullets.size() - 1; i >= 0; --i) if (is_old(bullets[i])) { bullets[i] = "
      "bullets.back(); bullets.pop_back(); }",
      "std::vector<Bullet> kept; for (Bullet b : bullets) if (!is_old(b)) kept.push_back(b); "
      "bullets = kept;",
      "std::erase_if(bullets, is_old); std::reverse(bullets.begin(), bullets.end());");
  const std::string drawing = GENERATE(
      as<std::string>(), "for (const Bullet& b : bullets) fill_circle({b.x, b.y}, 2, red);",
      "for (Bullet b : bullets) dot(b.x, b.y);",
      "for (int k = 0; k < bullets.size(); ++k) dot(bullets[k].x, bullets[k].y);",
      "for (int k = 0; k < bullets.size(); ++k) show(bullets.at(k));");
  CAPTURE(erasing, drawing);
  testing::Playing game(testing::with_bullets(erasing, drawing), 65);
  REQUIRE(game.play.picture().shapes.size() == 9);
  for (std::size_t shape = 0; shape < 9; shape += 2) {
    const auto born = static_cast<long long>(game.play.picture().shapes[shape].a.y / 5);
    const studio::Made made = origin_of(game, shape).value();
    CHECK(made.tick == born);
    CHECK(made.line == 8);
    CHECK(made.counter == "i = " + std::to_string(born % 3));
  }
}

TEST_CASE("a slot of a pool is made when it is put to use, and a start's things at tick 0") {
  testing::Playing game(R"(struct Shot { bool in_use; double x; };
    struct State { Shot shots[2]; } state;
    std::vector<Vec2> stars;
    void start() { stars.push_back({5, 5}); }
    void update() {
      if (tick() % 20 == 1) { state.shots[0].in_use = true; state.shots[0].x = 0; }
      if (++state.shots[0].x > 15) state.shots[0].in_use = false;
      stars[0] += Vec2{1, 0};
    }
    void draw() {
      for (const Shot& shot : state.shots) if (shot.in_use) fill_circle({shot.x, 9}, 2, red);
      for (Vec2 star : stars) fill_circle(star, 1, white);
      fill_circle({300, 300}, 9, cyan);
    })",
                        70);
  CHECK(origin_of(game, 0).value().tick == 61);
  CHECK(origin_of(game, 0).value().line == 6);
  CHECK(origin_of(game, 1).value().tick == 0);
  CHECK(origin_of(game, 1).value().line == 4);
  const studio::Drawn plain = studio::who_drew(game.play.game_world(), 2);
  CHECK(plain.line == 13);
  CHECK(!plain.element);
}

TEST_CASE("a click takes the topmost shape, and passes through veils and stars") {
  const testing::Playing game(R"(void draw() {
    draw_stars(0);
    fill_circle({100, 100}, 30, red);
    fill_circle({110, 100}, 5, red);
    draw_line({0, 400}, {640, 400}, red);
    fill_rect({0, 0, 640, 480}, faded(night, 0.5));
  })");
  const studio::Picture& picture = game.play.picture();
  CHECK(picture.shape_at({110, 102}, 8) == 2U);
  CHECK(picture.shape_at({90, 100}, 8) == 1U);
  CHECK(picture.shape_at({300, 405}, 8) == 3U);
  CHECK(!picture.shape_at({300, 300}, 8));
}

TEST_CASE("the picture follows a walk, line by line and in both directions") {
  testing::Playing game(testing::with_bullets("", "for (Bullet b : bullets) show(b);"), 4);
  studio::GameWalk walk(game.play, 4);
  CHECK(walk.picture().shapes.size() == 3);
  std::vector<std::size_t> drawn;
  for (std::size_t position = 0; position < walk.trace().lines().size(); ++position) {
    walk.go_to(position);
    if (line_of(walk) == 10) CHECK(walk.picture().shapes.size() == 4);
    if (walk.is_for_the_picture() && (drawn.empty() || drawn.back() != walk.drawn()))
      drawn.push_back(walk.drawn());
  }
  CHECK(drawn == std::vector<std::size_t>{0, 1, 2, 3, 4});
  walk.go_to(0);
  walk.move(course::Walk::Stride::over, -1);
  CHECK(walk.tick() == 3);
  CHECK(walk.is_for_the_picture());
}

TEST_CASE("a value that draw shows leads to the line of an earlier tick that set it") {
  testing::Playing game(
      "int score;\nvoid update() {\n  if (tick() == 7) score = 5;\n}\nvoid draw() {}", 90);
  studio::GameWalk walk(game.play, 90);
  walk.go_to_drawing(0);
  REQUIRE(walk.go_to_last_change(walk.now().lent().at(0)));
  CHECK(walk.tick() == 7);
  CHECK(line_of(walk) == 3);
}

TEST_CASE("at a fault, a walk has the variables that led to it") {
  testing::Playing game("int v[3];\nvoid update() {\n  int i = tick();\n  v[i] = 1;\n}", 50);
  REQUIRE(game.problem() == "fault.index at 4");
  studio::GameWalk walk(game.play, game.play.fault().value().tick.value());
  walk.go_to_fault();
  CHECK(walk.local_number("update", "i") == 3);
  CHECK(game.play.timeline().last_tick() == 50);
}

TEST_CASE("every example ends a stepped tick where a plain one does") {
  for (const char* id : studio::example_ids) {
    CAPTURE(id);
    testing::Playing game(studio::example(id, lesson::Language::en).source, 250, "fire:5-250");
    const studio::Picture plain = game.play.picture();
    studio::GameWalk walk(game.play, 250);
    walk.go_to_drawing(0);
    walk.go_to(walk.position() - 1);
    REQUIRE(walk.picture().shapes.size() == plain.shapes.size());
    for (std::size_t i = 0; i < plain.shapes.size(); ++i)
      REQUIRE(walk.picture().shapes[i].a == plain.shapes[i].a);
  }
}

}  // namespace
}  // namespace shmup
