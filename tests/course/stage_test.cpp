// The game under stage tables that a learner might write.
#include "chapters/13_game/overheard.h"
#include "common/course/scene_world.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

class OwnStage {
 public:
  explicit OwnStage(const std::string& rows, const std::string& functions = "", double start_s = 0)
      : world_(course::starting_world(
            course::find_chapter(catalog(), "game"), 0,
            {{"autostart", 1}, {"lives", 9}, {"full_life", 1}, {"start_s", start_s}})) {
    world_->use({.versions = {{"game::stage", functions + "\nconst std::vector<Squad> stage = {" +
                                                  rows + "};\n"}}});
    world_->restart();
  }

  const game::Scene& scene() const { return course::scene_of<game::Scene>(*world_); }
  const game::State& state() const { return scene().state; }
  bool is_won() const { return state().mode == waves::Mode::victory; }

  // Returns the kinds of the enemies that appeared.
  std::vector<game::Kind> play(int ticks, Input input = {}) {
    std::vector<game::Kind> seen;
    for (int tick = 0; tick < ticks && !is_won(); ++tick) {
      world_->update(input);
      for (const game::Enemy& enemy : state().enemies) {
        if (enemy.in_use && enemy.age == 1) seen.push_back(enemy.kind);
      }
    }
    CHECK(world_->faults() == 0);
    return seen;
  }

 private:
  std::unique_ptr<sim::World> world_;
};

using Kinds = std::vector<game::Kind>;

}  // namespace

TEST_CASE("a stage has only the enemies of its rows, and with no boss is won after the last") {
  OwnStage stage("{Kind::drone, 1, 0, 2, 60}, {}");
  CHECK(stage.play(200) == Kinds(2, game::Kind::drone));
  CHECK_FALSE(stage.is_won());
  CHECK(stage.scene().code.call<game::ticks_to_boss>(0) == 0);
  CHECK(stage.play(400).empty());
  CHECK(stage.is_won());

  OwnStage empty("");
  CHECK(empty.play(2).empty());
  CHECK(empty.is_won());
}

TEST_CASE("a stage goes on after a boss that is not its last row") {
  OwnStage stage("{Kind::moth, 7, 1, 1, 60}, {Kind::boss, 1, 1, 1, 240}");
  CHECK(stage.scene().code.call<game::ticks_to_boss>(10) == 50);
  CHECK(stage.play(400, {.fire = true}) == Kinds{game::Kind::boss});
  REQUIRE(stage.state().finale_left == 1);
  CHECK(stage.play(400) == Kinds{game::Kind::moth});
  CHECK(stage.is_won());
}

TEST_CASE("a stage may have any number of rows, and a late start keeps the latest") {
  std::string rows = "{Kind::turret, 9, 1, 1, 60},";
  for (int row = 0; row < 150; ++row) rows += "{Kind::moth, 2, 1, 1, 60},";
  OwnStage stage(rows + "{Kind::dart, 9, 1, 1, 60}", "", 140);
  CHECK(stage.play(5) == Kinds{game::Kind::turret, game::Kind::dart});
}

TEST_CASE("a new enemy is one function and one row") {
  OwnStage stage("{Kind::raider, 0, 1, 1, 60, creep}",
                 "void creep(Game game, Enemy& enemy) {\n"
                 "  enemy.at.x = next_x(enemy.at.x, -1);\n"
                 "  if (enemy.age == 100) fan(game, {enemy.at}, 3, 15);\n"
                 "}\n");
  const auto bullets = [&] {
    return std::count_if(stage.state().bullets.begin(), stage.state().bullets.end(),
                         [](const game::Bullet& bullet) { return bullet.in_use; });
  };
  // A raider of the course's fires at 80, and is gone at 280.
  stage.play(99);
  CHECK(bullets() == 0);
  stage.play(1);
  CHECK(bullets() == 3);
  stage.play(200);
  const game::Enemy& enemy = stage.state().enemies[0];
  CHECK(enemy.in_use);
  CHECK(enemy.at == Vec2{game::entry_x - 300, 60});
  CHECK(enemy.life == game::breed_of(game::Kind::raider).life);
  CHECK(game::moving_formula(stage.scene(), enemy).value().numbers ==
        std::vector<double>{enemy.at.x, -1});
}

}  // namespace shmup
