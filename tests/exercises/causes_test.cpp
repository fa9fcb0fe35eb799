// A file or a formula that fails is told the true cause.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "common/app/cli/command_line.h"
#include "common/course/study.h"
#include "common/cpp/library/prelude.h"
#include "common/exercise/causes.h"
#include "common/exercise/source_text.h"
#include "common/export/output.h"
#include "common/export/project.h"
#include "common/text/text.h"
#include "tests/exercises/judging.h"
#include "tests/support/course.h"
#include "tests/support/programs.h"

namespace shmup {
namespace {

using testing::exercise_called;
using testing::judged;
using testing::with_body;

struct Cause {
  const char* above;  // the function
  const char* body;
  Message message;
  const char* below = "";
};

void expect_causes(const std::string& id, const std::vector<Cause>& causes) {
  const exercise::Exercise asked = exercise_called(id);
  for (const Cause& cause : causes) {
    const exercise::Result result =
        judged(asked, with_body(asked, cause.body, std::string(cause.above) + "\n") + cause.below);
    CAPTURE(cause.above, cause.body, result.error.value_or(exercise::Diagnostic()).said);
    CHECK(result.message.key == cause.message.key);
    std::vector<std::string> details = result.message.details;
    details.resize(cause.message.details.size());
    CHECK(details == cause.message.details);
    CHECK(lesson::Translator{lesson::Language::ja}(result.message) != result.message.key);
  }
}

constexpr const char* wave_with_abs =
    "const double height = abs(amplitude) * std::sin(angle_deg * pi / 180);\n"
    "return base_y + height + abs(-0.5) - std::sqrtf(0.25F) + abs(-7) % 7;";

}  // namespace

TEST_CASE("a plain abs keeps fractions and std::sqrtf exists, beside any abs of the file's own") {
  expect_causes(
      "zigzag_y",
      {{"", wave_with_abs, {"write.passed"}},
       {"using namespace std;", wave_with_abs, {"write.passed"}},
       {"double abs(double x) { return x < 0 ? -x : x; }", wave_with_abs, {"write.passed"}},
       {"template <class T> T abs(T x) { return x < 0 ? -x : x; }",
        wave_with_abs,
        {"write.passed"}},
       {"#define abs(x) ((x) < 0 ? -(x) : (x))", wave_with_abs, {"write.passed"}}});
}

TEST_CASE("an exported file with a plain abs computes what it did in the check") {
  const std::string text = with_body(exercise_called("zigzag_y"), wave_with_abs);
  const exporting::Project made =
      exporting::make_project(catalog(), course::find_chapter(catalog(), "zigzag"), {},
                              {{{"zigzag_y", text}}}, lesson::Language::en);
  const testing::ScratchFolder scratch;
  exporting::write_folder(made, scratch / "game");
  testing::put_bytes(scratch / "try.cpp",
                     "#include \"mine/zigzag_y.cpp\"\n"
                     "int main() { std::printf(\"%g\", my_zigzag_y::zigzag_y(100, 2.75, 90)); }\n");
  testing::output_of("c++", split_words("-std=c++20 -Wall -Werror -Igame/src try.cpp -o try"),
                     scratch.path());
  CHECK(testing::output_of(scratch / "try", {}, scratch.path()) == "102.75");
}

TEST_CASE("a name that a file lacks is traced to its cause") {
  expect_causes(
      "zigzag_y",
      {{"", "return PI;", {"name.library", {"PI", "pi"}}},
       {"", "return angle_deg * DEG2RAD;", {"name.library", {"DEG2RAD", "(pi / 180)"}}},
       {"", "return Mathf.Sin(angle_deg);", {"name.library", {"Mathf.Sin", "sin"}}},
       {"", "return glm::radians(angle_deg);", {"name.library", {"glm::radians"}}},
       {"", "return base_y + r * sin(theta);", {"name.symbol", {"r", "amplitude"}}},
       {"", "return sin(theta);", {"name.worked_out", {"theta"}}},
       {"", "return amplitde;", {"problem.misspelt_name", {"amplitde", "amplitude"}}},
       {"", "return wobble(1);", {"compile.unknown_function", {"wobble"}}},
       {"", "return world_width;", {"compile.no_constant", {"world_width", "640"}}},
       {"", "return FLT_EPSILON;", {"compile.needs_header", {"FLT_EPSILON", "cfloat"}}},
       {"", "std::cout << 1;", {"compile.standard_name", {"cout", "iostream"}}},
       {"", "Vector2 v;", {"compile.unknown_type", {"Vector2"}}},
       {"#define max(a, b) a\n#include <random>", "return 0;", {"compile.in_header"}},
       {"", "return mid;", {"compile.unknown_name", {"mid"}}},
       {"",
        "return len(1);",
        {"compile.defined_below", {"len"}},
        "double len(double a) { return a; }"},
       {"", "if (base_y > 0) { double h = 1; }\nreturn h;", {"compile.out_of_scope", {"h"}}}});
}

TEST_CASE("a clash with the standard library, and a header that is not there, are named") {
  expect_causes(
      "zigzag_y",
      {{"using namespace std;\ndouble lerp(double p, double, double) { return p; }",
        "return lerp(base_y, base_y, base_y);",
        {"compile.clash", {"lerp"}}},
       {"using namespace std;\nint count = 0;", "return count;", {"compile.clash", {"count"}}},
       {"double y1 = 0;", "return 0;", {"compile.clash", {"y1"}}},
       {"const double M_PI = 3.14159;", "return 0;", {"compile.clash", {"M_PI"}}},
       {"#include \"DxLib.h\"", "return 0;", {"compile.foreign_header", {"DxLib.h"}}},
       {";\n#include <SDL9/SDL.h>", "return 0;", {"compile.foreign_header", {"SDL9/SDL.h"}}},
       {";\n#include <iostream.h>",
        "return 0;",
        {"compile.no_header", {"iostream.h", "iostream"}}}});
}

TEST_CASE("a slip in a loop's first line or an if's is named") {
  const auto search = [](const char* start, const char* condition = "if (!shots[i].in_use)") {
    return fmt::format("const int n = shots.size();\n{} {{ {} return i; }}\nreturn -1;", start,
                       condition);
  };
  const std::string commas = search("for (int i = 0, i < n, i++)");
  const std::string stray = search("for (int i = 0; i < n; i++)", "if (!shots[i].in_use);");
  const std::string no_call = search("for (int i = 0; i < shots.size; i++)");
  const std::string two_counters = search("for (int i = 0, j = 0; i < n; i++, j++)");
  expect_causes("find_free_slot", {{"", commas.c_str(), {"slip.commas"}},
                                   {"", stray.c_str(), {"slip.semicolon"}},
                                   {"", no_call.c_str(), {"compile.needs_call"}},
                                   {"", two_counters.c_str(), {"write.passed"}}});
  // What such a file does when it is run is undefined.
  CHECK(exercise::find_slip(search("for (int i; i < n; i++)")) ==
        Message{"slip.no_value", {"2", "i"}});
  CHECK_FALSE(exercise::find_slip("for (i = 0; i < n && used[i]; ++i);\nreturn i;"));
}

TEST_CASE("comments, quotes and signs of two characters are not taken for something else") {
  CHECK(exercise::find_slip("for (std::size_t i = 0, i < n, i++) {}") ==
        Message{"slip.commas", {"1"}});
  CHECK(exercise::why_out_of_range("for (int i = 0; i <= game->count; i++) {}", true).key ==
        "crash.index.one_past");
  CHECK(cpp::prelude_for("int absolute;  // abs, std::sqrtf").empty());
  CHECK_FALSE(cpp::prelude_for("#include\"own.h\"").empty());
  CHECK(exercise::leading_includes("/* a */ # include<math.h> // b\nint x;\n#include <map>") ==
        "#include <math.h>\n");
  CHECK_FALSE(exercise::find_lookalike("auto text = R\"x(\"；)x\";  /* ； */"));
}

TEST_CASE("a fixed size is not taken for a <=, nor too much memory for an exit") {
  expect_causes("find_free_slot",
                {{"#define SHOT_MAX 10",
                  "for (int i = 0; i < SHOT_MAX; i++) if (!shots[i].in_use) return i;\nreturn -1;",
                  {"crash.index.fixed_size", {"SHOT_MAX"}}},
                 {"",
                  "for (int i = 0; i <= 9; i++) if (!shots.at(i).in_use) return i;\nreturn -1;",
                  {"crash.index.fixed_size", {"9"}}},
                 {"", "int i = 0;\nwhile (shots[i].in_use) ++i;\nreturn i;", {"crash.index"}},
                 {"double big[100000000];", "return 0;", {"crash.memory.globals"}},
                 {"std::vector<double> big(100000000);", "return 0;", {"crash.memory.globals"}}});

  const auto cache = testing::shared_compiler_cache();
  const testing::ScratchFolder scratch;
  testing::put_bytes(scratch / "big.cpp",
                     "double big[100000000];\nint boss_phase(int, int) { return 1; }");
  const app::CommandResult result =
      app::run_command(catalog(), {"check", "boss_phase", "--json", "--file", scratch / "big.cpp"});
  CHECK(result.status == 1);
  CHECK(nlohmann::json::parse(result.out).at("error").at("kind") == "memory");
}

TEST_CASE(
    "the box translates the lesson's symbols and other libraries' names, and guesses little") {
  const exercise::Exercise asked = exercise_called("zigzag_y");
  progress::Progress progress;
  course::Study study(catalog(), *asked.chapter, asked.step(), progress);
  const std::string arguments = "base_y, amplitude, angle_deg";
  const std::vector<std::pair<const char*, Message>> typed = {
      {"base_y + r * sin(theta)", {"name.symbol", {"r", "amplitude"}}},
      {"sin(θ)", {"name.worked_out", {"θ", arguments}}},
      {"angle_deg * DEG2RAD", {"name.library", {"DEG2RAD", "(pi / 180)"}}},
      {"Math.PI", {"name.library", {"Math.PI", "pi"}}},
      {"sin(radians（angle_deg）)", {"name.library", {"radians", "x * pi / 180"}}},
      {"amplitde", {"problem.misspelt_name", {"amplitde", "amplitude"}}},
      {"width", {"name.not_given", {"width", arguments}}},
      {"wobble(1)", {"problem.unknown_function", {"wobble"}}}};
  for (const auto& slip : typed) {
    CAPTURE(slip.first);
    study.type(slip.first);
    CHECK(study.attempt().problem.value().message == slip.second);
  }
}

TEST_CASE("every symbol that stands for one of a formula's arguments is translated") {
  int symbols = 0;
  for (const exercise::Exercise& asked : exercise::all_exercises(catalog())) {
    for (const cpp::Argument& argument : asked.signature.arguments) {
      const std::string symbol = asked.chapter->symbol(argument.name);
      if (symbol.find(' ') != std::string::npos) continue;
      // Some, such as x₀, the box reads as they are.
      if (!course::judge(*asked.formula, symbol).problem) continue;
      const app::CommandResult result =
          app::run_command(catalog(), {"--lang", "en", "check", asked.id, "--expr", symbol});
      CAPTURE(asked.id, symbol, result.out);
      CHECK(result.out.find("Write " + argument.name + ".") != std::string::npos);
      ++symbols;
    }
  }
  CHECK(symbols >= 10);
}

}  // namespace shmup
