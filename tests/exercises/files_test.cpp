// The C++ exercises, compiled by the real compiler, through the real commands.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "common/app/cli/command_line.h"
#include "common/exercise/folder.h"
#include "common/exercise/judge.h"
#include "common/exercise/source_text.h"
#include "common/text/text.h"
#include "tests/exercises/judging.h"
#include "tests/support/course.h"
#include "tests/support/exercises.h"
#include "tests/support/phrases.h"

namespace shmup {
namespace {

using exercise::Exercise;
using exercise::Result;
using lesson::Language;
using testing::exercise_called;
using testing::judged;
using testing::with_body;

app::CommandResult checked_bytes(const std::string& bytes,
                                 const std::vector<std::string>& more = {"--json"}) {
  const auto cache = testing::shared_compiler_cache();
  const testing::ScratchFolder scratch;
  const std::filesystem::path folder = scratch / "課題 'a' \"b\" $(touch x); -c";
  std::filesystem::create_directory(folder);
  testing::put_bytes(folder / "解答 1.CPP", bytes);
  std::vector<std::string> words = {"--lang",     "en",     "check",
                                    "boss_phase", "--file", folder / "解答 1.CPP"};
  words.insert(words.end(), more.begin(), more.end());
  return app::run_command(catalog(), words);
}

constexpr const char* right_phase =
    "int boss_phase(int life, int full_life) {\n  return 1 + (full_life - life) * 3 / "
    "full_life;\n}\n";

// The formula box's min, max and clamp take mixed types.
constexpr const char* box_functions = R"(using std::lerp;
auto min(std::initializer_list<double> all) { return std::min(all); }
auto max(std::initializer_list<double> all) { return std::max(all); }
auto min(auto a, auto b) { return b < a ? b : a; }
auto max(auto a, auto b) { return a < b ? b : a; }
auto clamp(auto value, auto low, auto high) { return min(max(value, low), high); }
)";

bool no_child_is_left() {
  return waitpid(-1, nullptr, WNOHANG) < 0 && errno == ECHILD;
}

}  // namespace

TEST_CASE("every exercise's starter compiles and fails, and its solution passes") {
  const std::vector<Exercise> all = exercise::all_exercises(catalog());
  CHECK(all.size() >= 18);
  std::set<const course::Chapter*> covered;
  for (const Exercise& asked : all) {
    CAPTURE(asked.id);
    covered.insert(asked.chapter);
    CHECK(asked.step() < asked.chapter->lesson().steps.size());
    CHECK(judged(asked, exercise::starter_text(asked, Language::en)).kind == Result::Kind::wrong);
    CHECK(judged(asked, exercise::solution_text(asked, Language::ja)).kind == Result::Kind::passed);
    const std::string japanese = exercise::starter_text(asked, Language::ja);
    CHECK(japanese.find("下の関数を書いて") != std::string::npos);
    if (course::main_game(catalog())->accepts(asked.id))
      CHECK(japanese.find("ゲームは") != std::string::npos);
    CHECK(japanese.find("starter.") == std::string::npos);
  }
  CHECK(covered.size() >= 13);
}

TEST_CASE("the worked examples in the starters are right") {
  int examples = 0;
  for (const Exercise& asked : exercise::all_exercises(catalog())) {
    if (asked.formula == nullptr) continue;
    const lesson::Translator tr = asked.chapter->translator(Language::en);
    const std::string key = "starter." + asked.id + ".called";
    const std::string text = tr.has(key) ? tr(key) : "";
    for (std::size_t at = 0; (at = text.find(asked.id + "(", at)) != std::string::npos;
         ++examples) {
      std::string call = text.substr(at += asked.id.size() + 1);
      std::replace(call.begin(), call.end(), ',', ' ');
      std::vector<double> arguments;
      for (const std::string& word : split_words(call.substr(0, call.find(')'))))
        arguments.push_back(std::stod(word));
      const std::string promised = split_words(call.substr(call.find(')'))).at(3);
      CAPTURE(asked.id);
      CHECK(cpp::to_text(
                cpp::make_value(asked.signature.result, asked.formula->compiled(arguments)), 6) ==
            promised);
    }
  }
  CHECK(examples >= 17);
}

