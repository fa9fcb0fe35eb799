// What a game's code does, and what happens when it is changed or goes wrong.
#include <fmt/core.h>

#include "common/exercise/folder.h"
#include "common/exercise/sources.h"
#include "common/platform/files/test_support.h"
#include "common/studio/code/calls.h"
#include "common/studio/code/sliders.h"
#include "common/studio/examples.h"
#include "common/studio/run/game_trace.h"
#include "common/text/text.h"
#include "tests/studio/games.h"
#include "tests/support/games.h"
#include "tests/support/random_play.h"

namespace shmup {
namespace {

using testing::Playing;

std::string game_csv(const std::string& source, long long last, const char* keys = "") {
  std::string out;
  REQUIRE_FALSE(
      studio::trace_game(testing::built({"", source}), sim::parse_script(keys), last, out));
  return out;
}

TEST_CASE("a game's first update is tick 1, and a key goes down and up once") {
  CHECK(game_csv(R"(void start() { watch("t", tick()); }
    void update() {
      watch("t", tick());
      watch("held", held(Key::fire));
      watch("pressed", pressed(Key::fire));
      watch("released", released(Key::fire));
    })",
                 5, "fire:1-3") ==
        "tick,t,held,pressed,released\n0,0,,,\n1,1,0,0,0\n2,2,1,1,0\n3,3,1,0,0\n4,4,0,0,1\n5,5,0,0,"
        "0\n");
}

TEST_CASE("a watched name stays text in the CSV") {
  CHECK(game_csv(R"(void update() { watch("=a,\"b\"\n", 1); })", 1) ==
        "tick,\"'=a,\"\"b\"\" \"\n0,\n1,1\n");
}

TEST_CASE("what start plays is heard with the first tick") {
  const std::string source = "void start() { play(Sound::win); }\nvoid update() {}";
  CHECK(Playing(source, 1).play.world().sounds().size() == 1);
  CHECK(Playing(source, 2).play.world().sounds().empty());
}

TEST_CASE("losing the focus releases no key") {
  Playing game("void update() { watch(\"r\", released(Key::fire)); }", 2, "fire:0-2");
  game.play.step_forward({.cancel = true});
  CHECK(game.watched() == 0);
}

TEST_CASE("a game's own names win over ours and the C library's") {
  CHECK(Playing(R"(#include "shmup.h"
    using namespace std;
    const double pi = 3;
    double y1 = 4, time = 5;
    int red = 6;
    double radians(double x) { return x + 1; }
    double distance(Vec2, Vec2) { return 100; }
    struct Rect { int n = 7; };
    void update() { watch("sum", pi + y1 + time + red + radians(1) + distance(Vec2{}, Vec2{}) + Rect().n); })",
                1)
            .watched() == 127);
}

TEST_CASE("a formula is the learner's own only while that passes") {
  Playing game("");
  const std::string source = "void update() { watch(\"y\", zigzag_y(240, 50, 90)); }";
  const auto prints = [&](const std::string& answer) {
    game.progress.formulas["zigzag_y"].text = "printf(\"mine\");\nreturn " + answer + ";";
    game.change(source);
    game.play.step_forward();
    CHECK(game.watched() == 290);
    return !game.play.game_world().printed().empty();
  };
  CHECK(prints("base_y + amplitude * sin(angle_deg * pi / 180)"));
  CHECK(!prints("base_y"));
}

TEST_CASE("every formula's exercise file runs in a game, once it is finished") {
  const testing::ScratchFolder folder;
  progress::Progress progress;
  exercise::watch_folder(progress, folder.path());
  studio::Formulas formulas(catalog(), progress, exercise::reader_of_files(catalog(), progress));
  std::string source = "void update() {}\n";
  for (const exercise::Exercise& one : exercise::all_exercises(catalog())) {
    if (one.formula == nullptr) continue;
    CAPTURE(one.id);
    testing::put_bytes(folder.path() / one.file_name,
                       exercise::starter_text(one, lesson::Language::ja));
    CHECK(!formulas.is_the_learners(*one.formula));
    testing::put_bytes(folder.path() / one.file_name,
                       exercise::solution_text(one, lesson::Language::ja));
    CHECK(formulas.is_the_learners(*one.formula));
    source += fmt::format("auto* own_{0} = {0};\n", one.id);
  }
  CHECK(!studio::Build({"", source}, formulas).mistake());
}

