// Stepping through a tick, and the numbers beside a listing.
#include "common/course/code/stepper.h"

#include "chapters/08_patterns/chapter.h"
#include "common/course/code/live_lines.h"
#include "common/course/scene_world.h"
#include "common/ui/workbench/variable_tables.h"
#include "tests/support/versions.h"

namespace shmup {
namespace {

using Move = course::Stepper::Stride;

class Stepping : public testing::Learner {
 public:
  course::Stepper& start(const std::string& key, long long tick) {
    study->play().run_to(tick);
    return stepper_.emplace(study->play(), study->chapter().taught->source().find(key), nullptr);
  }

  const course::TracedLine& here() const { return stepper_->trace().lines()[stepper_->position()]; }
  std::string line() const {
    return std::string(trim(stepper_->region(lesson::Language::en).line(here().first_line)));
  }
  void go_on_to(const std::string& start) {
    for (int moves = 0; moves < 200 && (moves == 0 || !line().starts_with(start)); ++moves)
      stepper_->move(Move::over, 1);
    REQUIRE(line().starts_with(start));
  }
  // By its table's id and its column, in the row that a label names.
  ui::VariableCell cell(const std::string& id, const std::string& column,
                        const std::string& label = "") {
    folds_.open[id] = folds_.open[id.substr(0, id.find('.'))] = true;
    for (const ui::VariableTable& table : ui::variable_tables(*stepper_, folds_, 5, true)) {
      const auto found = std::find(table.columns.begin(), table.columns.end(), column);
      for (const ui::VariableRow& row : table.rows) {
        if (table.id == id && row.label == label && found != table.columns.end())
          return row.cells[static_cast<std::size_t>(found - table.columns.begin())];
      }
    }
    FAIL("no cell " << id << label << " " << column);
    return {};
  }

 private:
  std::optional<course::Stepper> stepper_;
  ui::VariableFolds folds_;
};

}  // namespace

TEST_CASE("a tick that stops at every line ends as the compiled one does") {
  Random random{18};
  for (const auto& chapter : testing::chapters_under_test()) {
    const auto world = course::starting_world(*chapter, chapter->lesson().steps.size() - 1);
    Input input;
    int lines = 0;
    const auto count = [&](const cpp::Inspector&) { return ++lines > 0; };
    for (int tick = world->size_in_bytes() > 100'000 ? 1 : 100; tick > 0; --tick) {
      CAPTURE(chapter->id, tick);
      input = testing::vary(input, random);
      const auto stepped = course::CodeWorld::of(*world).observed(
          count, [&](sim::World& copy) { copy.update(input); });
      world->update(input);
      REQUIRE(testing::readings_of(*stepped) == testing::readings_of(*world));
    }
    CHECK(lines > 0);
  }
}

TEST_CASE("over, into and out each go both ways, and on into the next tick") {
  Stepping learner;
  learner.open("zigzag", "play");
  course::Stepper& stepper = learner.start("zigzag::update", 10);
  learner.go_on_to("enemy.x -=");
  stepper.move(Move::into, 1);
  CHECK(learner.line() == "turn(enemy);");
  stepper.move(Move::into, 1);
  CHECK(stepper.callers() == std::vector<std::string>{"update", "turn"});
  stepper.move(Move::out, -1);
  CHECK(learner.line() == "turn(enemy);");
  CHECK(learner.cell("enemy", "angle_deg").text == "45");
  stepper.move(Move::over, 1);
  CHECK(learner.line() == "turn(enemy);");
  CHECK(learner.cell("enemy", "angle_deg").text == "50");
  CHECK(learner.cell("enemy", "angle_deg").changed);
  CHECK_FALSE(learner.cell("enemy", "x").changed);
  stepper.move(Move::into, -1);
  CHECK(learner.line().starts_with("if (enemy.angle_deg >= 360)"));
  CHECK(stepper.trace().numbers_of(stepper.position())[0].text() == "false");
  stepper.move(Move::out, 1);
  stepper.move(Move::over, -1);
  CHECK(learner.line().starts_with("enemy.x -="));
  CHECK(stepper.trace().pass_at(stepper.position()) == std::pair(1, 8));

  stepper.move(Move::out, 1);
  CHECK(learner.line() == "state.ticks += 1;");
  stepper.move(Move::over, 1);
  CHECK(learner.study->play().timeline().tick() == 11);
  CHECK(stepper.position() == 0);
  stepper.move(Move::over, -1);
  CHECK(learner.study->play().timeline().tick() == 10);
  CHECK(learner.line() == "state.ticks += 1;");
}

TEST_CASE("a ring appears bullet by bullet, in the tick that fires it") {
  Stepping learner;
  learner.open("patterns", "index");
  course::Stepper& stepper = learner.start("patterns::fire_volley", 3);
  CHECK(learner.study->play().timeline().tick() == 50);
  const auto bullets = [&] {
    const auto& pool = course::scene_of<patterns::Scene>(stepper.world()).state.bullets;
    return std::count_if(pool.begin(), pool.end(), [](const auto& one) { return one.in_use; });
  };
  CHECK(bullets() == 8);
  for (int bullet = 1; bullet <= 8; ++bullet) {
    learner.go_on_to("fire_stack(");
    CHECK(bullets() == 8 + bullet);
    CHECK(stepper.trace().pass_at(stepper.position()) == std::pair(bullet, 8));
  }
}

TEST_CASE("stepping a table's version starts in the function that it brings") {
  Stepping learner;
  learner.open("game", "stage");
  learner.edit("game::stage", R"(void dive(Game, Enemy& enemy) {
  enemy.at.y += 1;
}
const std::vector<Squad> stage = {{Kind::raider, 15, 30, 5, 60, dive}};)");
  CHECK(learner.start("game::stage", 1).callers().back() == "dive");
}

