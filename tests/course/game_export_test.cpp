// A Studio game's project: what goes into it, and that a real compiler's build plays the same.
#include <fmt/core.h>

#include "common/app/cli/command_line.h"
#include "common/embedded/files.h"
#include "common/export/game_project.h"
#include "common/platform/files/test_support.h"
#include "common/progress/store.h"
#include "common/studio/run/game_trace.h"
#include "common/text/text.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/with_variable.h"

namespace shmup {
namespace {

exporting::Project game_project(const studio::Game& game, const progress::Progress& progress = {},
                                lesson::Language language = lesson::Language::en) {
  studio::Formulas formulas(catalog(), progress);
  return exporting::make_game_project(game, formulas, language);
}

// One folder for game after game. Only the files that differ are written, so the engine is
// compiled once.
class GameBench {
 public:
  void build(const exporting::Project& project) {
    for (const auto& [name, bytes] : project.files) {
      const std::filesystem::path path = folder_.path() / name;
      std::filesystem::create_directories(path.parent_path());
      if (testing::bytes_of(path) != bytes) testing::put_bytes(path, bytes);
    }
    if (!std::filesystem::exists(folder_ / "build")) {
      testing::output_of(
          "cmake",
          {"-S", ".", "-B", "build", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=None",
           "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wconversion -Wno-sign-conversion -Werror"},
          folder_.path());
    }
    testing::output_of("cmake", {"--build", "build", "-j", "2"}, folder_.path());
  }

  testing::Running started(const std::vector<std::string>& arguments) const {
    return {folder_ / "build/game", arguments, folder_.path()};
  }

  // Returns the CSV, which must be the machine's.
  std::string check(const studio::Game& game, int ticks, const progress::Progress& progress = {}) {
    CAPTURE(game.name);
    std::vector<std::string> arguments = {"--trace", std::to_string(ticks)};
    sim::Script script;
    Random random{2};
    for (const std::string_view action : {"left", "right", "up", "down", "fire"}) {
      for (int from = random.whole(0, 20); from < ticks; from += random.whole(1, 60)) {
        const int to = from + random.whole(1, action == "fire" ? 300 : 45);
        arguments.insert(arguments.end(), {"--hold", fmt::format("{}:{}-{}", action, from, to)});
        script.holds.push_back(sim::parse_hold(arguments.back()));
        from = to;
      }
    }
    std::string expected;
    REQUIRE_FALSE(studio::trace_game(testing::built(game, progress), script, ticks, expected));
    build(game_project(game, progress));
    std::string printed = testing::output_of(folder_ / "build/game", arguments, folder_.path());
    const auto expected_rows = split_lines(expected);
    const auto rows = split_lines(printed);
    REQUIRE(rows.size() == expected_rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) REQUIRE(rows[i] == expected_rows[i]);
    // Numbers that never change would match any export.
    std::set<std::string_view> values;
    for (const std::string_view row : rows) values.insert(row.substr(row.find(',') + 1));
    CHECK(values.size() > 5);
    return printed;
  }

 private:
  testing::ScratchFolder folder_;
};

constexpr const char* game_with_our_names = R"(#include <sstream>
#include "shmup.h"
struct Vec2 { float x, y; };
const double pi = 3;
double radians(double turns) { return turns * 2 * pi; }
int red = 5;
double y1 = 2;
int index = 0;
Vec2 start = {1, 2};
double distance(Vec2 a, Vec2 b) { return a.x - b.x; }
void update() {
  std::ostringstream name;
  name << "sum " << red;
  y1 += radians(0.5) + distance(start, {4, 0}) + ++index;
  watch(name.str(), y1);
}
)";

// It has no #include of the library, and asks every call of shmup.h's that gives an answer.
constexpr const char* game_with_every_answer = R"(#include "shmup.h"
double first = random_between(0, 1);
std::function<int(int)> twice = [](int n) { return 2 * n; };
std::pair<int, uint8_t> both = {std::numeric_limits<int>::max(), 7};
void start() { watch("first", first + tick()); }
void update() {
  printf("not in the table\n");
  watch("keys", held(Key::left) + 2 * pressed(Key::fire) + 4 * released(Key::up) +
                8 * held(Key::right) + 16 * pressed(Key::down));
  watch("=a, \"b\"\n", random_whole(6, -6));
  watch("library", abs(-1.5) + twice(both.second) + toupper('a') + rand() % 10 + sqrt(tick()));
  watch("mine", zigzag_y(0, 1, tick()));
  double odd[] = {-1e-12, 1e18, -1e300 * 1e300, std::nan(""), 1234567.125, -1e17};
  if (tick() > 3) watch("late", odd[tick() % 6]);
  play_tone(440, 220, 0.1);
}
void draw() { fill_circle({random_between(0, 640), 0}, random_whole(1, 9), red); }
)";