TEST_CASE("every call's example compiles and runs where the list puts it") {
  for (const lesson::Language language : lesson::languages) {
    std::vector<studio::CallGroup> groups = studio::calls_of_header(language);
    std::size_t calls = 0;
    for (const studio::CallGroup& group : groups) calls += group.calls.size();
    CHECK(calls == 35);
    for (const studio::CallGroup& group : studio::calls_of_course(catalog(), language))
      groups.push_back(group);
    for (const studio::CallGroup& group : groups) {
      for (const studio::CallHelp& call : group.calls) {
        CAPTURE(call.example);
        CHECK(!call.help.empty());
        CHECK(call.declaration.find(call.name) != std::string::npos);
        if (language != lesson::Language::en) continue;
        std::string source = "void update() {\n}\nvoid draw() {\n}\n";
        source.insert(studio::place_for_line(source, 0, call.belongs_in), "\n" + call.example);
        const Playing game(source, 2, "fire:0-1");
        CHECK(game.problem().empty());
        if (call.belongs_in == "draw" && call.name != "shift_picture")
          CHECK(game.play.picture().shapes.size() == 1);
        if (call.name.starts_with("play"))
          CHECK(Playing(source, 1, "fire:0-1").play.world().sounds().size() == 1);
      }
    }
  }
}

TEST_CASE("a line goes below the caret, unless it cannot work there") {
  const std::string source =
      "void helper() {\n  a;\n}\nvoid update() {\n  b;\n}\nvoid draw() {\n  c;\n}\n";
  const auto after = [&](const char* statement) { return source.find(statement) + 2; };
  CHECK(studio::place_for_line(source, after("a;"), "draw") == after("a;"));
  CHECK(studio::place_for_line(source, after("b;"), "draw") == after("c;"));
  CHECK(studio::place_for_line(source, after("c;"), "update") == after("b;"));
  CHECK(studio::place_for_line(source, source.size(), "draw") == after("c;"));
  CHECK(studio::place_for_line(source, source.size(), "") == source.size());
}

