// Every exercise can be done in the app's own C++, with no compiler.
#include <nlohmann/json.hpp>

#include "common/app/cli/command_line.h"
#include "common/course/study.h"
#include "common/cpp/compile.h"
#include "common/embedded/files.h"
#include "common/platform/files/test_support.h"
#include "tests/support/course.h"
#include "tests/support/exercises.h"

namespace shmup {
namespace {

struct Answered {
  int status = 0;
  nlohmann::json json;
};

Answered answer_to(std::vector<std::string> words) {
  words.insert(words.end(), {"--json", "--lang", "en"});
  const app::CommandResult result = app::run_command(catalog(), words);
  return {result.status,
          result.out.empty() ? nlohmann::json(result.error) : nlohmann::json::parse(result.out)};
}

Answered answer_for_file(std::vector<std::string> words, const std::string& bytes) {
  const testing::WithVariable no_programs("PATH", "");
  const testing::WithVariable unchosen("CXX", "");
  const testing::ScratchFolder folder;
  testing::put_bytes(folder / "mine.txt", bytes);
  words.push_back(folder / "mine.txt");
  return answer_to(words);
}

const std::string first_free =
    "for (int i = 0; i < shots.size(); i++) if (!shots[i].in_use) return i; return -1;";

}  // namespace

TEST_CASE("each exercise passes as lines or as a whole file, and its starter does not") {
  const std::vector<exercise::Exercise> all = exercise::all_exercises(catalog());
  REQUIRE(all.size() == 21);
  for (const exercise::Exercise& asked : all) {
    CAPTURE(asked.id);
    const std::string whole = exercise::solution_text(asked, lesson::Language::ja);
    CHECK(answer_to({"check", asked.id, "--expr", exercise::solution_body(asked)}).status == 0);
    CHECK(answer_to({"check", asked.id, "--expr", whole}).status == 0);
    const Answered file = answer_for_file({"check", asked.id, "--file"}, whole);
    CHECK(file.status == 0);
    CHECK(file.json.value("note", "").find("the app's own C++") != std::string::npos);
    const std::string starter = exercise::starter_text(asked, lesson::Language::en);
    CHECK(answer_to({"check", asked.id, "--expr", starter}).json.contains("counterexample"));
  }
}

TEST_CASE("a typed loop that goes wrong is told why, with what it printed") {
  const auto hint_for = [](const std::string& typed) {
    return answer_to({"check", "find_free_slot", "--expr", typed}).json.value("hint", "");
  };
  CHECK(
      hint_for("for (int i = 0; i <= shots.size(); i++) if (!shots[i].in_use) return i; return -1;")
          .starts_with("The index is"));
  CHECK(hint_for("int i = 0; while (i < 9) {} return i;").find("i = 0") != std::string::npos);
  CHECK(hint_for("int next = 0;\nint find_free_slot(const std::vector<Shot>& shots) {\n"
                 "  for (; next < shots.size(); next++) if (!shots[next].in_use) return next;\n  "
                 "return -1;\n}")
            .find("keeps its value") != std::string::npos);
  CHECK(answer_to({"check", "find_free_slot", "--expr", "printf(\"here\"); return 99;"})
            .json.at("output") == "here");
  CHECK(answer_to({"check", "find_free_slot", "--expr", "return shot;"})
            .json.at("error")
            .at("offset") == 7);
}

TEST_CASE("a typed loop may point at, or declare again, what its exercise gives") {
  const auto status_of = [](const std::string& id, const std::string& above) {
    const std::string body = exercise::solution_body(exercise::find_exercise(catalog(), id));
    return answer_to({"check", id, "--expr", above + "\n" + body}).status;
  };
  CHECK(status_of("find_free_slot", "const Shot* first = shots.data();") == 0);
  CHECK(status_of("find_free_slot", "const Shot spare{}; const Shot& same = spare;") == 0);
  CHECK(status_of("test_all_pairs", "bool overlap(const Enemy& a, const Bullet& b);") == 0);
  const std::string with_semicolons =
      "int one() { return 1; };\nint two() { return 2; };;\n"
      "int find_free_slot(const std::vector<Shot>& shots) {" +
      first_free + "};";
  CHECK(answer_to({"check", "find_free_slot", "--expr", with_semicolons}).status == 0);
}

TEST_CASE("a typed answer's mistake names what is wrong") {
  const auto error_in = [](const std::string& id, const std::string& typed) {
    return answer_to({"check", id, "--expr", typed}).json.at("error").value("message", "");
  };
  CHECK(error_in("find_free_slot", "int find_free_slot(vector<Shot>& shots) { return 0; }")
            .starts_with("shots is const"));
  CHECK(error_in("zigzag_y", "double twice() { return 2 * amplitude; }\nreturn twice();")
            .find("pass the value in") != std::string::npos);
  CHECK(error_in("make_ring", "double turn = DEG2RAD; return {};").find("pi / 180") !=
        std::string::npos);
}

TEST_CASE("a ring too long to keep is not given a false size") {
  const auto shown = [](const std::string& size) {
    return answer_to({"check", "make_ring", "--expr", "return vector<Bullet>(" + size + ");"})
        .json.dump();
  };
  CHECK(shown("700").find("bullets.size() = 700") != std::string::npos);
  CHECK(shown("3000").find("bullets.size() >= 1024") != std::string::npos);
}

TEST_CASE(
    "a formula that would stall a frame fails, and one that keeps state must be right twice") {
  const auto verdict_on = [](const std::string& typed) {
    return course::judge(*course::chapter_with_challenge(catalog(), "zigzag_y").formula("zigzag_y"),
                         typed)
        .verdict.hint.key;
  };
  const std::string right = "base_y + amplitude * sin(angle_deg * pi / 180)";
  CHECK(verdict_on("while (true) {} return " + right) == "fault.endless_loop");
  CHECK(verdict_on("for (int i = 0; i < 100000; i++) {} return " + right) ==
        "fault.endless_loop.slow");
  CHECK(verdict_on("int calls = 0;\nint count() { return calls++; }\nreturn count() + " + right) ==
        "hint.keeps_state");
}

TEST_CASE("with no compiler, a file's mistakes have their line") {
  const auto error_in = [](const std::string& body) {
    const std::string file = "int boss_phase(int life, int full_life) {\n" + body + "\n}\n";
    const nlohmann::json error =
        answer_for_file({"check", "boss_phase", "--file"}, file).json.at("error");
    return error.at("kind").get<std::string>() + " " + error.at("line").dump();
  };
  CHECK(error_in("return 1") == "compile 2");
  CHECK(error_in("int a[2] = {};\nreturn a[2];") == "index 3");
  CHECK(error_in("return *new int;") == "unsupported 2");
  CHECK(answer_for_file({"check", "boss_phase", "--file"}, "int other() { return 1; }")
            .json.dump()
            .find("int boss_phase(") != std::string::npos);
}

TEST_CASE("interpret gives a program's result, or where it stopped") {
  const auto run = [](const std::string& bytes) { return answer_for_file({"interpret"}, bytes); };
  const Answered fine =
      run("\xEF\xBB\xBF#include <cstdio>\r\nint main() { puts(\"当\"); return 3; }\r\n");
  CHECK(fine.status == 0);
  CHECK(fine.json == nlohmann::json{{"returned", 3}, {"output", "当\n"}});
  const Answered stopped = run("int main() {\n  int 数[2] = {}; return 数[2];\n}");
  CHECK(stopped.status == 1);
  CHECK(stopped.json.at("error").at("kind") == "index");
  CHECK(stopped.json.at("error").at("line") == 2);
  CHECK(stopped.json.at("error").at("column") == 25);
  CHECK(run("").json.at("error").at("kind") == "compile");
  CHECK(run(std::string(cpp::max_source_bytes + 1, ' ')).status == 2);
  CHECK(run("int main() " + std::string(999, '{') + std::string(999, '}')).status == 2);
}

TEST_CASE("a typed loop runs in its scene and in the game, under its own switch") {
  progress::Progress progress;
  const exercise::Exercise asked = exercise::find_exercise(catalog(), "find_free_slot");
  course::Study study(catalog(), *asked.chapter, asked.step(), progress);
  study.write_loop(true);
  const auto runs_in_the_game = [&] {
    return course::Study(catalog(), course::find_chapter(catalog(), "game"), 0, progress)
        .runs_mine(asked.id);
  };
  study.type("return -1;");
  CHECK(study.runs_mine(asked.id));
  CHECK_FALSE(runs_in_the_game());
  study.type(first_free);
  CHECK(study.loop_attempt().passed);
  CHECK(runs_in_the_game());
  study.type(first_free + " (");
  CHECK(study.own_file(asked.id)->passed);
  study.type(first_free);
  study.use_own(asked.id, false);
  CHECK_FALSE(study.runs_mine(asked.id));
  CHECK_FALSE(runs_in_the_game());
}

TEST_CASE("the loop's box knows the listing's no_slot, and lets an answer make its own") {
  const exercise::Exercise asked = exercise::find_exercise(catalog(), "find_free_slot");
  const std::string body =
      "for (int i = 0; i < shots.size(); i++) if (!shots[i].in_use) return i; return no_slot;";
  for (const std::string& text :
       {body, "const int no_slot = -1;\n" + body,
        "constexpr int no_slot = -1;\nint find_free_slot(const std::vector<Shot>& shots) {" + body +
            "}"}) {
    CAPTURE(text);
    CHECK(course::judge(*asked.chapter, *asked.loop, text).passed);
  }
}

TEST_CASE("a loop that uses its task's list without making it is told the line to add") {
  const exercise::Exercise asked = exercise::find_exercise(catalog(), "waves_due");
  CHECK(course::judge(*asked.chapter, *asked.loop, "rows.push_back(0); return rows;").verdict ==
        Message{"problem.make_the_list", {"rows", "std::vector<int> rows;"}});
}

TEST_CASE("the browser's advice names the step of each loop") {
  for (const auto& chapter : catalog()) {
    for (const course::Loop& loop : chapter->loops) {
      const std::size_t step = exercise::find_exercise(catalog(), loop.id).step();
      const std::string number = std::to_string(chapter->number) + "." + std::to_string(step + 1);
      for (const char* path :
           {"assets/strings/en/exercises.json", "assets/strings/ja/exercises.json"})
        CHECK(testing::bytes_of(std::string(SHMUP_ROOT "/") + path).find(number) !=
              std::string::npos);
    }
  }
}

TEST_CASE("opening a loop's box takes the scene back from a file") {
  progress::Progress progress;
  const exercise::Exercise asked = exercise::find_exercise(catalog(), "find_free_slot");
  course::Study study(catalog(), *asked.chapter, asked.step(), progress);
  study.write_loop(true);
  study.type(first_free);
  study.write_loop(false);
  const auto typed = study.running_files().at(asked.id);
  const auto file =
      course::runnable(course::judge(*asked.chapter, *asked.loop, "return 0;").code.value(),
                       course::checked_reference(*asked.chapter, *asked.loop));
  study.take_files({{asked.id, {file, false}}});
  CHECK(study.running_files().at(asked.id) == file);
  study.write_loop(true);
  CHECK(study.running_files().at(asked.id) == typed);
}

TEST_CASE("a step's formula and its loop are typed apart") {
  progress::Progress progress;
  const exercise::Exercise asked = exercise::find_exercise(catalog(), "make_ring");
  course::Study study(catalog(), *asked.chapter, asked.step(), progress);
  study.write_loop(true);
  study.type("return {};");
  study.show_counterexample();
  CHECK(study.showing_counterexample());
  study.write_loop(false);
  CHECK(study.typed().empty());
  CHECK_FALSE(study.showing_counterexample());
  CHECK(progress.formulas.at("make_ring").text == "return {};");
}

TEST_CASE("the taught files compile in the machine, all together") {
  std::string source;
  for (const embedded::File& file : embedded::content_files()) {
    if (file.path.find("/logic") != std::string_view::npos && file.path.ends_with(".cpp"))
      source.append("#include \"").append(file.path).append("\"\n");
  }
  const cpp::Compilation compiled = cpp::compile(source, {{}, embedded::find});
  const cpp::Problem problem = compiled.problem.value_or(cpp::Problem());
  CAPTURE(problem.path, problem.offset, problem.message.key, problem.message.details);
  REQUIRE(compiled.program != nullptr);
  CHECK(compiled.program->routines.size() > 300);
}

}  // namespace shmup
