// The game from the launcher's Play button: X-ray, the link to a lesson and back, and replays.
#include "common/platform/files/test_support.h"
#include "tests/window/desk.h"

namespace shmup {

TEST_CASE("a hit is explained, leads to its lesson and back, and is kept in a replay") {
  const testing::ScratchFolder data;
  setenv("SHMUPLAB_DATA_DIR", data.path().c_str(), 1);
  testing::Desk desk;
  desk.click("launcher.play");
  CHECK(desk.app.chapter_screen()->places().scene.w > 1400);
  desk.key("z");
  REQUIRE(desk.eventually([&] { return desk.measure("mode") == 1; }));
  desk.key("p");
  for (int tick = 0; tick < 6000 && desk.measure("hits_taken") == 0; ++tick)
    desk.play().step_forward();
  REQUIRE(desk.measure("hits_taken") == 1);
  const long long hit_tick = desk.play().timeline().tick();
  desk.play().run_to(hit_tick + 60);

  desk.key("j");
  CHECK(desk.play().timeline().tick() == hit_tick);
  desk.click("formula.taught_in");
  CHECK(desk.study().chapter().id == "circle_hits");
  CHECK(desk.study().formula()->id == "circles_hit");
  desk.key("Escape");
  REQUIRE(desk.study().chapter().id == "game");
  CHECK(desk.play().timeline().tick() == hit_tick);

  desk.key("x");
  desk.click("formula.taught_in");
  CHECK(desk.study().formula()->id == "step_x");
  desk.key("Escape");

  desk.key("ctrl+s");
  desk.click("notice.close");
  desk.key("r ctrl+o");
  CHECK(desk.play().timeline().last_tick() == 0);
  desk.click("replay.0");
  desk.key("p");
  CHECK(desk.play().timeline().last_tick() == hit_tick + 60);
  desk.play().seek(hit_tick);
  desk.play().catch_up();
  CHECK(desk.measure("hits_taken") == 1);
  unsetenv("SHMUPLAB_DATA_DIR");
}

TEST_CASE("a dropped file that is no replay gets a notice, and the scene stays") {
  const testing::ScratchFolder folder;
  testing::put_bytes(folder / "notes.txt", "hello");
  testing::Desk desk;
  desk.open("zigzag", "base");
  desk.app.draw({.dropped_files = {folder / "notes.txt"}}, 0);
  REQUIRE(desk.app.ui().notices.waiting().size() == 1);
  CHECK(desk.app.ui().notices.waiting()[0].key == "replay.cannot_open");
  CHECK(desk.study().chapter().id == "zigzag");
}

}  // namespace shmup