TEST_CASE("a formula's known mistakes get the same verdict from a file as from the box") {
  for (const Exercise& asked : exercise::all_exercises(catalog())) {
    if (asked.formula == nullptr) continue;
    const std::vector<formula::Mistake>& mistakes = asked.formula->challenge->exercise.mistakes;
    if (mistakes.empty()) continue;
    for (const std::string& typed : {mistakes.front().answer, mistakes.back().answer}) {
      CAPTURE(asked.id, typed);
      const formula::Verdict in_box = course::judge(*asked.formula, typed).verdict;
      const std::string body =
          typed.find("return") == std::string::npos ? "return " + typed : typed;
      const Result result = judged(asked, with_body(asked, body + ";", box_functions));
      REQUIRE(result.example.has_value());
      if (result.kind == Result::Kind::fault) {
        CHECK(result.message.key == "crash.division");
      } else {
        CHECK(result.message.key == in_box.hint.key);
      }
    }
  }
}

TEST_CASE("plausible wrong loops are caught, and their mistake is named") {
  // Each is the solution with one piece replaced.
  const std::vector<std::array<const char*, 4>> slips = {
      {"find_free_slot", "i = 0", "i = 1", "loop.not_lowest"},
      {"find_free_slot", "i < size", "i < size - 1", "loop.gave_up"},
      {"find_free_slot", "!shots", "shots", "loop.gave_up"},
      {"find_free_slot", "return -1", "return 0", "loop.none_free"},
      {"find_free_slot", "i < size", "i <= size", "crash.index.one_past"},
      {"test_all_pairs", "Enemy& enemy", "Enemy enemy", "loop.life_kept"},
      {"test_all_pairs", "Bullet& bullet", "Bullet bullet", "loop.bullet_reused"},
      {"test_all_pairs", "enemy.life <= 0 || ", "", "loop.dead_enemy_hit"},
      {"test_all_pairs", " || !bullet.flying", "", "loop.bullet_reused"},
      {"test_all_pairs", "= false;", "= false; break;", "loop.wrong_pairs"},
      {"test_all_pairs", "-= 1", "+= 1", "loop.life_gained"},
      {"test_all_pairs", "-= 1", "= -1", "loop.life_overspent"},
      {"test_all_pairs", "!overlap(enemy, bullet)) continue;", "overlap(enemy, bullet))",
       "loop.stopped_by_nothing"},
      {"make_ring", "index < count", "index <= count", "loop.ring_count"},
      {"make_ring", "360.0 / count", "(360 / count)", "loop.ring_step"},
      {"make_ring", "base_deg + ", "", "loop.ring_first"},
      {"make_ring", "speed * std::sin", "std::sin", "loop.ring_speed"},
      {"waves_due", "now >= next", "now == next", "loop.wave_missed"},
      {"waves_due", "< wave.count", "<= wave.count", "loop.wave_over"},
      {"waves_due", " + wave.gap * wave.spawned", "", "loop.too_early"}};
  for (const auto& slip : slips) {
    CAPTURE(slip[0], slip[2]);
    const Exercise asked = exercise_called(slip[0]);
    const std::string body = testing::replaced(exercise::solution_body(asked), slip[1], slip[2]);
    const Result result = judged(asked, with_body(asked, body));
    CHECK(result.message.key == slip[3]);
    REQUIRE(result.example.has_value());
    CHECK(exercise::describe({}, asked, *result.example).size() >= 3);
  }
}

