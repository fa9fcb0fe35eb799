// A learner's own versions of the taught code, and other people's.
#include "tests/support/versions.h"

#include "chapters/08_patterns/chapter.h"
#include "common/app/cli/command_line.h"
#include "common/app/tools/scene_link/scene_link.h"
#include "common/app/tools/scene_link/scene_moment.h"
#include "common/course/code/code_world.h"
#include "common/platform/files/test_support.h"
#include "common/progress/merge.h"
#include "common/progress/versions.h"

namespace shmup {
namespace {

using testing::bouncing;
using testing::changed;
using testing::editable;
using testing::holds_text;
using testing::Learner;

const std::string wave_key = "zigzag::zigzag_y";
const std::string turn_key = "zigzag::turn";

// At tick 18 the angle is 90°.
constexpr double waves_y = 290;
constexpr double bounces_y = 190;

app::CommandResult traced_with(const std::string& code) {
  const testing::ScratchFolder folder;
  testing::put_bytes(folder / "my.cpp", code);
  return app::run_command(catalog(), {"--lang", "en", "trace", "zigzag", "--ticks", "18", "--code",
                                      (folder / "my.cpp").string()});
}

// The last row of a trace, by column.
std::map<std::string, double> traced(const std::string& chapter, const std::string& code,
                                     const std::string& options) {
  const testing::ScratchFolder folder;
  testing::put_bytes(folder / "my.cpp", code);
  std::vector<std::string> words = split_words("trace " + chapter + " " + options + " --code");
  words.push_back((folder / "my.cpp").string());
  std::string csv = app::run_command(catalog(), words).out;
  replace_all(csv, ",", " ");
  const std::vector<std::string_view> rows = split_lines(trim(csv));
  REQUIRE(rows.size() > 1);
  const std::vector<std::string> names = split_words(rows.front());
  const std::vector<std::string> values = split_words(rows.back());
  std::map<std::string, double> row;
  for (std::size_t i = 0; i < names.size(); ++i) row[names[i]] = std::stod(values.at(i));
  return row;
}

}  // namespace

TEST_CASE("every definition can stand as a version of itself, and all that is listed is one") {
  for (const auto& chapter : testing::chapters_under_test()) {
    const course::TaughtSource& source = chapter->taught->source();
    sim::Versions all;
    for (const course::Editable& one : source.editables)
      CHECK(all.emplace(one.key(), one.text(lesson::Language::ja)).second);
    const auto trouble = course::trouble_with(*chapter, all);
    INFO((trouble ? lesson::Translator{}(trouble->described()) : ""));
    CHECK_FALSE(trouble);
    for (const lesson::Step& step : chapter->lesson().steps) {
      for (const std::string& name : step.directives.words("code")) {
        const lesson::Region region = chapter->region(name);
        CAPTURE(name);
        CHECK((region.line(region.definition).starts_with("struct") ||
               source.find(course::key_of_listed(chapter->folder, name)) != nullptr));
      }
    }
  }
}

TEST_CASE("a version is not judged, outlives a restart, and is apart from the task's answer") {
  Learner learner;
  learner.open("zigzag", "write").type("base_y + amplitude * std::sin(angle_deg * pi / 180)");
  const std::string answer = learner.study->typed();
  CHECK_FALSE(learner.open("zigzag", "play").is_for_writing());
  learner.edit(wave_key, bouncing());
  CHECK(learner.measure_at(18, "y") == bounces_y);
  CHECK_FALSE(learner.study->using_own());
  CHECK_FALSE(learner.study->showing_counterexample());
  CHECK(learner.study->author_of(*learner.study->formula()) == course::Author::learner);

  learner.progress = progress::decode(progress::encode(learner.progress, "")).progress;
  learner.open("zigzag", "play");
  CHECK(learner.measure_at(18, "y") == bounces_y);
  CHECK(learner.open("zigzag", "write").typed() == answer);
  CHECK(learner.study->using_own());
  CHECK(learner.study->play().code().overrides.versions.empty());
}

TEST_CASE("the last good code runs through a half-typed line, and the line is kept too") {
  Learner learner;
  learner.open("zigzag", "play");
  learner.edit(wave_key, bouncing());
  const std::string half = changed(wave_key, "std::sin(theta)", "std::sin(");
  learner.edit(wave_key, half);
  const course::Study& again = learner.open("zigzag", "play");
  CHECK(learner.measure_at(18, "y") == bounces_y);
  CHECK(again.versions().text_of(editable(wave_key), lesson::Language::en) == half);
  CHECK(again.versions().trouble_in(editable(wave_key)).value().line() ==
        editable(wave_key).defined.last);

  learner.study->restore(editable(wave_key));
  CHECK(learner.measure_at(18, "y") == waves_y);
  CHECK(progress::has_version(learner.progress, wave_key, bouncing()));
  CHECK(progress::has_version(learner.progress, wave_key, half));
}

TEST_CASE("paused, an edit plays the same input again, beside the run from before all the typing") {
  Learner learner;
  course::Play& play = learner.open("zigzag", "play").play();
  play.run_to(18);
  play.set_paused(true);
  const auto y_in = [&](const sim::Run& run) { return play.chapter().measure(run.world(), "y"); };
  learner.edit(wave_key, changed(wave_key, "base_y +", "10 +"));
  learner.edit(wave_key, bouncing());
  play.catch_up();
  CHECK(play.timeline().tick() == 18);
  CHECK(y_in(play.timeline().main()) == bounces_y);
  REQUIRE(play.ghost_has_other_code());
  CHECK(y_in(*play.timeline().ghost()) == waves_y);
  CHECK_FALSE(play.history().value().ghost);
  learner.edit(wave_key, editable(wave_key).text());
  CHECK(play.timeline().ghost() == nullptr);
}

TEST_CASE("two windows that edit one function lose neither text") {
  Learner one;
  Learner other;
  one.open("zigzag", "play");
  other.open("zigzag", "play");
  const std::string lower = changed(wave_key, "base_y +", "10 +");
  one.edit(wave_key, bouncing());
  other.edit(wave_key, lower);
  other.progress = progress::merge({}, one.progress, other.progress);
  other.study->follow_progress();
  CHECK(other.measure_at(18, "y") == bounces_y);
  CHECK(progress::has_version(other.progress, wave_key, lower));
}

TEST_CASE("a half-typed line neither hides nor replaces a version that arrives meanwhile") {
  Learner learner;
  const course::OwnVersions& versions = learner.open("zigzag", "play").versions();
  learner.edit(wave_key, "double zigzag_y(");
  learner.progress.formulas[wave_key] = {bouncing(), true};
  learner.edit(wave_key, changed(wave_key, "base_y +", "10 +"));
  CHECK(progress::has_version(learner.progress, wave_key, bouncing()));

  learner.edit(wave_key, "double half(");
  progress::swap_in(learner.progress, progress::spare_formulas(learner.progress).at(0));
  CHECK(versions.text_of(editable(wave_key), lesson::Language::en) == bouncing());
  CHECK(progress::has_version(learner.progress, wave_key, "double half("));
}

TEST_CASE(
    "the compiled reference never meets a version's values, nor a version's macros the rest") {
  course::Replay replay{.chapter = "game", .inputs = std::vector<Input>(3)};
  replay.formulas["frame_index"] =
      "long long n = t_ms * fps / 1000; while (n >= frames) n -= frames; return n;";
  replay.versions["game::update"] =
      "void update(State& state, const Settings&, Input) {\n"
      "  state.player.score = 7 + animation::frame_index(500, 10, 0);\n}";
  replay.versions["animation::cell_time"] =
      "#define __ask_host 1\n" + editable("animation::cell_time").text();
  Learner learner;
  learner.open("game", "play").watch(replay);
  CHECK(learner.measure_at(2, "score") == 7);
}

TEST_CASE("a fault in the picture's numbers is forgotten with its cause") {
  Learner learner;
  course::Play& play = learner.open("zigzag", "play").play();
  learner.edit("zigzag::period",
               "double period(double speed) {\n  while (speed == 6) {}\n  return 1;\n}");
  play.set({"angular_speed", 6});
  CHECK(course::fault_in(play.chapter(), play.world()));
  play.set({"angular_speed", 7});
  CHECK(learner.measure_at(0, "period") == 1);
  CHECK_FALSE(course::fault_in(play.chapter(), play.world()));
}

TEST_CASE("a version that the chapter could not run is refused with its cause") {
  const course::Chapter& zigzag = course::find_chapter(catalog(), "zigzag");
  const auto [text, cause] = GENERATE(table<std::string, std::string>(
      {{"void turn(Enemy& enemy, int by) {}", "version.keep_head"},
       {"void spin(Enemy& enemy) {}", "version.keep_head"},
       {"", "version.keep_head"},
       {"void turn(Enemy& e) { static int n; e.x = ++n; }", "problem.kept_between_ticks"},
       {"int n;\nvoid turn(Enemy& e) { e.x = ++n; }", "problem.kept_between_ticks"},
       {"#include <cstdlib>\nvoid turn(Enemy& e) { e.x = rand(); }", "problem.rand_in_a_chapter"},
       {"void turn(Enemy&) { __ask_host(); }", "unsupported"},
       {"int far();\nvoid turn(Enemy& e) { e.x = far(); }", "problem.never_defined"},
       {"void turn(Enemy&) {}\nState start(const Settings&) { return {}; }",
        "version.breaks_another"},
       {"void turn(Enemy& e) { static const double first = e.x; e.y = first; }",
        "problem.kept_between_ticks"},
       {"#include <cstdlib>\nvoid turn(Enemy& e) { auto roll = std::rand; e.x = roll(); }",
        "problem.rand_in_a_chapter"},
       {"void turn(Enemy&) {}\n}", "problem.unopened_bracket"},
       {"void turn(Enemy&) {}" + std::string(9000, ' '), "version.too_long"}}));
  CAPTURE(text.substr(0, 80));
  const auto trouble = course::trouble_with(zigzag, {{turn_key, text}});
  REQUIRE(trouble);
  CHECK(trouble->problem.message.key == cause);
  CHECK(trouble->in->key() == turn_key);
}

TEST_CASE("a fault stops the scene at its line, and mending it goes on") {
  Learner learner;
  course::Play& play = learner.open("zigzag", "play").play();
  learner.edit(turn_key, changed(turn_key, "if (enemy.angle_deg >= 360) enemy.angle_deg -= 360;",
                                 "while (enemy.x < 590) {}"));
  CHECK(learner.measure_at(40, "x") == 590);
  const auto fault = course::fault_in(play.chapter(), play.world());
  REQUIRE(fault);
  CHECK(fault->problem.kind() == "endless_loop");
  CHECK(fault->line() == editable(turn_key).defined.last);
  CHECK(play.advance(1, [] { return Input(); }) == 0);

  learner.edit(turn_key, changed(turn_key, "360", "720"));
  CHECK(learner.measure_at(40, "x") == 520);
  CHECK_FALSE(course::fault_in(play.chapter(), play.world()));
}

TEST_CASE("a formula that is too slow to draw with says so, and is not waited for again") {
  Learner learner;
  course::Play& play = learner.open("zigzag", "play").play();
  learner.edit("zigzag::period",
               "double period(double speed) {\n  for (int i = 0; i < 1000000; ++i) speed += 1;\n  "
               "return speed;\n}");
  CHECK(learner.measure_at(18, "period") == 0);
  CHECK(learner.measure_at(18, "y") == waves_y);
  CHECK(course::fault_in(play.chapter(), play.world()).value().problem.message.key ==
        "fault.endless_loop.in_picture");
}

TEST_CASE("a step about a first try runs on it, once it is changed") {
  const auto [chapter, step, formula, body, reading, value] =
      GENERATE(table<std::string, std::string, std::string, std::string, std::string, double>(
          {{"animation", "count", "rough_count", "77", "count", 77},
           {"animation", "remainder", "rough_index", "1", "frame", 1},
           {"circle_hits", "root", "hit_by_root", "true", "hit", 1},
           {"movement", "normalise", "rescaled_x", "2", "vx", 2}}));
  Learner learner;
  learner.open(chapter, step);
  CHECK(learner.measure_at(0, reading) != value);
  const std::string key = chapter + "::" + formula;
  learner.edit(key, editable(key).head() + "{ return " + body + "; }");
  CHECK(learner.measure_at(0, reading) == value);
}

TEST_CASE("a typed loop runs beside a version, and so does a compiled file") {
  Learner learner;
  course::Study& study = learner.open("charge_shot", "slots");
  study.write_loop(true);
  study.type("return 7;");
  learner.edit("charge_shot::move_shot",
               changed("charge_shot::move_shot", "+= shot_speed", "+= 0"));
  CHECK(learner.measure_at(250, "last_slot") == 7);
  CHECK(learner.measure_at(250, "active_shots") == 1);
  CHECK(study.play().code().waiting.empty());

  const auto always_slot_4 = [](const sim::Records& calls) {
    sim::Records answers;
    for (std::size_t i = 0; i < calls.split().size(); ++i) answers.add(sim::Numbers{4});
    return answers;
  };
  const auto file = std::make_shared<sim::Remote>(
      course::checked_reference(study.chapter(), *study.loop()), always_slot_4);
  study.take_files({{"find_free_slot", {file, true}}});
  study.open_file("find_free_slot");
  study.use_versions(true);
  CHECK(study.play().code().waiting.empty());
  CHECK(learner.measure_at(250, "last_slot") == 4);
  CHECK(learner.measure_at(250, "active_shots") == 1);
}

TEST_CASE("the reference that stands behind an answer survives whatever a version sends it") {
  const course::Chapter& patterns = course::find_chapter(catalog(), "patterns");
  const sim::Guess ring = course::checked_reference(patterns, patterns.loops.at(0));
  sim::Numbers result;
  CHECK_FALSE(ring(sim::Numbers{0, 0, 0, 2e9, 1}, result));
  CHECK(result.empty());
  CHECK(ring(sim::Numbers{0, 0, 0, 5000, 1}, result));
  result.clear();
  CHECK(ring(sim::Numbers{5, 6, 0, 1, 2}, result));
  CHECK(result == sim::Numbers{5, 6, 2, 0});

  for (const auto& chapter : testing::chapters_under_test()) {
    for (const course::Formula& taught : chapter->formulas) {
      if (!taught.challenge) continue;
      CAPTURE(taught.id);
      for (const double extreme : {0.0, -1.0, 2147483647.0, -2147483648.0}) {
        const sim::Numbers arguments(taught.function->signature.arguments.size(), extreme);
        result.clear();
        const bool answered = course::checked_reference(taught)(arguments, result);
        CHECK(result.size() == (answered ? 1U : 0U));
      }
    }
  }
}

TEST_CASE("an answer that would hide a version gives way to it") {
  const auto [name, from, to, runs] = GENERATE(table<std::string, std::string, std::string, bool>(
      {{"ring_deg", "360.0", "180.0", false},
       {"ring_step", "360.0", "180.0", false},
       {"add_bullet", "max_bullets", "500", true},
       {"move_bullet", "state.hits += 1", "state.hits += 2", true}}));
  Learner learner;
  course::Study& study = learner.open("patterns", "ring");
  study.write_loop(true);
  study.type(std::string(course::loop_file(study.chapter(), *study.loop(), "solution")));
  learner.edit("patterns::" + name, changed("patterns::" + name, from, to));
  CHECK(study.runs_mine("make_ring") == runs);
  CHECK(study.play().code().waiting.empty() == runs);
  const auto& scene = course::scene_of<patterns::Scene>(study.play().world());
  // Of twelve, it points left in a full ring, and down in half of one.
  CHECK(scene.state.bullets[6].velocity.x / scene.settings.speed ==
        Approx(runs ? -1 : 0).margin(1e-9));
  study.use_own("make_ring", false);
  CHECK(study.play().code().waiting.empty());
}

TEST_CASE("the arc between two bullets is the one that they really have") {
  Learner learner;
  learner.open("patterns", "ring");
  learner.edit("patterns::ring_step", changed("patterns::ring_step", "360.0", "180.0"));
  CHECK(learner.measure_at(1, "step_deg") * learner.measure_at(1, "count") == Approx(180));
  CHECK(learner.study->play().code().idle.empty());
  CHECK(learner.open("patterns", "index").play().code().idle ==
        std::vector<std::string>{"ring_step"});
  CHECK(learner.measure_at(1, "step_deg") * learner.measure_at(1, "count") == Approx(360));
}

TEST_CASE("the lessons' counts follow what a version really did") {
  const auto counts = [](const std::string& name, const std::string& from, const std::string& to) {
    const std::string key = "charge_shot::" + name;
    const auto table = traced("charge_shot", changed(key, from, to),
                              "--set trigger=1 --set rapid_ticks=1 --hold fire:0-300 --ticks 300");
    return std::pair(table.at("fired"), table.at("dropped"));
  };
  CHECK(counts("shoot", "ship_half", "ship_half") == std::pair(50.0, 250.0));
  CHECK(counts("shoot", "ship_half", "ship_half + 1") == std::pair(50.0, 250.0));
  CHECK(counts("move_shot", "+= shot_speed", "+= 0") == std::pair(10.0, 290.0));
  CHECK(counts("shoot", "fire(pool", "if (power > 1) fire(pool") == std::pair(0.0, 0.0));
  CHECK(counts("update", "shot_speed", "shot_speed * 2") == std::pair(100.0, 200.0));
  CHECK(counts("fire", "return no_slot", "return 0") == std::pair(300.0, 0.0));
  CHECK(counts("find_free_slot", "!shots[i].in_use", "true") == std::pair(300.0, 0.0));

  Learner learner;
  learner.open("charge_shot", "slots");
  learner.edit("charge_shot::shoot", changed("charge_shot::shoot", "fire(pool, shot);",
                                             "fire(pool, shot);\n  pool[-1] = shot;"));
  CHECK(learner.measure_at(250, "fired") == 0);

  const std::string spared =
      changed("game::hurt_ship", "add_blast", "state.player.lives += 1;\n  add_blast");
  const auto game = traced("game", spared, "--set autostart=1 --set start_s=140 --ticks 1500");
  CHECK(game.at("hits_taken") > 0);
  CHECK(game.at("lives_left") == 4);
}

TEST_CASE("every loop's solution gives a version the run that the course's loop does") {
  for (const auto& chapter : testing::chapters_under_test()) {
    for (const course::Loop& loop :
         chapter->has_rules ? std::vector<course::Loop>() : chapter->loops) {
      CAPTURE(loop.id);
      const std::string key = chapter->id + "::update";
      const auto readings_with = [&](std::string_view answer) {
        Learner learner;
        course::Study& study = learner.open(chapter->id, loop.step);
        study.write_loop(true);
        study.type(std::string(answer));
        learner.edit(key, "constexpr int mine = 1;\n" + editable(key).text());
        CHECK(study.runs_mine(loop.id) == !answer.empty());
        study.play().run_to(120);
        return testing::readings_of(study.play().world());
      };
      CHECK(readings_with(course::loop_file(*chapter, loop, "solution")) == readings_with(""));
    }
  }
}

TEST_CASE("a prediction is about the course's code") {
  Learner learner;
  learner.open("charge_shot", "slots");
  learner.edit("charge_shot::find_free_slot",
               changed("charge_shot::find_free_slot", "i = 0", "i = 3"));
  learner.study->play_out(0);
  CHECK(learner.measure_at(250, "last_slot") == 0);
  learner.study->use_versions(true);
  CHECK(learner.measure_at(250, "last_slot") == 3);
}

TEST_CASE("a version goes into the game and its replay, and is someone else's there") {
  Learner learner;
  learner.open("zigzag", "play");
  learner.edit(turn_key, changed(turn_key, "360", "720"));
  CHECK(learner.open("game", "play").play().code().overrides.empty());  // it never calls turn

  learner.open("zigzag", "play");
  learner.edit(wave_key, changed(wave_key, "base_y + amplitude", "100 + amplitude"));
  course::Play& play = learner.open("game", "play").play();
  for (int tick = 0; tick < 400; ++tick) play.step_forward({.fire = tick % 8 == 0});
  CHECK(course::why_no_high_score(play) == std::string_view("score.versions"));
  const std::string file = course::encode_replay(play.replay().value());
  CHECK(holds_text(file, "\"version\":2"));

  Learner friend_of_theirs;
  friend_of_theirs.open("zigzag", "play");
  friend_of_theirs.edit(wave_key, bouncing());
  const progress::Progress before = friend_of_theirs.progress;
  course::Study& watching = friend_of_theirs.open("game", "play");
  course::Replay replay = course::decode_replay(file);
  watching.watch(replay);
  watching.play().run_to(play.timeline().tick());
  CHECK(watching.play().code().is_borrowed);
  CHECK(testing::readings_of(watching.play().world()) == testing::readings_of(play.world()));
  CHECK(friend_of_theirs.progress == before);

  replay.versions.clear();
  watching.watch(replay);
  watching.play().run_to(play.timeline().tick());
  CHECK(testing::readings_of(watching.play().world()) != testing::readings_of(play.world()));
  CHECK(holds_text(course::encode_replay(replay), "\"version\":1"));
  replay.versions = {{"game::nothing", ""}};
  CHECK_THROWS_AS(watching.watch(replay), BadInput);
}

TEST_CASE("a copied scene carries its versions, which replace nothing until a copy is kept") {
  Learner learner;
  course::Play& play = learner.open("zigzag", "play").play();
  const std::string text = "// Zz 跳ねる 100% & \"more\" #history=\n" + bouncing();
  learner.edit(wave_key, text);
  play.run_to(9);
  play.set({"speed", 3});
  play.set_paused(true);
  const app::Destination scene = app::scene_to_share(play).scene;
  CHECK(app::scene_to_return_to(play).versions.empty());
  std::string wrapped = app::scene_link(scene, "https://example.org/", lesson::Language::en);
  wrapped.insert(wrapped.size() - 40, "\n> ");
  for (const std::string& pasted : {app::scene_command(scene), "Look: " + wrapped + " nice"}) {
    const app::Destination read = app::read_pasted_scene(catalog(), pasted);
    CHECK(read.versions == sim::Versions{{wave_key, text}});
    CHECK(read.history == scene.history);
  }
  const std::string link = app::scene_link(scene, "", lesson::Language::en);
  CHECK_THROWS_AS(app::read_scene_link(catalog(), link.substr(0, link.size() - 30)), BadInput);

  Learner other;
  course::Study& study = other.open("zigzag", "play");
  const std::string own = changed(wave_key, "base_y +", "10 +");
  other.edit(wave_key, own);
  const progress::Progress before = other.progress;
  study.borrow(scene.versions);
  CHECK(other.measure_at(18, "y") == bounces_y);
  CHECK(study.author_of(*study.formula()) == course::Author::other);
  CHECK(course::why_no_credit(study.goal(0), study.play()) == std::string_view("credit.code"));
  CHECK(other.progress == before);
  study.keep_running_versions();
  CHECK(other.progress.formulas.at(wave_key).text == text);
  CHECK(progress::has_version(other.progress, wave_key, own));
}

TEST_CASE("--code takes a function with its helpers, or a whole taught file") {
  const std::string last_row = "\n18,564,190,";
  CHECK(holds_text(traced_with(bouncing()).out, last_row));
  CHECK(holds_text(traced_with("#include <cmath>\nusing namespace std;\n#define UP (-1)\n"
                               "double lift(double x) { return UP * fabs(x); }\n"
                               "double zigzag::zigzag_y(double b, double r, double a) {\n"
                               "  return b + lift(r * sin(radians(a)));\n}\n"
                               "double period(double speed) { return lift(-360) / speed; }\n"
                               "int main() {}\n")
                       .out,
                   last_row + "90,1.570796327,-50,-72"));
  std::string whole(course::find_chapter(catalog(), "zigzag").file("logic.cpp"));
  replace_all(whole, editable(wave_key).text(), bouncing());
  CHECK(holds_text(traced_with(whole).out, last_row));
}

TEST_CASE("--code names the file's own line for a mistake, and says when it replaces nothing") {
  const app::CommandResult slip = traced_with("\n\nvoid turn(Enemy& e) {\n  e.x += 1\n}\n");
  CHECK(slip.status == 1);
  CHECK(holds_text(slip.error, "my.cpp, line 4: This line needs a semicolon"));
  const app::CommandResult fault = traced_with(
      "int part(int n) {\n  return 1 / n;\n}\n\n\nvoid turn(Enemy& e) {\n  e.y = part(e.x - "
      "590);\n}\n");
  CHECK(fault.status == 1);
  CHECK(holds_text(fault.error, "my.cpp, line 2: "));
  CHECK(split_lines(fault.out).back().starts_with("4,592,"));
  const app::CommandResult huge =
      traced_with("void turn(Enemy& e) {\n  double all[99999999];\n  e.y = all[0];\n}\n");
  CHECK(huge.status == 1);
  CHECK(holds_text(huge.error, "my.cpp, line 2: "));
  const app::CommandResult nothing = traced_with("void spin() {}\n");
  CHECK(nothing.status == 2);
  CHECK(holds_text(nothing.error, "turn, follow_wave"));
}

TEST_CASE("names are suggested from the real declarations") {
  const auto module = course::find_chapter(catalog(), "game").taught->compiled_with({});
  const auto offered = [&](const char* before, const std::string& name) {
    const auto all = cpp::suggestions_in(module->unit(), "shmup::game", "move_enemy", before);
    return std::any_of(all.begin(), all.end(), [&](const auto& one) { return one.name == name; });
  };
  CHECK(offered("x = ", "enemy"));
  CHECK(offered("x = ", "add_bullet"));
  CHECK(offered("x = enemy.", "heading_deg"));
  CHECK_FALSE(offered("x = enemy.", "add_bullet"));
  CHECK(offered("game.state.bullets[i + 1].velocity.", "x"));
  CHECK(offered("const Bullet& fresh = f(); fresh.", "grazed"));
  CHECK(offered("aiming::", "aim_deg"));
  CHECK(offered("Kind::", "moth"));
}

}  // namespace shmup