TEST_CASE("a mistake is named at the game's own line") {
  const auto [source, problem] = GENERATE(table<std::string, std::string>({
      {"", "studio.no_hooks at 1"},
      {"int main() {}", "studio.no_hooks at 1"},
      {"\nvoid update(double dt) {}", "studio.hook_with_parameters at 2"},
      {"void update() {\nfill_circle({1, 1}, 1, red); }", "studio.only_in_draw at 2"},
      {"void draw() {\n\nplay(Sound::hit); }", "studio.not_in_draw at 3"},
      {"int n;\nvoid draw() {\nint k = 1;\nn += k;\nk = 2; }", "studio.draw_changes at 4"},
      {"std::vector<int> v = {1};\nvoid draw() {\nv[0] = 2; }", "studio.draw_changes at 3"},
      {"std::vector<int> v;\nvoid draw() {\nv.push_back(2); }", "studio.draw_changes at 3"},
      {"void draw() {\nstatic int n = 0;\n++n; }", "studio.draw_changes at 3"},
      {"void draw() {\nrand(); }", "studio.draw_changes at 2"},
      {"void update() {\nwatch(std::to_string(tick()), 1); }", "studio.too_many_watches at 2"},
      {"void draw() {\nfor (;;) fill_circle({1, 1}, 1, red); }", "studio.too_much_drawn at 2"},
      {"void draw() {\nfor (int i = 0; i < 999; ++i) fill_rect({0, 0, 640, 480}, red); }",
       "studio.too_much_drawn at 2"},
      {"std::vector<int> v;\nvoid update() {\nv.resize(v.size() + 99999); }",
       "fault.memory.limited at 3"},
      {"\nint huge[9000000];\nvoid update() {}", "fault.memory.limited at 2"},
      {"void update() {\nwhile (true) {} }", "fault.endless_loop at 2"},
      {"void update() {\nframe_index(1, 1, 0); }", "fault.division_by_zero at 2"},
      {"std::string s = \"a\";\nvoid draw() {\ns[0]++; }", "studio.draw_changes at 3"},
      {"#include <functional>\nstd::function<int()> f = [] { return 1; };\nint n;\nvoid draw() { n "
       "+= f(); }",
       "studio.draw_changes at 4"},
      {"void draw() {\nfor (;;) draw_text(\"\", {}, 9, faded(red, 0)); }",
       "studio.too_much_drawn at 2"},
      {"void draw() { for (int i = 0; i < 999; ++i) fill_rect({640.0 * i, 0, 640, 480}, red); }",
       ""},
      {"void draw() {}\nvoid start(int level = 1) {}", "studio.hook_with_parameters at 2"},
      {"void draw() {}\nauto start = [] {};", "studio.hook_with_parameters at 2"},
      {"void draw() {}\nVec2 start;", ""},
      {"void draw() { draw_animated(sprites::my_jelly, {1, 1}); }", "studio.unknown_picture at 1"},
      {"void update() { int a = tick % 60; }", "problem.call_needs_brackets at 1"},
      {"void update() { for (i = 0; i < 3; i++) {} }", "problem.undeclared_counter at 1"},
      {"void update() { exit(0); }", "studio.exit at 1"},
      {"void update() {\n__ask_host(); }", "fault.null.function at 2"},
  }));
  CAPTURE(source);
  CHECK(Playing(source, 20).problem() == problem);
}

TEST_CASE("a beginner's slip is answered with what to write") {
  const auto [line, advice] = GENERATE(table<std::string, std::string>({
      {"held(Key::Up);", "did you mean Key::up?"},
      {"held(up);", "did you mean Key::up?"},
      {"held(left);", "did you mean Key::left?"},
      {"Vec2 shots; shot.x = 1;", "did you mean shots?"},
      {"play(Sound::laser);", "explosion, "},
      {"fill_circle(100, 100, 5, red);", "For example: fill_circle({"},
      {"std::string s = \"Score \" + tick();", "std::to_string"},
      {"int n = 0; if (n = 5) {}", "write =="},
  }));
  CAPTURE(line);
  const Playing game("void update() { " + line + " }", 0);
  const studio::Mistake said = game.play.compiles() ? game.play.game_world().build().doubt().value()
                                                    : game.play.mistake().value();
  CHECK(lesson::Translator{lesson::Language::en}(said.message).find(advice) != std::string::npos);
}

TEST_CASE("draw's random numbers are new on each tick, and the same when a tick is seen again") {
  const auto x_at = [](long long tick) {
    const char* shaking = "void draw() { fill_circle({random_between(0, 99), 9}, 2, red); }";
    return Playing(shaking, tick).play.picture().shapes.at(0).a.x;
  };
  CHECK(x_at(5) != x_at(6));
  CHECK(x_at(5) == x_at(5));
}

TEST_CASE("draw may make things of its own, and its random numbers leave the run alone") {
  const std::string update = R"(std::vector<std::string> names;
    void update() {
      names.push_back("a name");
      if (tick() % 3 == 0) names.clear();
      watch("r", random_between(0, 1));
    })";
  const std::string draw = R"(void draw() {
      static const std::string title = "Title";
      std::vector<std::string> copy = names;
      draw_text(title + std::to_string(random_whole(1, 6)), {0, 0}, 9, red);
    })";
  CHECK(game_csv(update + draw, 30) == game_csv(update, 30));
}