TEST_CASE("the loops may also be written another way round") {
  const Exercise pairs = exercise_called("test_all_pairs");
  CHECK(judged(pairs, with_body(pairs, R"(for (Bullet& b : bullets) for (Enemy& e : enemies)
      if (b.flying && e.life > 0 && overlap(e, b)) { e.life--; b.flying = false; })"))
            .kind == Result::Kind::passed);
}

TEST_CASE("an accident is reported with the input that caused it, and leaves no process") {
  const Exercise asked = exercise_called("waves_due");
  const std::vector<std::pair<const char*, const char*>> accidents = {
      {"for (;;) {}", "crash.endless_loop"},
      {"sleep(1000);", "crash.endless_loop"},
      {"*static_cast<volatile int*>(nullptr) = 1;", "crash.bad_memory"},
      {"return waves_due(waves, now);", "crash.bad_memory"},
      {"int small[2] = {}; small[now] = 1;", "crash.index.array"},
      {"return {waves[1].gap};", "crash.index"},
      {"return {waves.at(1).gap};", "crash.index"},
      {"std::exit(0);", "crash.exit"},
      {"for (;;) new char[1 << 20];", "crash.memory"},
      {"for (;;) std::printf(\"again and again and again\\n\");", "crash.endless_output"},
      {"throw 1;", "crash.exception"},
      {"std::abort();", "crash.stopped"}};
  for (const auto& accident : accidents) {
    CAPTURE(accident.first);
    const Result result =
        judged(asked, with_body(asked,
                                fmt::format("if (now == 105) {{ {} }}\n{}", accident.first,
                                            exercise::solution_body(asked)),
                                "extern \"C\" unsigned sleep(unsigned);\n"));
    CHECK(result.kind == Result::Kind::fault);
    CHECK(result.message.key == accident.second);
    REQUIRE(result.example.has_value());
    CHECK(result.example->inputs == sim::Numbers{105, 60, 40, 3, 1});
    CHECK(result.printed.text.size() <= 2000);
    CHECK(result.printed.text.find("Assertion") == std::string::npos);
    CHECK(no_child_is_left());
  }
}

TEST_CASE("code that ends the program as it loads does not pass") {
  const app::CommandResult result = checked_bytes(
      std::string("extern \"C\" void exit(int);\nint early = (exit(0), 0);\n") + right_phase);
  CHECK(result.status == 1);
  CHECK(nlohmann::json::parse(result.out).at("error").at("kind") == "exit");
}

TEST_CASE("printing on every call is shown, cut short, and leaves the verdict alone") {
  const std::string chatty = R"(#include <iostream>
int boss_phase(int life, int full_life) {
  int typed = 0;
  std::cin >> typed;
  std::cout << "life " << life << " %s\x1b[2J\xff" << std::endl;
  std::cerr << std::string(500, '.') << "\n";
  return 1 + (full_life - life) * 3 / full_life;
})";
  const app::CommandResult result = checked_bytes(chatty);
  CHECK(result.status == 0);
  const auto json = nlohmann::json::parse(result.out);
  CHECK(json.at("output").get<std::string>().starts_with("life 1 %s?[2J?\n....."));
  CHECK(json.at("output_cut_short") == true);
}

TEST_CASE("a wrong value has the same JSON as from the box, and what it printed for that input") {
  const app::CommandResult result = checked_bytes(
      "#include <cstdio>\nint boss_phase(int life, int) { std::printf(\"%d\", life); return 2; }");
  CHECK(result.status == 1);
  auto json = nlohmann::json::parse(result.out);
  CHECK(json.at("output") == json.at("counterexample").at("inputs").at("life").dump());
  json.erase("output");
  json.erase("output_cut_short");
  CHECK(json ==
        nlohmann::json::parse(app::run_command(catalog(), {"--lang", "en", "check", "boss_phase",
                                                           "--expr", "2", "--json"})
                                  .out));
}

