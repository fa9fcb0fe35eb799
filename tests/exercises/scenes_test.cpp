// A learner's compiled code in the real window: saving, the verdict, the scenes and the game.
#include "common/exercise/folder.h"
#include "common/exercise/workshop.h"
#include "tests/support/course.h"
#include "tests/support/exercises.h"
#include "tests/window/desk.h"

namespace shmup {
namespace {

using testing::Desk;

// As many editors save.
void save_by_rename(const std::filesystem::path& path, const std::string& text) {
  testing::put_bytes(path.string() + ".new", text);
  std::filesystem::rename(path.string() + ".new", path);
}

struct Classroom {
  Classroom() {
    exercise::write_starters(folder.path(), all, lesson::Language::en);
    exercise::watch_folder(desk.store.progress(), folder.path());
  }

  void save(const std::string& id, const std::string& body) const {
    const exercise::Exercise asked = exercise::find_exercise(catalog(), id);
    save_by_rename(folder.path() / asked.file_name, testing::with_body(asked, body));
  }

  const course::OwnFile* file(const std::string& id) {
    return desk.app.chapter_screen() != nullptr ? desk.study().own_file(id) : nullptr;
  }

  std::vector<exercise::Exercise> all = exercise::all_exercises(catalog());
  testing::WithVariable cache = testing::shared_compiler_cache();
  testing::ScratchFolder folder;
  Desk desk;
};

std::size_t round_trips(const sim::Remotes& files) {
  std::size_t count = 0;
  for (const auto& entry : files) count += entry.second->round_trips();
  return count;
}

}  // namespace

TEST_CASE("saving a file goes to its scene, shows the counterexample, and then runs on it") {
  Classroom room;
  Desk& desk = room.desk;
  desk.app.ui().asked_for = "menu.exercises";
  desk.key("Shift_L");
  desk.click("exercise.frame_index");
  desk.over("file.copy_path");

  room.save("zigzag_y", "return base_y + amplitude * std::sin(angle_deg);");
  REQUIRE(desk.eventually(
      [&] { return room.file("zigzag_y") != nullptr && desk.study().showing_counterexample(); }));
  const double radians = desk.measure("angle_deg");
  const double mine = desk.measure("base_y") + desk.measure("amplitude") * std::sin(radians);
  const auto runs_mine = [&] { return desk.measure("y") == Approx(mine); };
  CHECK(desk.eventually(runs_mine));
  desk.click("file.reference");
  CHECK_FALSE(runs_mine());
  desk.click("file.mine");
  CHECK(desk.eventually(runs_mine));
  CHECK_FALSE(desk.study().task_done(0));

  // A save cuts short the check of the one before.
  room.save("zigzag_y", "for (;;) {}");
  room.save("zigzag_y", "return base_y + amplitude * std::sin(angle_deg * pi / 180);");
  REQUIRE(desk.eventually([&] { return desk.study().task_done(0); }));
  CHECK_FALSE(desk.study().showing_counterexample());
  CHECK(desk.study().running_files().contains("zigzag_y"));

  desk.click("file.close");
  desk.study().type("base_y");
  CHECK(desk.study().running_files().empty());
  desk.app.settle();
  desk.click("write.use_file");
  CHECK(desk.study().running_files().contains("zigzag_y"));
  desk.click("file.again");
  CHECK(desk.eventually([&] { return room.file("zigzag_y") == nullptr; }));
  CHECK(room.folder.names().contains("02_zigzag_y.old1.cpp"));
}

TEST_CASE("a saved file takes no field from a typist, and the box never passes for it") {
  Classroom room;
  Desk& desk = room.desk;
  desk.app.go_to({&course::find_chapter(catalog(), "zigzag"), 8});
  desk.app.settle();
  desk.click("task.0.write");
  desk.study().type("base_y");
  room.save("circles_hit", "return true;");
  REQUIRE(desk.eventually([&] { return room.file("circles_hit") != nullptr; }));
  CHECK(desk.study().chapter().id == "zigzag");
  CHECK(desk.app.ui().typing_in() == "write.text");
  CHECK(desk.study().using_own());

  desk.app.draw({.focus_lost = true}, 0);
  room.save("zigzag_y", "return base_y");
  REQUIRE(desk.eventually([&] { return desk.study().open_file() == "zigzag_y"; }));
  CHECK_FALSE(desk.study().using_own());
  CHECK(desk.study().answer_is_secret());
  desk.click("file.close");
  CHECK(desk.study().using_own());
}

TEST_CASE("code that hangs only in the scene is stopped, and the scene goes on") {
  Classroom room;
  Desk& desk = room.desk;
  desk.open("zigzag", "write");
  room.save("zigzag_y",
            "while (amplitude == 77.125) {}\nreturn base_y + amplitude * std::sin(angle_deg * pi / "
            "180);");
  REQUIRE(desk.eventually([&] { return room.file("zigzag_y") != nullptr; }));
  CHECK(room.file("zigzag_y")->passed);
  desk.play().set({"amplitude", 77.125});
  REQUIRE(desk.eventually([&] { return room.file("zigzag_y") == nullptr; }));
  CHECK(desk.eventually([&] { return desk.study().open_file() == "zigzag_y"; }));
  const long long tick = desk.play().timeline().tick();
  CHECK(desk.eventually([&] { return desk.play().timeline().tick() > tick; }));
}

TEST_CASE("a file runs beside a version, and is not blamed for what that sends it") {
  Classroom room;
  Desk& desk = room.desk;
  desk.open("patterns", "ring");
  room.save("make_ring",
            "if (base_deg == 777) __builtin_trap();\n" +
                exercise::solution_body(exercise::find_exercise(catalog(), "make_ring")));
  REQUIRE(desk.eventually([&] { return room.file("make_ring") != nullptr; }));
  desk.study().open_file("");
  desk.app.settle();
  desk.click("code.write_loop");
  CHECK(desk.study().open_file() == "make_ring");
  desk.click("file.close");

  const std::string key = "patterns::facing";
  const course::Editable& facing = *desk.study().chapter().taught->source().find(key);
  const std::string late_poison = "{ return state.ticks > 30 ? 777 : 0; }";
  const auto runs_the_file = [&] { return round_trips(desk.study().running_files()) > 0; };
  desk.study().edit(facing, facing.head() + late_poison);
  REQUIRE(desk.eventually([&] { return room.file("make_ring") == nullptr; }));
  CHECK(desk.study().open_file().empty());
  desk.study().edit(facing, facing.head() + "{ return 1; }");
  REQUIRE(desk.eventually(runs_the_file));
  CHECK(room.file("make_ring")->passed);
  CHECK(desk.play().code().overrides.versions.contains(key));

  // After Restore, only the ghost still sends those values.
  desk.play().restart();
  desk.play().set_paused(true);
  desk.study().edit(facing, facing.head() + late_poison);
  desk.play().drop_ghost();
  desk.study().restore(facing);
  REQUIRE(desk.play().ghost_has_other_code());
  desk.app.settle();
  desk.play().set_paused(false);
  REQUIRE(desk.eventually([&] { return room.file("make_ring") == nullptr; }));
  desk.play().drop_ghost();
  REQUIRE(desk.eventually(runs_the_file));
}

TEST_CASE("a right file that is too slow for its scene is set aside, and still passes") {
  const auto cache = testing::shared_compiler_cache();
  const testing::ScratchFolder folder;
  const exercise::Exercise asked = exercise::find_exercise(catalog(), "zigzag_y");
  testing::put_bytes(
      folder.path() / asked.file_name,
      testing::with_body(
          asked, "if (amplitude == 77.125) usleep(50000);\n" + exercise::solution_body(asked),
          "extern \"C\" int usleep(unsigned);\n"));
  exercise::Workshop workshop(catalog(), folder.path(), nullptr, 0.001);
  std::set<std::shared_ptr<sim::Remote>> offered;
  Desk desk;
  REQUIRE(desk.eventually([&] {
    if (workshop.update().set_aside == "zigzag_y") return true;
    for (const auto& file : workshop.files()) {
      offered.insert(file.second.code);
      file.second.code->call(sim::Numbers{240, 77.125, 90});
    }
    return workshop.entry("zigzag_y").set_aside;
  }));
  CHECK(offered.size() == 3);  // each time that it came back, the scene would have played again
  CHECK(workshop.files().empty());
  CHECK(workshop.entry("zigzag_y").result.value().kind == exercise::Result::Kind::passed);
}

TEST_CASE("solutions leave every scene and the game as they were, and starters change them") {
  const auto cache = testing::shared_compiler_cache();
  const std::vector<exercise::Exercise> all = exercise::all_exercises(catalog());
  const testing::ScratchFolder right_folder;
  const testing::ScratchFolder wrong_folder;
  for (const exercise::Exercise& asked : all) {
    testing::put_bytes(right_folder.path() / asked.file_name,
                       exercise::solution_text(asked, lesson::Language::en));
    if (asked.loop == nullptr) continue;
    testing::put_bytes(wrong_folder.path() / asked.file_name,
                       exercise::starter_text(asked, lesson::Language::en) + "\n");
  }
  exercise::Workshop right(catalog(), right_folder.path(), nullptr, 60);
  exercise::Workshop wrong(catalog(), wrong_folder.path(), nullptr, 60);
  std::size_t loops = 0;
  for (const auto& chapter : catalog()) loops += chapter->loops.size();
  Desk desk;
  REQUIRE(desk.eventually([&] {
    right.update();
    wrong.update();
    return right.files().size() == all.size() && wrong.files().size() == loops;
  }));

  const auto outcome = [](const course::Chapter& chapter,
                          const std::vector<sim::Assignment>& changes, const sim::Remotes& files) {
    const auto world = course::starting_world(chapter, chapter.lesson().steps.size() - 1, changes);
    world->use({.files = files});
    world->restart();
    std::vector<double> sums(world->reading_count());
    for (int tick = 0; tick < 400; ++tick) {
      world->update({.up = tick % 160 < 40, .down = tick % 160 >= 120, .fire = tick % 100 < 90});
      for (std::size_t i = 0; tick % 10 == 9 && i < sums.size(); ++i) sums[i] += world->reading(i);
    }
    for (double& sum : sums) sum = std::round(sum * 100);
    return sums;
  };
  const course::Chapter& game = course::find_chapter(catalog(), "game");
  const std::vector<sim::Assignment> mid_stage = {{"autostart", 1}, {"start_s", 43}, {"lives", 9}};
  sim::Remotes every_file;
  for (const exercise::Exercise& asked : all) {
    CAPTURE(asked.id);
    const auto code = every_file[asked.id] = right.files().at(asked.id).code;

    // Round trips, and not time, decide whether a scene keeps its frame rate.
    for (std::size_t step = 0; step < asked.chapter->lesson().steps.size(); ++step) {
      CAPTURE(step);
      const lesson::Directives& directives = asked.chapter->lesson().steps[step].directives;
      if (step != asked.step() && directives.text("formula") != asked.id) continue;
      desk.app.go_to({asked.chapter, step});
      desk.study().take_files(right.files());
      desk.app.settle();
      const std::size_t before = code->round_trips();
      desk.app.draw({}, 1.0 / 60);
      CHECK(code->round_trips() - before <= 100);
      CHECK(desk.study().runs_mine(asked.id));
    }
    if (asked.loop == nullptr) continue;

    const sim::Remotes starter = {{asked.id, wrong.files().at(asked.id).code}};
    const auto usual = outcome(*asked.chapter, {}, {});
    CHECK(outcome(*asked.chapter, {}, {{asked.id, code}}) == usual);
    CHECK(outcome(*asked.chapter, {}, starter) != usual);
    if (game.accepts(asked.id))
      CHECK(outcome(game, mid_stage, starter) != outcome(game, mid_stage, {}));
  }
  for (const double second : {43, 140}) {
    const std::vector<sim::Assignment> changes = {
        {"autostart", 1}, {"start_s", second}, {"lives", 9}};
    const std::size_t before = round_trips(every_file);
    CHECK(outcome(game, changes, every_file) == outcome(game, changes, {}));
    CHECK(round_trips(every_file) - before > 400);
    CHECK(round_trips(every_file) - before < std::size_t{400} * 40);
  }
}

}  // namespace shmup
