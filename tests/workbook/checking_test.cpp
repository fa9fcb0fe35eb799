// `check-lesson`, and what may be wrong with a lesson's files.
#include <fmt/core.h>

#include "common/math/random.h"
#include "tests/workbook/lessons.h"

namespace shmup {
namespace {

using testing::LessonOnDisk;

int line_holding(const std::string& text, const std::string& part) {
  const std::string before = text.substr(0, text.find(part));
  return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
}

std::string lesson_with_every_task() {
  return LessonOnDisk().markdown + testing::bug_and_prediction + testing::worksheet_step;
}

TEST_CASE("the guide prints its sample's files whole, and they pass") {
  const LessonOnDisk lesson;
  const std::string guide = testing::bytes_of(SHMUP_ROOT "/docs/writing-a-lesson.md");
  CHECK(guide.find(lesson.markdown) != std::string::npos);
  CHECK(guide.find(lesson.program) != std::string::npos);
  CHECK(lesson.check().out == "Speed: all 2 steps are whole, and every solution works.\n");
  testing::put_bytes(lesson.path, lesson_with_every_task());
  CHECK(lesson.check().status == 0);
}

TEST_CASE("each mistake in a lesson is named at its line") {
  struct Slip {
    const char* right;
    const char* wrong;  // the fault is on its first line, unless `at` says where
    const char* said;
    const char* at = nullptr;
  };
  const Slip slip = GENERATE(values<Slip>({
      {"formula: distance_flown", "fromula: distance_flown", "\"fromula\" is not known"},
      {"formula: distance_flown", "formula: distance_flwn", "no function distance_flwn"},
      {"formula: distance_flown", "formula: update", "must work from its own arguments"},
      {"formula: distance_flown", "just a note", "\"key: value\""},
      {"program: ball.cpp", "program: bal.cpp", "bal.cpp was not found"},
      {"program: ball.cpp", "program: ../ball.cpp", "own folder"},
      {"step: write", "step: distance ", "used twice"},
      {"step: distance\n", "", "\"step:\"", "## Speed times"},
      {"formula: distance_flown\n-->", "formula: distance_flown", "not closed", "<!--"},
      {"goal: speed * 60 == 300", "goal: sped * 60 == 300", "\"sped\" is not known"},
      {"goal: speed * 60 == 300", "goal: speed * == 300", ""},
      {"goal: speed * 60 == 300", "goal: speed == 2", "done before"},
      {"goal: speed * 60 == 300", "gaol: speed == 5", "needs one of", "### Try it"},
      {"solution: speed=5", "solution: speed=4", "does not reach"},
      {"solution: speed=5", "solution: speed=50", "10"},
      {"solution: speed=5", "solution: speed=5 until:999999999", "7200"},
      {"ranges: speed 0 10, ticks 0 120", "ranges: speed 0 10", "value of ticks"},
      {"`return speed * ticks;`", "`return speed + ticks;`", "does not pass", "### Write"},
      {"set: speed=3", "set: sped=3", "sped"},
      {"answer: 120", "answer: 121", "\"121\" is not known"},
      {"- 60\n", "", "Each choice", "### Predict"},
      {"check: x == 120", "check: x == 60", "not true on tick 30"},
      {"right: speed * ticks", "right: speed / ticks", "exactly once"},
      {"wrong: speed + ticks", "wrong: ticks * speed", "changes nothing", "### Add instead"},
      {"choices: 60 120", "choices: 120 120", "used twice"},
      {"set: speed=3", "demo: speed=3", "only holds keys"},
      {"## Speed times time", "##\u3000Speed times time", "no heading", "step: distance"},
      {"scene: zigzag", "scene: zagzig", "zagzig"},
      {"formula: zigzag_y", "formula: circles_hit", "\"circles_hit\" is not known"},
      {"formula: zigzag_y", "code: nothing_here", "\"nothing_here\" is not known"},
      {"formula: zigzag_y", "runs: turn = 1", "not known"},
      {"set: amplitude=30", "set: amplitude=3000", "200"},
      {"goal: amplitude == 150", "goal: amplitud == 150", "\"amplitud\" is not known"},
      {"solution: amplitude=150", "solution: amplitude=140", "does not reach"},
      {"gets.\n", "gets.\n<!-- colour: mauve = speed -->\n", "\"mauve\"", "<!-- colour"},
  }));
  CAPTURE(slip.wrong);
  const LessonOnDisk lesson;
  const std::string text = testing::replaced(lesson_with_every_task(), slip.right, slip.wrong);
  testing::put_bytes(lesson.path, text);
  const app::CommandResult result = lesson.check();
  CAPTURE(result.out);
  CHECK(result.status == 1);
  const int line = line_holding(text, slip.at != nullptr ? slip.at : slip.wrong);
  const std::size_t found = result.out.find(fmt::format("{}:{}: ", lesson.path, line));
  REQUIRE(found != std::string::npos);
  CHECK(result.out.find(slip.said, found) != std::string::npos);
}

TEST_CASE("a program's mistake or fault is named at the program's line") {
  const LessonOnDisk lesson;
  const std::string line = fmt::format("ball.cpp:{}: ", line_holding(lesson.program, "watch("));
  for (const char* wrong : {"wach(\"x\", x);", "x = 1 / (tick() - 9);", "while (true) x += 1;"}) {
    testing::put_bytes(lesson.folder / "ball.cpp",
                       testing::replaced(lesson.program, "watch(\"x\", x);", wrong));
    CAPTURE(wrong, lesson.check().out);
    CHECK(lesson.check().status == 1);
    CHECK(lesson.check().out.find(line) != std::string::npos);
  }
}

TEST_CASE("notes, small headings, pasted spaces and a brace in a comment are no faults") {
  const LessonOnDisk lesson;
  lesson.change("## Your own formula", "<!-- ask the class first -->\n\n##\u00A0Your own formula");
  lesson.change("The ball has lost", "#### Note\n\nThe ball has lost");
  lesson.change("goal: speed * 60 == 300", "goal: speed == 5 && tick % 60 == 0");
  testing::put_bytes(lesson.folder / "ball.cpp", testing::replaced(lesson.program, "int ticks) {",
                                                                   "int ticks)  // in {px}\n{"));
  CHECK(lesson.check().out == LessonOnDisk().check().out);
}

TEST_CASE("a formula may use a struct whose name is on the next line") {
  const LessonOnDisk lesson;
  const std::string program =
      testing::replaced(lesson.program, "speed * ticks;", "Trip{speed * ticks}.length;");
  testing::put_bytes(lesson.folder / "ball.cpp",
                     testing::replaced(program, "double distance_flown",
                                       "struct\nTrip { double length; };\ndouble distance_flown"));
  CHECK(lesson.check().out == LessonOnDisk().check().out);
}

TEST_CASE("a program that is too slow, and a flood of faults, are cut short") {
  const LessonOnDisk lesson;
  testing::put_bytes(
      lesson.folder / "ball.cpp",
      testing::replaced(lesson.program, "watch(", "for (int i = 0; i < 9000000; ++i) {}\nwatch("));
  lesson.change("## Your own formula", "<!-- generated -->");
  CHECK(lesson.check().out.find("does too much") != std::string::npos);
  std::string keys;
  for (int key = 0; key < 5000; ++key) keys += fmt::format("key{}: 1\n", key);
  lesson.change("step: distance\n", "step: distance\n" + keys);
  CHECK(split_lines(trim(lesson.check().out)).size() == 100);
}

TEST_CASE("a translation is used where it matches, and named where it does not") {
  const LessonOnDisk lesson;
  const std::string japanese =
      "# 速さ\n\n進む距離。\n<!-- words: x => 横 -->\n\n## かけ算\n<!-- step: distance "
      "-->\n\n本文\n\n### 課題\n\n1. 一\n2. 二\n";
  testing::put_bytes(lesson.folder / "speed.ja.md", japanese);
  const auto chapter = workbook::chapter_named(catalog(), lesson.folder / "speed.ja.md");
  CHECK(chapter->lesson().title == "Speed");
  CHECK(chapter->workbook->wording(lesson::Language::ja)
            .translated(R"(watch("x", 1); f("x "); // x)") == R"(watch("x", 1); f("横 "); // 横)");
  CHECK(chapter->lesson(lesson::Language::ja).steps[0].title == "かけ算");
  CHECK(chapter->lesson(lesson::Language::ja).steps[1].untranslated);
  CHECK(lesson.check().status == 1);
  CHECK(lesson.check().out.find(
            fmt::format(":{}: speed.ja.md lacks", line_holding(lesson.markdown, "## Your own"))) !=
        std::string::npos);
}

TEST_CASE("a lesson reads the same however it was saved, and one past the limit is refused") {
  const LessonOnDisk lesson;
  const std::string passed = lesson.check().out;
  std::string windows = "\xEF\xBB\xBF" + lesson.markdown;
  replace_all(windows, "\n", "\r\n");
  testing::put_bytes(lesson.path, windows);
  CHECK(lesson.check().out == passed);
  testing::put_bytes(lesson.path, lesson.markdown + std::string(workbook::max_lesson_bytes, ' '));
  CHECK(lesson.check().status == 2);
  CHECK(lesson.check().error.find("256 KB") != std::string::npos);
  std::filesystem::remove(lesson.path);
  CHECK(lesson.check().status == 2);
}

TEST_CASE("a lesson with any line lost, doubled or garbled is judged without a crash") {
  const LessonOnDisk lesson;
  const std::string whole = lesson_with_every_task();
  Random random;
  for (int round = 0; round < 120; ++round) {
    const std::vector<std::string_view> views = split_lines(whole);
    std::vector<std::string> lines(views.begin(), views.end());
    const auto any = [&](std::size_t count) {
      return static_cast<std::size_t>(random.whole(0, static_cast<int>(count) - 1));
    };
    std::string& line = lines[any(lines.size())];
    const std::string other = lines[any(lines.size())];
    line = round % 3 == 0   ? ""
           : round % 3 == 1 ? other
                            : line.substr(0, any(line.size() + 1)) + "{0}%s<b>";
    testing::put_bytes(lesson.path, join(lines, "\n"));
    CAPTURE(round, line);
    CHECK(lesson.check().status <= 1);
  }
}

TEST_CASE("the commands take Part III, and a lesson's file") {
  const LessonOnDisk lesson;
  const auto run = [](std::vector<std::string> words) {
    words.insert(words.end(), {"--lang", "en"});
    return app::run_command(catalog(), words);
  };
  CHECK(run({"list"}).out.find("17  your_boss") != std::string::npos);
  CHECK(run({"trace", lesson.path, "--ticks", "2", "--set", "speed=4"}).out ==
        "tick,x\n0,\n1,4\n2,8\n");
  CHECK(run({"trace", "15", "--ticks", "2"}).status == 0);
  CHECK(run({"open", lesson.path, "--step", "3"}).status == 2);
  CHECK(run({"open", lesson.path, "--bug", "none"}).status == 2);
  const std::string game = SHMUP_ROOT "/chapters/14_first_game/game_";
  CHECK(run({"check-lesson", "14", "--step", "2", "--file", game + "2.cpp"}).status == 0);
  const app::CommandResult unmoved =
      run({"check-lesson", "14", "--step", "2", "--file", game + "1.cpp"});
  CHECK(unmoved.status == 1);
  CHECK(unmoved.out.find("Seen: nothing moves") != std::string::npos);
}

}  // namespace
}  // namespace shmup