TEST_CASE("new code replays the same keys up to the same tick, beside the old picture") {
  const auto source = [](const char* speed) {
    return fmt::format(
        "double x;\nvoid update() {{ if (held(Key::right)) x += {}; watch(\"x\", x); }}\n"
        "void draw() {{ fill_circle({{x, 9}}, 2, red); }}",
        speed);
  };
  Playing game(source("1"), 100, "right:10-40");
  game.play.seek(30);
  game.play.catch_up();
  game.change(source("2"));
  CHECK(game.watched() == 40);
  CHECK(game.play.ghost()->shapes.at(0).a.x == 20);

  game.change(source("2 +"));
  CHECK(!game.play.compiles());
  CHECK(game.play.picture().shapes.at(0).a.x == 40);
  game.change(source("2 / (20 - tick())"));
  CHECK(game.play.mistake().value().tick == 20);

  game.change(source("3"));
  CHECK(game.watched() == 60);
  game.play.seek(100);
  game.play.catch_up();
  CHECK(game.watched() == 90);
}

TEST_CASE("a long run is replayed, paused or not, and with or without keys") {
  const auto tick_after_a_change = [](bool paused, const char* keys) {
    Playing game("void update() {}", 4000, keys);
    game.play.set_paused(paused);
    game.change("void update() { }");
    return game.play.timeline().tick();
  };
  CHECK(tick_after_a_change(true, "") == 4000);
  CHECK(tick_after_a_change(false, "fire:5-6") == 4000);
  CHECK(tick_after_a_change(false, "") == 4000);
}

TEST_CASE("any seek in an example equals straight play") {
  for (const char* id : studio::example_ids) {
    CAPTURE(id);
    Playing game(studio::example(id, lesson::Language::ja).source);
    const auto places = [&] {
      game.play.catch_up();
      std::vector<double> numbers;
      for (const studio::Shape& shape : game.play.picture().shapes)
        numbers.insert(numbers.end(), {shape.a.x, shape.a.y});
      return numbers;
    };
    Random random;
    Input input;
    std::vector<std::vector<double>> played = {places()};
    for (int tick = 0; tick < 300; ++tick) {
      game.play.step_forward(input = testing::vary(input, random));
      played.push_back(places());
    }
    for (int seek = 0; seek < 6; ++seek) {
      game.play.seek(random.whole(0, 300));
      REQUIRE(places() == played.at(static_cast<std::size_t>(game.play.timeline().tick())));
    }
  }
}

TEST_CASE("a slider rewrites its number, and keeps its type") {
  const std::string source =
      "const double a = -1.5;  // slider -2 to 2\n"
      "int b = 3;  // Slider 1 to 40, the count\n"
      "float c = 0.5f;  // slider 0 to 1\n"
      "auto d = 2.5;  //　slider　０　to　１０\n"
      "double e = 3;  // slider 0 to 10\n"
      "double f = a * 2;  // slider 0 to 1\n"
      "double g = 1;  // slider 5 to 1\n"
      "double h = 1;  // the slider's value\n"
      "// slider 0 to 1\n";
  const studio::Sliders sliders = studio::sliders_in(source);
  CHECK(sliders.sound.size() == 5);
  CHECK(sliders.bad_lines == std::vector{6, 7});
  const std::string moved =
      studio::with_sliders_at(source, {{"a", 2}, {"b", 12}, {"c", 1}, {"d", 4}, {"e", 0.25}});
  for (const char* line : {"a = 2;", "b = 12;", "c = 1.0f;", "d = 4.0;", "e = 0.25;"})
    CHECK(moved.find(line) != std::string::npos);
  CHECK_THROWS_WITH(studio::with_sliders_at(source, {{"b", 2.5}}), "error.whole_range");
  CHECK_THROWS_WITH(studio::with_sliders_at(source, {{"a", 3}}), "error.range");
  CHECK_THROWS_WITH(studio::with_sliders_at(source, {{"h", 1}}), "error.unknown_key");
}

}  // namespace
}  // namespace shmup