progress::Progress with_own_zigzag() {
  progress::Progress progress;
  progress.formulas["zigzag_y"] = {"base_y + amplitude * sin(angle_deg * pi / 180) + 2e-8", true};
  return progress;
}

}  // namespace

TEST_CASE("an exported game builds without warnings, and plays as it does in the machine",
          "[builds][studio]") {
  GameBench bench;
  for (const char* id : studio::example_ids)
    bench.check(studio::example(id, lesson::Language::ja), 3600);
  for (const char* id : testing::scene_ids) bench.check(testing::scene_game(id), 900);
  bench.check({"our \"names\"", game_with_our_names}, 20);
  const std::string csv = bench.check({"answers", game_with_every_answer}, 300, with_own_zigzag());
  CHECK(csv.find(",1.00000002,") != std::string::npos);

  for (const char* wrong :
       {"--trace", "--trace -1", "--trace 9x", "--trace 216001", "--fast 1", "--hold fire:0-9",
        "--trace 9 --hold jump:0-9", "--trace 9 --hold fire:9-0", "--trace 9 --hold fire:-"}) {
    CAPTURE(wrong);
    testing::Running refused = bench.started(split_words(wrong));
    CHECK_FALSE(refused.succeeds());
    CHECK(refused.output.empty());
    CHECK(refused.errors.find("--trace TICKS") != std::string::npos);
  }

  bench.build(game_project({"only a picture", "void draw() { draw_stars(tick()); }"}));
  testing::Running picture = bench.started({"--trace", "2"});
  CHECK(picture.succeeds());
  CHECK(picture.output == "tick\n0\n1\n2\n");
}

TEST_CASE("a game's project has its own art, and a font for its text", "[studio]") {
  studio::Game game = {"mine", "// 日本語\nvoid draw() { draw_text(\"a@b\", {}, 9, red); }"};
  game.art["ship"] = studio::art_from(embedded::read("assets/sprites/heart.png"), {70, 300});
  const exporting::Project project = game_project(game);
  CHECK(project.files.at("game.cpp") == game.source);
  CHECK(project.files.at("src/shmup.h") == embedded::read(studio::calls_header));
  CHECK(platform::decode_image(project.files.at("assets/mine/ship.png")).width == 16);
  CHECK(project.files.at("src/pictures.cpp").find("{\"mine/ship.png\", 8, 2, {70, 300}},\n};") !=
        std::string::npos);
  CHECK_FALSE(project.files.contains("assets/ship.png"));

  const auto has_japanese = [](const exporting::Project& made) {
    return made.files.at("assets/font.otf") == embedded::read("fonts/japanese");
  };
  CHECK_FALSE(has_japanese(project));
  const exporting::Project translated = game_project(game, {}, lesson::Language::ja);
  CHECK(has_japanese(translated));
  CHECK(translated.files.at("README.md").find("ビルド") != std::string::npos);
  replace_all(game.source, "a@b", "スコア");
  CHECK(has_japanese(game_project(game)));
}

TEST_CASE("export --game takes the file as it is, with the saved formulas", "[studio]") {
  const testing::ScratchFolder folder;
  const std::string source =
      "\xEF\xBB\xBFvoid update() {\r\n  watch(\"y\", zigzag_y(0, 1, 2));\r\n}";
  testing::put_bytes(folder / "wave.cpp", source);
  testing::put_bytes(folder / "wrong.cpp", "void update() {\n  nothing();\n}\n");
  const auto run = [&](const char* to, const char* file, std::vector<std::string> more = {}) {
    more.insert(more.begin(), {"--lang", "en", "export", folder / to, "--game", folder / file});
    return app::run_command(catalog(), more);
  };
  const testing::ScratchFolder data;
  const testing::WithVariable data_dir("SHMUPLAB_DATA_DIR", data.path());
  progress::Store(data.path()).progress() = with_own_zigzag();

  const app::CommandResult done = run("out", "wave.cpp");
  CHECK(done.status == 0);
  CHECK(done.out.find("Your functions: zigzag_y") != std::string::npos);
  CHECK(testing::bytes_of(folder / "out/game.cpp") == source);

  testing::put_bytes(folder / "shift_jis.cpp", "void draw() {}  // \x93\xFA\x96\x7B\x8C\xEA");
  CHECK(run("converted", "shift_jis.cpp").status == 0);
  CHECK(testing::bytes_of(folder / "converted/game.cpp") == "void draw() {}  // 日本語");

  CHECK(run("out", "wave.cpp").status == 2);
  CHECK(run("none", "missing.cpp").status == 2);
  CHECK(run("none", "wave.cpp", {"--chapter", "zigzag"}).status == 2);
  CHECK_FALSE(std::filesystem::exists(folder / "none"));
  CHECK(run("doubtful", "wrong.cpp").out.find("may not build. Line 2") != std::string::npos);
}

}  // namespace shmup
