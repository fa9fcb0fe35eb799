// What goes into an exported project, and that its code does what the course's does.
#include <fmt/core.h>
#include <sys/resource.h>

#include <nlohmann/json.hpp>

#include "common/app/cli/command_line.h"
#include "common/course/task/goal.h"
#include "common/cpp/function.h"
#include "common/export/code_text.h"
#include "common/export/output.h"
#include "common/platform/files/test_support.h"
#include "common/progress/store.h"
#include "common/text/text.h"
#include "tests/support/course.h"
#include "tests/support/one_program.h"
#include "tests/support/own_files.h"
#include "tests/support/phrases.h"
#include "tests/support/programs.h"
#include "tests/support/versions.h"
#include "tests/support/with_variable.h"

namespace shmup {
namespace {

using exporting::Project;
using testing::holds_text;
using testing::OneProgram;
using Words = std::vector<std::string>;

Project exported(const std::string& chapter, const progress::Progress& progress = {},
                 const exporting::OwnWork& own = {},
                 lesson::Language language = lesson::Language::en) {
  return exporting::make_project(catalog(), course::find_chapter(catalog(), chapter), progress, own,
                                 language);
}

app::CommandResult export_to(const std::filesystem::path& folder, const Words& options = {}) {
  Words arguments = {"--lang", "en", "export", folder.string()};
  arguments.insert(arguments.end(), options.begin(), options.end());
  return app::run_command(catalog(), arguments);
}

// A chapter's export/probe.json: a reading, and the same number in the exported code.
struct Probe {
  std::string chapter;
  std::string reading;
  std::string expression = "0";
  Words before;  // statements that the expression needs
  std::map<std::string, double> sliders;
  int ticks = 600;
  std::string reaches;  // a condition that shows that the run was long enough
  sim::Versions versions;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Probe, reading, expression, before, sliders, ticks,
                                                reaches)

// With no such file, the export is only compiled and run.
Probe probe_of(const course::Chapter& chapter) {
  const std::string path = SHMUP_ROOT "/chapters/" + chapter.folder + "/export/probe.json";
  Probe probe;
  if (std::filesystem::exists(path)) nlohmann::json::parse(testing::bytes_of(path)).get_to(probe);
  probe.chapter = chapter.id;
  return probe;
}

course::Catalog exportable_chapters() {
  course::Catalog chapters = catalog();
  std::erase_if(chapters, [](const auto& chapter) { return !exporting::can_export(*chapter); });
  return chapters;
}

// The sum of a reading over a seeded run, in which any tick that differs shows.
double course_total(const Probe& probe, std::string& keys) {
  const course::Chapter& chapter = course::find_chapter(catalog(), probe.chapter);
  const std::unique_ptr<sim::World> world = chapter.make_world();
  for (const auto& [key, value] : probe.sliders)
    world->set(sim::index_of(chapter.parameters, key), value);
  world->use({.versions = probe.versions});
  world->restart();
  Random random{5};
  Input input;
  double total = 0;
  std::set<double> seen;
  for (int tick = 0; tick < probe.ticks; ++tick) {
    input = testing::vary(input, random);
    keys += static_cast<char>('A' + input.left + 2 * input.right + 4 * input.up + 8 * input.down);
    keys += input.fire ? 'z' : '-';
    world->update(input);
    if (probe.reading.empty()) continue;
    const double value = chapter.measure(*world, probe.reading).value();
    total += value;
    seen.insert(value);
  }
  // A reading that never changes would match any export.
  CHECK(seen.size() != 1);
  if (!probe.reaches.empty()) CHECK(course::SceneExpression(chapter, probe.reaches).holds(*world));
  return total;
}

std::string probe_code(const Probe& probe, const std::string& keys) {
  return fmt::format(R"(using namespace {};
const Settings settings;
static State s = start(settings);
double total = 0;
for (const char* key = "{}"; *key != 0; key += 2) {{
  const int way = key[0] - 'A';
  update(s, settings, {{(way & 1) != 0, (way & 2) != 0, (way & 4) != 0, (way & 8) != 0, key[1] == 'z'}});
  {}
  total += {};
}}
std::printf("{} %.6f\n", total);
)",
                     probe.chapter, keys, join(probe.before, " "), probe.expression, probe.chapter);
}

}  // namespace