TEST_CASE("the first compiler error is at its line, with a plain explanation") {
  const Exercise asked = exercise_called("ease_in_out");
  const std::vector<std::pair<const char*, const char*>> slips = {
      {"double a = u return a;", "compile.semicolon"},
      {"return u * uu;", "compile.unknown_name"},
      {"return min(u, 1.0);", "compile.needs_std"},
      {"return std::min(u, 1);", "compile.mixed_types"},
      {"return (u * u;", "compile.brackets"},
      {"return u * ;", "compile.incomplete"},
      {"return 2u(3 - u);", "compile.missing_times"},
      {"double u = 1; return u;", "compile.twice"},
      {"/* 全角　は平気 */ return\u3000u;", "compile.wide_space"},
      {"return u；", "compile.lookalike"}};
  for (const auto& slip : slips) {
    CAPTURE(slip.first);
    const std::string text = with_body(asked, slip.first);
    const Result result = judged(asked, text);
    REQUIRE(result.error.has_value());
    CAPTURE(result.error->said);
    CHECK(result.message.key == slip.second);
    CHECK(split_lines(text).at(static_cast<std::size_t>(result.error->line - 1)) == slip.first);
  }
  CHECK(judged(asked, "double ease_in_out(double u) { if (u > 0) return u; }").message.key ==
        "compile.no_return");
  CHECK(judged(asked, "double ease_in_out(double u) { return u;").message.key ==
        "compile.unclosed_brace");
  CHECK(judged(asked, "double ease(double u) { return u; }").message.key == "compile.signature");
  CHECK(judged(asked, "#include <cmth>").message.key == "compile.no_header");
  CHECK(judged(asked, with_body(asked, "return 時間;")).message.details.at(0) == "時間");
  CHECK(judged(asked, "double ease_in_out(double u) {\n  double a = u  // note\n\n  return a;\n}")
            .error.value()
            .line == 2);
  const Result undefined =
      judged(asked, "double help(double); double ease_in_out(double u) { return help(u); }");
  CHECK(undefined.message.details == std::vector<std::string>{"help(double)"});
}

TEST_CASE("a file passes however it was saved") {
  const std::string plain = right_phase;
  std::string crlf;
  std::string utf16 = "\xFF\xFE";
  for (const char letter : plain) {
    crlf += letter == '\n' ? "\r\n" : std::string(1, letter);
    utf16 += {letter, '\0'};
  }
  // The Shift-JIS comment, 表, ends in a backslash.
  for (const std::string& bytes : {crlf, "\xEF\xBB\xBF" + plain, utf16, "// \x95\x5C\n" + plain,
                                   "// caf\xE9\n" + plain, plain + "int main() { for (;;) {} }",
                                   "int error = 0, count = error++;\n" + plain + "// no newline"}) {
    const app::CommandResult result = checked_bytes(bytes, {});
    CAPTURE(bytes, result.out, result.error);
    CHECK(result.status == 0);
  }
  CHECK(checked_bytes("int\x81\x40" + plain.substr(3), {}).out.find("full-width space") !=
        std::string::npos);
  CHECK(checked_bytes(std::string(exercise::max_source_bytes + 1, ' ')).status == 2);
  CHECK(checked_bytes(std::string("PK\3\4\0\0", 6)).status == 2);
}

TEST_CASE("a CXX that names no compiler, or a broken one, is reported") {
  for (const char* compiler : {"no-such-compiler", "false"}) {
    const testing::WithVariable chosen("CXX", compiler);
    const app::CommandResult result = checked_bytes(right_phase);
    CHECK(result.status == 3);
    CHECK(result.error.find(compiler) != std::string::npos);
  }
}

TEST_CASE("exercises overwrites nothing, and starting again keeps every earlier try") {
  const testing::ScratchFolder data;
  const testing::WithVariable own_data("SHMUPLAB_DATA_DIR", data.path());
  const testing::ScratchFolder folder;
  const std::filesystem::path mine = folder / "02_zigzag_y.cpp";
  const auto run = [&](std::vector<std::string> more) {
    more.insert(more.begin(), {"--lang", "en", "exercises", folder.path()});
    return app::run_command(catalog(), more).status;
  };
  testing::put_bytes(mine, "first");
  REQUIRE(run({}) == 0);
  CHECK(folder.names().size() == exercise::all_exercises(catalog()).size());
  CHECK(exercise::read_source(mine) == "first");
  REQUIRE(run({"--again", "zigzag_y"}) == 0);
  CHECK(exercise::is_starter(exercise_called("zigzag_y"), exercise::read_source(mine)));
  testing::put_bytes(mine, "second");
  REQUIRE(run({"--again", "zigzag_y"}) == 0);
  CHECK(exercise::read_source(folder / "02_zigzag_y.old1.cpp") == "first");
  CHECK(exercise::read_source(folder / "02_zigzag_y.old2.cpp") == "second");
  CHECK(run({"--again", "zigzag"}) == 2);
  CHECK(app::run_command(catalog(), {"exercises", mine}).status == 2);
}

}  // namespace shmup
