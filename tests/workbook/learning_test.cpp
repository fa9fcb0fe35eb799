// A learner in a lesson from files, in a real window.
#include "common/app/tools/scene_link/scene_link.h"
#include "common/course/task/meter.h"
#include "common/progress/versions.h"
#include "tests/window/desk.h"
#include "tests/workbook/lessons.h"

namespace shmup {
namespace {

struct LessonDesk : testing::ScratchFolder, testing::Desk {
  LessonDesk() : Desk(path()) {}

  app::GameScreen& screen() {
    REQUIRE(app.studio_screen() != nullptr);
    return *app.studio_screen()->game_screen();
  }
  bool has(const std::string& code) {
    return screen().text().text().find(code) != std::string::npos;
  }
  void rewrite(const std::string& old_part, const std::string& new_part) {
    ui::TextModel& text = screen().text();
    text.rewrite({0, text.text().size()}, testing::replaced(text.text(), old_part, new_part));
    app.settle();
  }
  void go_to_step(std::size_t step) {
    app.go_to({&app.step()->chapter(), step});
    app.settle();
  }
  bool is_done(std::size_t task = 0) { return app.step()->task_done(task); }
  std::string place() {
    return app.step() == nullptr
               ? ""
               : course::step_key(app.step()->chapter(), app.step()->step_index());
  }
};

TEST_CASE("a dropped lesson is done by slider and by typing, and keeps its progress by its name") {
  const testing::LessonOnDisk lesson;
  LessonDesk desk;
  desk.open("zigzag", "sine");
  desk.drop({lesson.folder / "ball.cpp", lesson.path});
  CHECK(desk.place() == "lesson:speed/distance");
  CHECK_FALSE(desk.is_done());
  desk.click("slider.speed");
  CHECK(desk.has("speed = 5;"));
  CHECK(desk.eventually([&] { return desk.is_done(); }));
  const studio::GamePlay& play = desk.screen().play();
  REQUIRE(desk.eventually([&] { return play.is_up_to_date() && play.picture().heard; }));
  CHECK(play.picture().heard ==
        std::vector<double>{5, static_cast<double>(play.timeline().tick() % 120)});

  desk.click("lesson.next");
  CHECK_FALSE(desk.has("speed * ticks"));
  desk.click("task.0.write");
  desk.xdotool("type 'speed * 3'");
  CHECK(lesson::plain_text(desk.app.step()->remarks(0, {}).at(1).text).find("expected") !=
        std::string::npos);
  desk.xdotool("key BackSpace type ticks");
  CHECK(desk.is_done());

  desk.click("bar.chapters");
  desk.app.launcher().pause();
  desk.drop({lesson.path});
  CHECK(desk.has("return speed * ticks;"));
  CHECK(desk.store.progress().place.chapter == "zigzag");
  CHECK(desk.app.shelf().names().empty());
  desk.click("lesson.start_over");
  CHECK(desk.eventually([&] { return !desk.has("speed * ticks"); }));
  CHECK(progress::spare_formulas(desk.store.progress()).size() == 1);
}

TEST_CASE("a solution, a prediction and a bug only borrow the program") {
  const testing::LessonOnDisk lesson;
  lesson.add(testing::bug_and_prediction);
  LessonDesk desk;
  desk.drop({lesson.path});
  desk.rewrite("speed = 2", "speed = 7");
  for (int press = 0; press < 3; ++press) desk.click("task.0.hint");
  CHECK(desk.eventually([&] { return desk.app.step()->why_not_done(0) != nullptr; }));
  CHECK_FALSE(desk.is_done());
  desk.click("task.0.alone");
  CHECK(desk.eventually([&] { return desk.has("speed = 7;"); }));

  desk.go_to_step(2);
  desk.rewrite("speed = 3", "speed = 9");
  desk.click("task.0.1");
  CHECK(desk.eventually([&] { return desk.screen().play().paused(); }));
  CHECK(desk.screen().play().game_world().watches().at(0).value == 120);
  desk.click("bug.adds");
  CHECK(desk.eventually([&] { return desk.has("speed + ticks"); }));
  desk.go_to_step(2);
  CHECK(desk.screen().text().text() == testing::replaced(lesson.program, "speed = 2", "speed = 9"));
}

TEST_CASE("a bug earns no tick, and its line typed by hand is kept as typed") {
  const testing::LessonOnDisk lesson;
  lesson.add(testing::bug_and_prediction);
  lesson.add("\n### Try it\n<!--\ngoal: tick == 1 && x == 4\nsolution: speed=4\n-->\n");
  LessonDesk desk;
  desk.drop({lesson.path});
  desk.go_to_step(2);
  desk.click("time.pause");
  desk.screen().play().seek(1);
  desk.click("bug.adds");
  CHECK(desk.eventually([&] { return desk.app.step()->why_not_done(1) != nullptr; }));
  CHECK_FALSE(desk.is_done(1));

  desk.go_to_step(2);
  desk.rewrite("speed * ticks", "speed + ticks + 1");
  desk.go_to_step(2);
  CHECK(desk.has("speed + ticks + 1"));
}

TEST_CASE("starting from our game ticks no earlier step, and typing what we did still counts") {
  LessonDesk desk;
  desk.open("first_game", "move");
  desk.rewrite("void update", " void update");
  desk.click("lesson.start_over");
  desk.click("lesson.back");
  const auto ends_in_a_note = [&] {
    return desk.app.step()->remarks(0, {}).back().mark == course::Remark::Mark::none;
  };
  CHECK(desk.eventually(ends_in_a_note));
  CHECK_FALSE(desk.is_done());
  desk.click("lesson.next");
  desk.rewrite(desk.screen().text().text(),
               desk.app.step()->chapter().workbook->programs().at("game_2.cpp"));
  CHECK(desk.eventually([&] { return desk.is_done(); }));
}

TEST_CASE("a lesson follows each save, and stays on screen through a mistake") {
  const testing::LessonOnDisk lesson;
  LessonDesk desk;
  desk.drop({lesson.path});
  desk.go_to_step(1);
  desk.app.settle();
  lesson.change("## Speed times time",
                "## First\n<!-- step: first\nprogram: ball.cpp -->\n\n## Second");
  CHECK(desk.eventually([&] { return desk.app.step()->step_index() == 2; }));
  CHECK(desk.place() == "lesson:speed/write");

  desk.app.settle();
  lesson.change("program: ball.cpp -->", "program: new.cpp -->");
  REQUIRE(desk.eventually([&] { return !desk.app.ui().notices.waiting().empty(); }));
  CHECK(desk.app.ui()
            .tr(desk.app.ui().notices.waiting()[0])
            .starts_with("speed.md:7: new.cpp was not found"));
  CHECK(desk.place() == "lesson:speed/write");
  testing::put_bytes(lesson.folder / "new.cpp", lesson.program);
  CHECK(desk.eventually([&] { return desk.app.ui().notices.waiting().empty(); }));

  desk.app.settle();
  testing::put_bytes(lesson.folder / "ball.cpp", lesson.program + "// saved again\n");
  CHECK(desk.eventually([&] { return desk.has("// saved again"); }));

  desk.app.settle();
  lesson.change("goal: speed * 60", "goal: sped * 60");
  REQUIRE(desk.eventually([&] { return !desk.app.ui().notices.waiting().empty(); }));
  CHECK(desk.app.ui().tr(desk.app.ui().notices.waiting()[0]).find("\"sped\" is not known") !=
        std::string::npos);
}

TEST_CASE("a worksheet stages a built-in scene, under its own progress") {
  const testing::LessonOnDisk lesson;
  lesson.add(testing::worksheet_step);
  LessonDesk desk;
  desk.drop({lesson.path});
  desk.go_to_step(1);
  desk.click("lesson.next");
  CHECK(desk.measure("amplitude") == 30);
  const app::Destination shared = app::without_worksheet(catalog(), {&desk.study().chapter(), 2});
  CHECK(app::scene_command(shared) == "shmuplab open zigzag --step 10 --set amplitude=30 --fresh");
  desk.play().set({"amplitude", 150});
  desk.play().touch();
  desk.app.settle();
  CHECK(desk.store.progress().finished ==
        std::set<std::string>{"lesson:speed/wave", "lesson:speed/wave/try"});
  desk.click("lesson.back");
  CHECK(desk.place() == "lesson:speed/write");
}

TEST_CASE("going past an at least is no miss, however the goal is spaced") {
  const testing::LessonOnDisk lesson;
  lesson.add(testing::worksheet_step);
  lesson.change("goal: amplitude == 150\nsolution: amplitude=150",
                "goal: amplitude>=20 && amplitude == 150\nsolution: amplitude=150\n"
                "meter: amplitude\ntarget: 20");
  LessonDesk desk;
  desk.drop({lesson.path});
  desk.go_to_step(2);
  const lesson::Translator tr = desk.study().chapter().translator(lesson::Language::en);
  CHECK(course::meter_text(desk.study(), 0, tr).ends_with(tr("task.not_all")));
}

TEST_CASE("chapter 13 leads to a game that grows, is renamed, and is shared after chapter 17") {
  LessonDesk desk;
  desk.app.go_to({course::main_game(catalog()), 9});
  desk.click("lesson.next");
  REQUIRE(desk.place() == "first_game/draw");
  desk.rewrite("// Show things here.", "fill_circle({90, 240}, 20, red);  // mine");
  CHECK(desk.eventually([&] { return desk.is_done(); }));
  desk.key("l");
  desk.click("lesson.next");
  CHECK(desk.has("// mine"));

  desk.app.go_to({.studio = app::StudioPlace{app::StudioPlace::Kind::own, "My shooter"}});
  desk.click("studio.rename");
  desk.xdotool("type Red");
  desk.key("Return");
  desk.open("your_boss", "share");
  CHECK(desk.has("// mine"));
  desk.click("lesson.next");
  CHECK(desk.eventually([&] { return desk.screen().covered(); }));
  CHECK(desk.app.shelf().names() == std::vector<std::string>{"Red"});
}

TEST_CASE("a game that another window begins is taken up, and not begun twice") {
  LessonDesk desk;
  desk.open("first_game", "draw");
  desk.app.shelf().add({"Theirs", "// theirs\nvoid update() {}\nvoid draw() {}\n"});
  desk.screen().lesson()->step().adopt_game("Theirs");
  REQUIRE(desk.eventually([&] { return desk.has("// theirs"); }));
  desk.rewrite("// theirs", "// ours");
  CHECK(desk.app.shelf().names() == std::vector<std::string>{"Theirs"});
}

TEST_CASE("our version earns no tick until it is changed, and the learner's stays in History") {
  LessonDesk desk;
  desk.open("first_game", "move");
  desk.rewrite("void update", "// mine\nvoid update");
  course::StepWork& work = *desk.app.step();
  work.take_offer(0, "task.use_ours");
  REQUIRE(desk.eventually(
      [&] { return work.remarks(0, {}).back().mark == course::Remark::Mark::none; }));
  CHECK_FALSE(desk.has("// mine"));
  CHECK_FALSE(desk.is_done());
  desk.app.shelf().save_now();
  CHECK(desk.app.shelf().open("My shooter")->past().list().at(1).text().find("// mine") !=
        std::string::npos);
  desk.rewrite("ship.y -= 4", "ship.y -= 5");
  CHECK(desk.eventually([&] { return desk.is_done(); }));
}

TEST_CASE("the launcher's short route skips steps, until a chapter's card is chosen") {
  LessonDesk desk;
  desk.click("launcher.route");
  for (int step = 0; step < 5; ++step) desk.click("lesson.next");
  CHECK(desk.place() == "zigzag/circle");
  desk.click("bar.chapters");
  desk.click("card.animation");
  desk.click("lesson.next");
  CHECK(desk.app.step()->chapter().id == "animation");
}

}  // namespace
}  // namespace shmup
