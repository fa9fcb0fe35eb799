// The game as a whole: replays, the learner's own parts, the high score and an hour's soak.
#include <nlohmann/json.hpp>

#include "chapters/13_game/chapter.h"
#include "common/app/cli/command_line.h"
#include "common/course/scene_world.h"
#include "common/course/study.h"
#include "common/platform/files/test_support.h"
#include "tests/support/course.h"
#include "tests/support/heap.h"
#include "tests/support/phrases.h"

namespace shmup {
namespace {

const std::filesystem::path victory_file = SHMUP_ROOT "/tests/data/victory_v1.json";

struct GameSession {
  progress::Progress progress;
  const course::Chapter& chapter = course::find_chapter(catalog(), "game");
  course::Study study{catalog(), chapter, chapter.lesson().steps.size() - 1, progress};
  course::Play& play = study.play();

  double measure(const char* name) const { return chapter.measure(play.world(), name).value(); }
  void hold_fire(int ticks) {
    while (ticks-- > 0) play.step_forward({.fire = true});
  }
};

app::CommandResult replay_text(const std::string& text) {
  const testing::ScratchFolder folder;
  testing::put_bytes(folder / "リプレイ {0}.json", text);
  return app::run_command(
      catalog(), {"replay", (folder / "リプレイ {0}.json").string(), "--json", "--lang", "en"});
}

void check_replay_refused(const std::string& text, const std::string& cause) {
  const app::CommandResult result = replay_text(text);
  CAPTURE(result.error, cause);
  CHECK(result.status == 2);
  CHECK(result.error.find(cause) != std::string::npos);
}

// A player with quick eyes but ordinary hands: it decides only five times a second.
Input choose_move(const game::Scene& scene) {
  Input best;
  double best_worth = -1e18;
  for (int way = 0; way < 9; ++way) {
    const Input input{way % 3 == 1, way % 3 == 2, way / 3 == 1, way / 3 == 2, true};
    game::State state = scene.state;
    for (int tick = 0; tick < 30; ++tick) {
      game::update(state, scene.settings, tick < 12 ? input : Input{.fire = true});
    }
    Vec2 target = {1000, 240};
    for (const game::Enemy& enemy : state.enemies) {
      if (enemy.in_use && enemy.at.x > state.ship.x + 40 && enemy.at.x < target.x)
        target = enemy.at;
    }
    const double worth =
        1e4 * state.player.lives - std::abs(target.y - state.ship.y) - std::abs(state.ship.x - 110);
    if (worth > best_worth) {
      best_worth = worth;
      best = input;
    }
  }
  return best;
}

}  // namespace

TEST_CASE("record a victory into victory.json, for a new format's fixture", "[.record]") {
  GameSession game;
  game.hold_fire(1);
  Input input;
  for (int tick = 0; game.measure("mode") == 1; ++tick) {
    if (tick % 12 == 0) input = choose_move(course::scene_of<game::Scene>(game.play.world()));
    input.fire = tick % 100 != 99;
    input.up = input.up || !input.any();
    game.play.step_forward(input);
  }
  REQUIRE(game.measure("mode") == 3);
  testing::put_bytes("victory.json", course::encode_replay(game.play.replay().value()));
}

TEST_CASE("a recorded run plays through to victory, however its file was saved") {
  const std::string saved = testing::bytes_of(victory_file);
  const app::CommandResult result = replay_text(saved);
  REQUIRE(result.error.empty());
  const auto ending = nlohmann::json::parse(result.out);
  CHECK(ending.at("mode") == static_cast<int>(waves::Mode::victory));
  CHECK(ending.at("life") == 0);
  CHECK(ending.at("score") == 116740);
  CHECK(replay_text("\xEF\xBB\xBF" + nlohmann::json::parse(saved).dump(2) + "\r\n").out ==
        result.out);
}

TEST_CASE("a damaged replay is refused with its cause") {
  const std::string saved = testing::bytes_of(victory_file);
  check_replay_refused(saved.substr(0, saved.size() / 2), "cut off");
  check_replay_refused(testing::replaced(saved, "\"lives\":4", "\"lives\":9"),
                       "not what was saved");
  check_replay_refused(testing::replaced(saved, "\"inputs\"", "\"input\""), "not what was saved");
  check_replay_refused(testing::replaced(saved, "\"version\":1", "\"version\":3"), "newer version");
  check_replay_refused("", "not a Shmup Lab replay");
  check_replay_refused(R"({"version": 1})", "not a Shmup Lab replay");
  check_replay_refused(std::string(100000, '['), "not a Shmup Lab replay");
  check_replay_refused("{\"format\":\"shmuplab-replay\",\"a\":" + std::string(100000, '[') +
                           std::string(100000, ']') + "}",
                       "not a Shmup Lab replay");
  check_replay_refused(std::string(course::max_replay_bytes + 1, ' '), "8 MiB");
  check_replay_refused(course::encode_replay({"game", {{"lives", 99}}}), "from 1 to 9");
  check_replay_refused(
      course::encode_replay({.chapter = "game", .inputs = std::vector<Input>(50000)}),
      "10 minutes");
}

TEST_CASE("a replay keeps slider changes and the learner's formulas") {
  GameSession game;
  game.progress.formulas["zigzag_y"] = {"base_y", true};
  game.study.read_parts();
  CHECK_FALSE(game.study.runs_a_failing_part());
  game.study.use_own("zigzag_y", true);
  CHECK(game.study.runs_a_failing_part());
  game.hold_fire(200);
  game.play.set({"bullet_speed", 3.3});
  game.hold_fire(900);

  GameSession other;
  other.study.watch(course::decode_replay(course::encode_replay(game.play.replay().value())));
  other.play.run_to(game.play.timeline().tick());
  CHECK(testing::readings_of(other.play.world()) == testing::readings_of(game.play.world()));
  CHECK(other.measure("bullet_speed") == 3.3);
  other.play.touch();
  other.study.remember();
  CHECK(other.progress.formulas.empty());
  CHECK(other.progress.best_scores.empty());
}

TEST_CASE("a replay's formulas stay the replay's, and end with it") {
  const course::Replay theirs = {.chapter = "game",
                                 .values = {{"autostart", 1}},
                                 .inputs = std::vector<Input>(900, {.fire = true}),
                                 .formulas = {{"zigzag_y", "base_y"}}};
  const course::Formula& zigzag_y = *course::find_chapter(catalog(), "zigzag").formula("zigzag_y");
  GameSession game;
  game.progress.formulas["step_x"] = {"x + dx * speed", true};
  game.study.watch(theirs);
  game.play.run_to(900);
  const std::vector<double> ending = testing::readings_of(game.play.world());
  CHECK(game.study.author_of(zigzag_y) == course::Author::replay);
  CHECK(game.study.own_count() == 0);

  game.study.read_parts();  // as on the way back from a lesson
  game.play.seek(899);
  game.play.run_to(900);
  game.study.check_goals();
  CHECK(testing::readings_of(game.play.world()) == ending);
  CHECK(game.progress.finished.empty());

  game.play.restart();
  game.hold_fire(900);
  CHECK(game.study.author_of(zigzag_y) == course::Author::course);
  CHECK_FALSE(game.play.replay().value().formulas.contains("zigzag_y"));
  CHECK(testing::readings_of(game.play.world()) != ending);
}

TEST_CASE("a slider that is moved and put back while paused leaves the run as it was") {
  GameSession game;
  game.hold_fire(600);
  const std::vector<double> before = testing::readings_of(game.play.world());
  for (const sim::Parameter& parameter : game.chapter.parameters) {
    if (parameter.control == sim::Control::handle) continue;
    CAPTURE(parameter.key);
    for (const double value : {parameter.max, parameter.max - 1, parameter.initial})
      game.play.set({parameter.key, value});
    CHECK(testing::readings_of(game.play.world()) == before);
    CHECK(course::why_no_high_score(game.play) == nullptr);
  }
  game.play.set({"lives", 9});
  game.hold_fire(1);
  game.play.set({"lives", 4});
  CHECK(course::why_no_high_score(game.play) == std::string("score.changed"));
}

TEST_CASE("every formula that the game takes changes it when it is wrong") {
  const course::Replay victory = course::decode_replay(testing::bytes_of(victory_file));
  const auto ending = [&](const std::map<std::string, std::string>& formulas) {
    GameSession game;
    course::Replay replay = victory;
    replay.formulas = formulas;
    game.study.watch(replay);
    game.play.seek(game.play.timeline().last_tick());
    game.play.catch_up();
    return testing::readings_of(game.play.world());
  };
  const std::vector<double> reference = ending({});
  const GameSession game;
  CHECK(game.study.parts().size() >= 17);
  for (const course::GamePart& part : game.study.parts()) {
    const std::string& id = part.formula->id;
    CAPTURE(id);
    CHECK(game.chapter.translator(lesson::Language::ja).has("part." + id));
    if (id == "frame_index") continue;  // only pictures follow it, so screens_test has it
    const cpp::Signature& signature = part.formula->function->signature;
    const char* wrong = signature.result == cpp::Type::boolean ? "true"
                        : id == "cell_index"                   ? "x"
                                                               : "2";
    CHECK(ending({{id, wrong}}) != reference);
  }
}

TEST_CASE("the high score is the final score of the learner's own play by the rules") {
  const auto play_to_the_end = [](GameSession& game) {
    while (game.measure("mode") < 2) {
      game.hold_fire(1);
      game.study.remember();
    }
    return game.measure("score");
  };
  GameSession game;
  const double best = play_to_the_end(game);
  REQUIRE(best > 0);
  CHECK(game.progress.best_scores.at("game") == best);

  game.play.restart_with({{"lives", 9}});
  REQUIRE(play_to_the_end(game) > best);
  CHECK(game.study.best_score() == best);
}

TEST_CASE("hits and near misses are marked, and a smaller radius turns one into the other") {
  const course::Chapter& chapter = course::find_chapter(catalog(), "game");
  course::Play play(chapter, 6);
  const auto count = [&](sim::Mark kind) {
    const auto& marks = play.timeline().main().marks();
    return std::count_if(marks.begin(), marks.end(),
                         [&](const sim::Marked& marked) { return marked.mark == kind; });
  };
  play.run_to(300);
  CHECK(count(sim::Mark::ship_hit) == 1);
  play.set({"ship_radius", 3});
  play.what_if();
  play.run_to(300);
  CHECK(count(sim::Mark::ship_hit) == 0);
  CHECK(count(sim::Mark::near_miss) > 0);
}

TEST_CASE("an hour of random input keeps memory flat") {
  const course::Chapter& chapter = course::find_chapter(catalog(), "game");
  // The timeline itself, which unlike Play never starts afresh, is the harder case.
  sim::Timeline timeline(course::starting_world(chapter, 0));
  Random random{9};
  Input input;
  std::vector<double> bytes_in_use;
  for (int minute = 0; minute < 60; ++minute) {
    for (int tick = 0; tick < 60 * ticks_per_second; ++tick)
      timeline.record(input = testing::vary(input, random));
    bytes_in_use.push_back(testing::heap_bytes_in_use());
  }
  CHECK(bytes_in_use[10] > bytes_in_use[0] + 1e6);
  CHECK(*std::max_element(bytes_in_use.begin() + 11, bytes_in_use.end()) < bytes_in_use[11] + 1e5);
}

}  // namespace shmup
