// Chapters 14 to 17: their known values, their one growing game, and their Build its.
#include "common/cpp/scan/lexer.h"
#include "common/workbook/check/playing.h"
#include "common/workbook/program/program_text.h"
#include "tests/studio/games.h"
#include "tests/workbook/lessons.h"

namespace shmup {
namespace {

const std::string& program_of(const char* chapter, const char* name) {
  return workbook::chapter_named(catalog(), chapter)->workbook->programs().at(name);
}

// Worked out by the lesson's own functions, in the machine.
double value_in(const char* chapter, const char* name, const std::string& expression) {
  std::string source = program_of(chapter, name);
  replace_all(source, "void update()", "void lessons_update()");
  return testing::Playing(source + "void update() { watch(\"v\", " + expression + "); }", 1)
      .watched();
}

course::Catalog part_three() {
  course::Catalog chapters = workbook::whole_course(catalog());
  chapters.erase(chapters.begin(), chapters.begin() + std::ssize(catalog()));
  return chapters;
}

TEST_CASE("Part III's known values") {
  CHECK(split_lines(trim(program_of("first_game", "game_end.cpp"))).size() <= 60);
  CHECK(value_in("forces", "fall.cpp", "fallen(0.5, 10)") == 27.5);
  CHECK(value_in("forces", "drag.cpp", "share_left(0.9, 10)") == Approx(0.349).margin(0.0005));
  CHECK(value_in("forces", "curl.cpp", "curl_radius(3, 2)") == Approx(86).margin(0.1));
  CHECK(value_in("lasers", "nearest.cpp", "laser_gap(5, 3, 10)") == 3);
  CHECK(value_in("lasers", "nearest.cpp", "laser_gap(14, 3, 10)") == 5);
  CHECK(value_in("lasers", "beam.cpp", "distance({3, 4}, nearest({3, 4}, {0, 0}, {0, 0}))") == 5);
  CHECK(value_in("lasers", "bounce.cpp", "bounced(3, 0, -4, 2)") == 3);
  CHECK(value_in("lasers", "bounce.cpp", "bounced(4, -1, -4, 2)") == -4);
  CHECK(value_in("lasers", "turn.cpp", "turned_x(10, 0, 90)") == Approx(0).margin(1e-9));
  CHECK(value_in("lasers", "turn.cpp", "turned_y(10, 0, 90)") == Approx(10));
  CHECK(value_in("your_boss", "pitch.cpp", "pitch_hz(200, 1)") == 400);
}

TEST_CASE("one game grows through Part III, and each chapter has a step with no right answer") {
  std::string game;
  std::vector<int> numbers;
  for (const auto& chapter : part_three()) {
    CAPTURE(chapter->id);
    numbers.push_back(chapter->number);
    const auto& programs = chapter->workbook->programs();
    if (!game.empty()) CHECK(programs.at("game_0.cpp") == game);
    game = programs.at("game_end.cpp");
    CHECK(chapter->workbook->wording(lesson::Language::en).game_name() == "My shooter");
    CHECK(chapter->lesson().steps.back().tasks.at(0).kind == lesson::Task::Kind::make);
  }
  CHECK(numbers == std::vector{14, 15, 16, 17});
}

TEST_CASE("a Japanese reader gets Japanese comments, and the same code") {
  for (const auto& chapter : part_three()) {
    const workbook::Wording& japanese = chapter->workbook->wording(lesson::Language::ja);
    for (const auto& named : chapter->workbook->programs()) {
      CAPTURE(chapter->id, named.first);
      const std::string translated = japanese.translated(named.second);
      CHECK(japanese.as_written(translated) == named.second);
      for (const cpp::Token& token : cpp::scan(translated)) {
        if (token.kind != cpp::Token::Kind::comment || token.text.starts_with("// slider"))
          continue;
        CAPTURE(std::string(token.text));
        CHECK(count_characters(token.text) < token.text.size());
      }
    }
  }
}

TEST_CASE("each Build it passes three designs or more, and fails three near misses") {
  std::size_t tasks = 0;
  for (const auto& chapter : part_three()) {
    for (const lesson::Step& step : chapter->lesson().steps) {
      for (const lesson::Task& task : step.tasks) {
        if (task.kind != lesson::Task::Kind::build) continue;
        ++tasks;
        std::map<bool, int> counts;
        const auto folder =
            std::filesystem::path(SHMUP_ROOT "/tests/lessons") / chapter->id / step.id;
        for (const auto& design : std::filesystem::directory_iterator(folder)) {
          const bool should_pass = design.path().filename().string().starts_with("pass_");
          const workbook::TrialResult result =
              workbook::try_program(task, {"", testing::bytes_of(design)}, catalog());
          std::string said;
          for (const course::Remark& remark :
               workbook::remarks_on(result, task, {lesson::Language::ja}))
            said += lesson::plain_text(remark.text) + "\n";
          CAPTURE(design.path(), said);
          CHECK_FALSE(result.fault);
          CHECK(result.passed() == should_pass);
          CHECK(said.find("見えたもの") != std::string::npos);
          ++counts[should_pass];
        }
        CAPTURE(folder);
        CHECK(std::min(counts[true], counts[false]) >= 3);
      }
    }
  }
  CHECK(tasks >= 12);
}

TEST_CASE("every fact has its sentence, and its row in the reference") {
  const std::string reference = testing::bytes_of(SHMUP_ROOT "/docs/lesson-files.md");
  for (const bool of_a_thing : {true, false}) {
    for (const std::string& name : workbook::names_of_facts(of_a_thing)) {
      CAPTURE(name);
      CHECK(lesson::Translator().has("seen." + name));
      CHECK(reference.find("`" + name + "`") != std::string::npos);
    }
  }
}

TEST_CASE("the short route is about 25 steps in course order, and ends in chapter 14") {
  const course::Catalog course = workbook::whole_course(catalog());
  progress::Progress progress;
  const course::StepAt first = {course.front().get(), 0};
  course::follow_short_route(progress, true);
  std::vector<std::string> keys;
  course::StepAt at = first;
  while (at.chapter->number < 14) {
    keys.push_back(course::step_key(*at.chapter, at.step));
    const course::Way way = course::way_from(at, progress, course);
    CHECK(way.place_on_route == keys.size());
    CHECK(course::way_from(way.next, progress, course).back == at);
    at = way.next;
  }
  CHECK(at == course::StepAt{part_three().front().get(), 0});
  CHECK(keys.size() >= 22);
  CHECK(keys.size() <= 28);

  progress.place = {"animation", first.chapter->lesson().steps[0].id};
  progress.finished.insert(keys.begin(), keys.end());
  CHECK(course::step_to_continue(progress, course) == at);
  course::follow_short_route(progress, false);
  CHECK(course::step_to_continue(progress, course).chapter == first.chapter);
}

}  // namespace
}  // namespace shmup