TEST_CASE("stepping starts at the call of a function that the learner has answered") {
  Stepping learner;
  course::Study& study = learner.open("patterns", "ring");
  study.write_loop(true);
  study.type(std::string(course::loop_file(study.chapter(), *study.loop(), "solution")));
  learner.start("patterns::fire_volley", 3);
  CHECK(study.play().timeline().tick() == 45);
  CHECK(learner.line().starts_with("fire_volley(state"));
}

TEST_CASE("a value leads to the line that last changed it, in this tick or an earlier one") {
  Stepping learner;
  learner.open("charge_shot", "slots");
  course::Stepper& stepper = learner.start("charge_shot::find_free_slot", 70);
  const long long third_shot = learner.study->play().timeline().tick();
  CHECK(third_shot < 70);
  for (int slot = 0; slot < 3; ++slot) learner.go_on_to("if (!shots[i]");
  CHECK(learner.cell("", "i").text == "2");
  CHECK_FALSE(learner.cell("", "i").changed);
  REQUIRE(stepper.go_to_last_change(learner.cell("", "i").datum));
  CHECK(learner.here().moment->moves_counter);
  CHECK(learner.cell("", "i").changed);

  REQUIRE(stepper.go_to_last_change(learner.cell("shots", "in_use", "[0]").datum));
  CHECK(learner.line() == "shots[slot] = shot;");
  CHECK(learner.study->play().timeline().tick() < 10);
  CHECK(learner.cell("shots", "in_use", "[0]").changed);
  CHECK_FALSE(stepper.go_to_last_change(learner.cell("settings", "shot_speed").datum));
}

TEST_CASE("a function that only the picture calls is stepped too, and its scene follows") {
  Stepping learner;
  const course::Chapter& chapter = learner.open("rectangle_hits", "pairs").chapter();
  course::Stepper& stepper = learner.start("rectangle_hits::test_all_pairs", 0);
  CHECK(stepper.is_for_the_picture());
  CHECK(learner.study->play().timeline().tick() == 0);
  for (int test = 1; test <= 20; ++test) {
    learner.go_on_to("if (!pair_hits");
    CHECK(format_number(chapter.measure(stepper.world(), "row").value()) ==
          learner.cell("", "row").text);
    CHECK(format_number(chapter.measure(stepper.world(), "col").value()) ==
          learner.cell("", "col").text);
  }
  CHECK(learner.cell("", "row").text != "0");
}

TEST_CASE("stepping a scene that a fault has stopped starts just before the fault") {
  Stepping learner;
  learner.open("zigzag", "play");
  learner.edit("zigzag::turn",
               "void turn(Enemy& enemy) {\n  int left = enemy.x - 590;\n  enemy.y = 1 / left;\n}");
  learner.start("zigzag::update", 40);
  CHECK(learner.study->play().timeline().tick() == 5);
  CHECK(learner.line().starts_with("int left"));
  CHECK(learner.cell("", "left").text == "0");
}

TEST_CASE("a fault before the first tick can be stepped up to as well") {
  Stepping learner;
  learner.open("zigzag", "play");
  learner.edit("zigzag::zigzag_y",
               testing::changed("zigzag::zigzag_y", "return", "while (theta == 0) {}\n  return"));
  const course::Stepper& stepper = learner.start("zigzag::update", 9);
  REQUIRE(stepper.has_line());
  CHECK(stepper.callers().front() == "start");
  CHECK(learner.line() == "while (theta == 0) {}");
}

TEST_CASE("every classic bug can be stepped into, with its own lines") {
  for (const auto& chapter : testing::chapters_under_test()) {
    for (const course::Bug& bug : chapter->bugs) {
      CAPTURE(chapter->id, bug.id);
      course::Play play(*chapter, testing::first_step_listing(*chapter, "bugs", bug.id));
      play.show_bug(&bug);
      const course::Editable* broken =
          chapter->taught->source().find(course::key_of_listed(chapter->folder, bug.function));
      const course::Stepper stepper(play, broken, nullptr);
      REQUIRE(stepper.has_line());
      const lesson::Region region = stepper.region(lesson::Language::en);
      CHECK(region.path.ends_with("bugs.cpp"));
      CHECK(stepper.trace().lines()[stepper.position()].first_line == region.definition);
    }
  }
}

TEST_CASE("the numbers beside a listing are those of the lines that ran") {
  Stepping learner;
  course::Play& play = learner.open("zigzag", "play").play();
  const course::Editable& wave = testing::editable("zigzag::zigzag_y");
  learner.edit(wave.key(), testing::bouncing());
  const course::LiveLines formula = course::formula_lines(
      play, play.chapter(), *learner.study->formula(), std::array{240.0, 50.0, 90.0});
  CHECK(formula.at(wave.defined.last - 1).at(0).text == "190");

  play.run_to(18);
  const course::Editable& follow = testing::editable("zigzag::follow_wave");
  const course::Editable& form_up = testing::editable("zigzag::form_up");
  course::SceneLines scene;
  scene.follow(play, {&follow, &form_up}, true, [](const sim::World&) {});
  CHECK(scene.of(&follow)->tick == 18);
  CHECK(scene.of(&follow)->lines.at(follow.defined.last - 1).at(0).text == "190");
  CHECK(scene.of(&form_up)->tick == 0);
}

}  // namespace shmup