TEST_CASE("versions are exported where they stand, and play as they did in the machine",
          "[builds]") {
  const course::Chapter& game = course::find_chapter(catalog(), "game");
  Probe probe = probe_of(game);
  std::string keys;
  const double unchanged = course_total(probe, keys);
  probe.reaches.clear();
  // It uses a function and a constant of another file, a plain abs, a macro, and a name that
  // needs no header.
  probe.versions = {{"zigzag::zigzag_y",
                     testing::changed("zigzag::zigzag_y", "std::sin(theta)", "abs(sin(theta))")},
                    {"game::stage", R"(#define SIDE 4
void weave(Game game, Enemy& enemy) {
  glide_in(enemy);
  if (enemy.age == __INT_MAX__) return;
  std::vector<int> lanes = {120, 240};
  enemy.at.y = lanes[enemy.age / swoop_ticks % 2];
  if (enemy.age % 30 == 0) ring(game, {enemy.at, 1}, SIDE, 0);
}
const std::vector<Squad> stage = {{Kind::moth, 0, 20, 9, 240}, {Kind::drone, 1, 30, 3, 200, weave}};)"}};
  progress::Progress progress;
  progress.sliders["game/play"] = probe.sliders;
  progress.formulas["zigzag_y"] = {"base_y + amplitude * sin(angle_deg * pi / 180)", true};
  for (const auto& [key, text] : probe.versions) progress.formulas[key] = {text, true};
  const Project made = exported("game", progress);
  CHECK(made.functions == Words{"zigzag_y", "stage"});

  // Alone, a file sees only what it declares.
  const testing::ScratchFolder folder;
  exporting::write_folder(made, folder / "game");
  testing::output_of("c++", split_words("-std=c++20 -fsyntax-only -Isrc src/logic/game_stage.cpp"),
                     folder / "game");
  keys.clear();
  const double total = course_total(probe, keys);
  CHECK(total != unchanged);
  // In one program, that constant would be there twice.
  Project joined = made;
  replace_all(joined.files["src/logic/game_stage.cpp"], "constexpr int swoop_ticks = 280;", "");
  OneProgram program;
  program.add(joined, probe_code(probe, keys));
  CHECK(program.run() == fmt::format("game {:.6f}\n", total));
}

TEST_CASE("every exported scene compiles and plays as the course's, with or without own loops",
          "[builds]") {
  progress::Progress progress;
  OneProgram program;
  std::string expected;
  for (const auto& chapter : exportable_chapters()) {
    CAPTURE(chapter->id);
    const Probe probe = probe_of(*chapter);
    progress.sliders[chapter->id + "/play"] = probe.sliders;
    std::string keys;
    const double total = course_total(probe, keys);
    const bool has_loop = std::any_of(
        chapter->accepted.begin(), chapter->accepted.end(),
        [&](const std::string& id) { return chapter->files.contains("export/" + id + ".cpp"); });
    for (int with_own = 0; with_own <= (has_loop ? 1 : 0); ++with_own) {
      exporting::OwnWork own;
      if (with_own == 1) own.files = testing::own_files();
      program.add(exported(probe.chapter, progress, own), probe_code(probe, keys));
      expected += fmt::format("{} {:.6f}\n", probe.chapter, total);
    }
  }

  // The game once more, with every formula and loop typed into the box.
  const course::Chapter& game = course::find_chapter(catalog(), "game");
  for (const auto& chapter : catalog()) {
    for (const course::Formula& taught : chapter->formulas) {
      if (game.accepts(taught.id)) progress.formulas[taught.id] = {*taught.source};
    }
    for (const course::Loop& loop : chapter->loops)
      progress.formulas[loop.id] = {std::string(course::loop_file(*chapter, loop, "solution"))};
  }
  const Project all_typed = exported("game", progress);
  // Two of the loops take the place of a formula.
  CHECK(all_typed.functions.size() == progress.formulas.size() - 2);
  std::string keys;
  expected += fmt::format("game {:.6f}\n", course_total(probe_of(game), keys));
  program.add(all_typed, probe_code(probe_of(game), keys));

  const std::string output = program.run();
  std::string totals;
  std::map<std::string, int> announced;
  for (const std::string_view line : split_lines(output)) {
    if (line.starts_with("my ")) {
      ++announced[split_words(line)[1]];
    } else if (!line.empty()) {
      totals.append(line).append("\n");
    }
  }
  CHECK(totals == expected);
  for (const char* loop : {"find_free_slot", "test_all_pairs", "make_ring", "waves_due"}) {
    CAPTURE(loop);
    CHECK(announced[loop] == 2);  // in its chapter, and in the game
  }
}

TEST_CASE("whatever the formula box accepts becomes C++ that gives the same values") {
  const cpp::Signature signature = {
      "f", cpp::Type::float64, {{"a"}, {"b"}, {"n", cpp::Type::int32}}};
  const Words typed = {
      "ａ × ｓｉｎ（ｂ × π ÷ 180） − 1",
      "min(a, 2) + max(n, 2.5f) + clamp(n, 0, 2.5) + max({n, 1, b})",
      "n / 2 * a - (b - (a - 1)) - -n + - - 1 + 7 % (n + 9) * 2",
      "abs(a) + abs(n) + abs(3u) + labs(n) + sqrtf(abs(a)) + pow(2, n) + pow(1.1f, n) + lround(b)",
      "(a > b || n > 0 && b > 0) + (a < b == n < 0) + !n + (n << 2 | 1 & ~n) + (n ? a : b ? 1 : 2)",
      "(a < b ? n > 0 : n < 0) ? 1 : (float)a / 3 + int(b) + 1e3 + 0xFFu + 5000000000",
      "double pi = 3; double new = pi + M_PI; int 角度 = a; double M_E = 1; return new + 角度 + "
      "M_E",
      "double r; if (a > b) { double t = a; r = t; } else if (n) { int t = b; r = t; } else r = 0; "
      "r",
      "if (a > 0) if (b > 0) return 1; else {} else return 2; if (n) {} return 3",
      "if (a > 0) return 1; if (a <= 0) return 2;",
      "int k = n; k++; k *= 1.5; a /= 2; swap(a, k); { double a = k; b += a; } return a - b * k",
      "#include <cmath>\nconst double c = a; int g(float x, double a, long y) { return x * a + y + "
      "c; }",
      "double g(double b, double a, int k) { b += 1; return b / 3 - a * k + world_width; }",
      "min(INFINITY, a) + max(INT_MIN, n) + max(numeric_limits<double>::lowest(), b) + DBL_EPSILON",
      "#define TWICE(v) 2 * (v)\nstatic double t = -a; vector<double> v{t, b}; sort(v.begin(), "
      "v.end()); "
      "assert(n >= 0); int k{2.5}; TWICE(v[0]) - -k + max(FLT_MIN, 0)",
      "const double pi = 3;\ndouble max(double p, double q, double r) { return max(max(p, q), r); "
      "}\n"
      "double sum = 0;\nfor (int i = 0; i < n; i++) sum += max(a, b, i);\nsum * pi",
      "lerp(a, 2, 0.25f) + hypot(a, n, 1) + isnan(a) + signbit(n) + fmod(n, 2)",
  };
  const std::vector<std::vector<double>> inputs = {
      {1.7, -2.2, 3}, {-4.1, 9.3, 0}, {0.3, 0.1, 5}, {-0.5, -7, 1}, {2, 8, 0}};
  Project made;
  std::string& source = made.files["src/all.cpp"];
  source = "#include \"engine/world.h\"\n";
  source += "#pragma GCC diagnostic ignored \"-Wparentheses\"\n";
  made.files["src/engine/world.h"] = exported("zigzag").files.at("src/engine/world.h");
  std::string calls;
  std::string expected;
  for (std::size_t i = 0; i < typed.size(); ++i) {
    CAPTURE(typed[i]);
    const cpp::Parsed parsed = cpp::parse_answer(signature, typed[i]);
    if (!parsed.function) {
      FAIL_CHECK(parsed.problem.value_or(cpp::Problem()).message.key);
      continue;
    }
    const cpp::StandardCpp written = cpp::to_cpp(*parsed.function);
    for (const std::string& header : written.headers) source += "#include <" + header + ">\n";
    source += fmt::format("namespace f{} {{\n{}}}\n", i, written.text);
    for (const std::vector<double>& in : inputs) {
      calls += fmt::format("std::printf(\"{0} %.15g\\n\", f{0}::f({1}, {2}, {3}));\n", i, in[0],
                           in[1], in[2]);
      const cpp::Outcome outcome = cpp::evaluate(*parsed.function, in);
      CHECK_FALSE(outcome.problem);
      expected += fmt::format("{} {:.15g}\n", i, outcome.value.as_double());
    }
  }
  OneProgram program;
  program.add(made, calls);
  CAPTURE(source);
  CHECK(program.run() == expected);
}

TEST_CASE("only passing functions that the project calls are exported, and a file beats the box") {
  progress::Progress progress;
  progress.formulas = {{"circles_hit", {"hypot(x1 - x0, y1 - y0) <= r0 + r1  // mine \\"}},
                       {"zigzag_y", {"base_y + amplitude * sin(angle_deg * 3.1416 / 180)"}},
                       {"frame_index", {"t_ms * fps", true}},
                       {"step_x", {"dx +", true}}};
  const Project game = exported("game", progress);
  CHECK(game.functions == Words{"zigzag_y", "circles_hit"});
  CHECK(holds_text(game.files.at("src/mine/zigzag_y.cpp"), "std::sin(angle_deg * 3.1416 / 180)"));
  CHECK(holds_text(game.files.at("src/mine/circles_hit.cpp"), "// mine\n"));
  CHECK_FALSE(game.files.contains("src/parts/circle_hits.cpp"));
  CHECK(holds_text(game.files.at("README.md"), "Your functions: zigzag_y, circles_hit"));
  CHECK(exported("aiming", progress).functions == Words{"circles_hit"});

  const Project with_files = exported("zigzag", progress, {testing::own_files()});
  CHECK(with_files.functions == Words{"zigzag_y"});
  CHECK(holds_text(with_files.files.at("src/mine/zigzag_y.cpp"),
                   testing::own_files().at("zigzag_y")));
}

TEST_CASE("an answer that would hide a version is left out of the export") {
  const course::Chapter& patterns = course::find_chapter(catalog(), "patterns");
  progress::Progress progress;
  progress.formulas["make_ring"] = {
      std::string(course::loop_file(patterns, patterns.loops.front(), "solution")), true};
  progress.formulas["aiming::aim_deg"] = {
      testing::changed("aiming::aim_deg", "to_x - from_x", "-from_x + to_x"), true};
  CHECK(exported("game", progress).functions == Words{"aim_deg", "make_ring"});
  progress.formulas["patterns::ring_deg"] = {testing::changed("patterns::ring_deg", "360", "180"),
                                             true};
  const Project made = exported("game", progress);
  CHECK(made.functions == Words{"aim_deg", "ring_deg"});
  CHECK(holds_text(made.files.at("README.md"), "are left out: make_ring\n"));
}

TEST_CASE("an export names a version that only a lesson calls") {
  progress::Progress progress;
  progress.formulas["patterns::ring_step"] = {testing::changed("patterns::ring_step", "360", "180"),
                                              true};
  const Project made = exported("patterns", progress);
  CHECK(made.functions.empty());
  CHECK(holds_text(made.files.at("README.md"), "nothing here calls them: ring_step\n"));
}

TEST_CASE("an include or a main in a comment of the learner's file is not exported as one") {
  const std::string text =
      "/*\n#include <gone>\nint main() {}\n*/\n#include <cmath>\n"
      "double zigzag_y(double base_y, double, double) { return base_y; }";
  const Project made = exported("zigzag", {}, {{{"zigzag_y", text}}});
  const std::string& written = made.files.at("src/mine/zigzag_y.cpp");
  const std::string above = written.substr(0, written.find("namespace my_zigzag_y"));
  CHECK(holds_text(above, "#include <cmath>"));
  for (const char* word : {"<gone>", "__has_include", "-Wreturn-type"})
    CHECK_FALSE(holds_text(above, word));
}

TEST_CASE("free play's sliders win, and a lesson's skip to the boss is left behind") {
  progress::Progress progress;
  progress.sliders = {{"game/boss", {{"start_s", 140}, {"lives", 2}, {"ship_speed", 6}}},
                      {"game/play", {{"lives", 7}, {"seed", -1}, {"gone", 1}}}};
  const Project game = exported("game", progress);
  CHECK(game.settings == Words{"ship_speed = 6", "lives = 7"});
  CHECK(holds_text(game.files.at("src/settings.h"), "int lives = 7;"));
  CHECK(exported("paths", {}, {.dragged = {{"c_x", 33}}}).settings == Words{"c_x = 33"});
}

TEST_CASE("own art is exported with its times, at the size of the sprite that it replaces") {
  exporting::OwnWork own;
  own.art[sprites::Part::ship] = {{4, 2, std::vector<std::uint32_t>(8, 0xFF112233)}, {40, 300}};
  const Project game = exported("game", {}, own);
  CHECK(holds_text(game.files.at("src/sprites.h"), R"(ship = {"my_ship.png", 24, 2, {40, 300}})"));
  CHECK(holds_text(game.files.at("src/sprites.h"), R"(moth = {"moth.png", 24, 4})"));
  CHECK(platform::decode_image(game.files.at("assets/my_ship.png")).at(3, 1) == 0xFF112233);
  CHECK(exported("zigzag", {}, own).pictures.empty());

  OneProgram program;
  Project scene = exported("movement", {}, own);
  scene.files.erase("src/draw.cpp");
  scene.files.erase("src/main.cpp");
  scene.files["src/stub.cpp"] =
      R"(void draw_sprite(const Sprite&, int cell, Vec2, Pose) { std::printf("%d", cell); })";
  program.add(scene,
              "for (int ms : {0, 39, 40, 339, 340}) draw_animated(sprites::ship, ms, 9, {});");
  CHECK(program.run() == "00110");
}

TEST_CASE("no export has the tutorial's machinery, a blank left open or an idea about nothing") {
  for (const auto& chapter : exportable_chapters()) {
    for (const lesson::Language language : lesson::languages) {
      const Project made = exported(chapter->id, {}, {}, language);
      std::string code;
      for (const auto& [path, text] : made.files) {
        if (path.starts_with("src/") || path == "CMakeLists.txt") code += text;
      }
      for (const char* word : {"Rules", "rules.", "std::function", "mgui", "shmup::", "lesson",
                               "X-ray", "chapters/", "common/", "@", "export."}) {
        CAPTURE(chapter->id, word);
        CHECK_FALSE(holds_text(code, word));
      }
      const lesson::Translator tr = chapter->translator(language);
      const std::string own_ideas = "export.ideas." + chapter->id;
      const std::string ideas = tr(tr.has(own_ideas) ? own_ideas : "export.ideas");
      for (std::size_t open = ideas.find('`'); open != std::string::npos;) {
        const std::size_t close = ideas.find('`', open + 1);
        const std::string quoted = ideas.substr(open + 1, close - open - 1);
        CAPTURE(chapter->id, quoted);
        if (quoted.starts_with("src/")) {
          CHECK(made.files.contains(quoted));
        } else if (quoted != "assets/") {
          CHECK(holds_text(code, std::string(exporting::mentions_in(quoted).back().name)));
        }
        open = ideas.find('`', close + 1);
      }
    }
  }
  CHECK(lesson::missing_strings().empty());
}

TEST_CASE("export takes a new or empty folder, and leaves any other as it was") {
  const testing::ScratchFolder folder;
  const testing::ScratchFolder data;
  const testing::WithVariable data_dir("SHMUPLAB_DATA_DIR", data.path());
  progress::Store(data.path()).progress().sliders["zigzag/play"]["amplitude"] = 75;

  const app::CommandResult done = export_to(folder / "新しい/my scene", {"--chapter", "2"});
  CHECK(done.status == 0);
  CHECK(holds_text(done.out, "amplitude = 75"));
  CHECK(
      holds_text(testing::bytes_of(folder / "新しい/my scene/src/settings.h"), "amplitude = 75;"));

  testing::put_bytes(folder / "notes", "mine");
  const auto check_refused = [&](const app::CommandResult& result, const std::string& cause) {
    CAPTURE(result.error);
    CHECK(result.status == 2);
    CHECK(holds_text(result.error, cause));
    CHECK(folder.names() == std::set<std::string>{"notes", "新しい"});
  };
  check_refused(export_to(folder.path()), "is not empty");
  check_refused(export_to(folder / "missing/.."), "is not empty");
  check_refused(export_to(folder / "notes"), "is a file");
  check_refused(export_to(folder / "notes/inside"), "Cannot write");
  check_refused(export_to(folder / "new", {"--chapter", "zigzog"}), "zigzag");
  check_refused(export_to(""), "Name a folder");
}

TEST_CASE("an export that runs out of room leaves nothing behind") {
  const testing::ScratchFolder folder;
  const Project game = exported("game");
  const testing::Child child([&](const testing::Child::Say& say) {
    const rlimit smaller_than_the_font = {50'000, 50'000};
    setrlimit(RLIMIT_FSIZE, &smaller_than_the_font);
    exporting::write_folder(game, folder / "a/b");
    say("written");
  });
  CHECK(child.remaining_lines() == "error.cannot_write\n");
  CHECK(folder.names().empty());
}

}  // namespace shmup
