// The game from the launcher's Play button: X-ray, the link to a lesson and back, and replays.
#include <set>

#include "common/platform/files/test_support.h"
#include "common/progress/transfer.h"
#include "tests/support/with_variable.h"
#include "tests/window/desk.h"

namespace shmup {

TEST_CASE("a hit is explained, leads to its lesson and back, and is kept in a replay") {
  const testing::ScratchFolder data;
  const testing::WithVariable data_dir("SHMUPLAB_DATA_DIR", data.path());
  testing::Desk desk;
  desk.click("launcher.play");
  CHECK(desk.app.chapter_screen()->places().scene->w > 1400);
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
}

TEST_CASE("no slip of a finger loses a run") {
  const testing::ScratchFolder data;
  const testing::WithVariable data_dir("SHMUPLAB_DATA_DIR", data.path());
  platform::Window window({1280, 720, true});
  progress::Store store(data.path());
  app::App app(catalog(), window, store, lesson::Language::en);
  const auto play = [&]() -> course::Play& { return app.chapter_screen()->study().play(); };
  platform::KeySet fire;
  fire.set(platform::Key::z);
  const auto press_with_fire_held = [&](platform::Key key) {
    app.draw({.presses = {{key}}, .held = fire}, 0.02);
  };
  app.draw({.presses = {{platform::Key::pad_start}}}, 0);
  for (int tick = 0; tick < 400; ++tick) play().step_forward({.fire = true});
  const long long played = play().timeline().tick();
  CHECK(store.progress().place.chapter.empty());

  for (const platform::Key slip : {platform::Key::escape, platform::Key::r, platform::Key::w}) {
    play().set_paused(false);
    press_with_fire_held(slip);
    REQUIRE(app.chapter_screen() != nullptr);
    CHECK(play().paused());
    CHECK(play().timeline().tick() == played);
  }
  press_with_fire_held(platform::Key::escape);
  REQUIRE(app.chapter_screen() == nullptr);
  app.draw({.presses = {{platform::Key::pad_start}}}, 0);
  CHECK(play().timeline().tick() == played);

  press_with_fire_held(platform::Key::w);
  for (int frame = 0; frame < 3; ++frame) app.draw({.held = fire}, 0.02);
  CHECK(play().timeline().last_tick() == played);

  play().set_paused(true);
  press_with_fire_held(platform::Key::r);
  CHECK(play().timeline().last_tick() == 0);
  const std::filesystem::directory_iterator kept(data / "recent-runs");
  CHECK(std::ssize(app::open_replay(catalog(), kept->path()).replay->inputs) == played);
}

TEST_CASE("a run that comes back after a reload is still one recent run, and loses no tick") {
  const testing::ScratchFolder data;
  course::Play play(course::find_chapter(catalog(), "game"), 9, {{"autostart", 1}});
  const auto kept_after_a_reload = [&](long long ticks, Input held) {
    play.restart();
    while (play.timeline().tick() < ticks) play.step_forward(held);
    CHECK(app::RecentRuns(data.path()).keep(play.replay().value()));
    std::multiset<std::size_t> lengths;
    for (const auto& file : std::filesystem::directory_iterator(data / "recent-runs"))
      lengths.insert(app::open_replay(catalog(), file).replay.value().inputs.size());
    return std::vector(lengths.begin(), lengths.end());
  };
  using Lengths = std::vector<std::size_t>;
  for (const long long ticks : {300, 300, 200})
    CHECK(kept_after_a_reload(ticks, {.fire = true}) == Lengths{300});
  CHECK(kept_after_a_reload(400, {.fire = true}) == Lengths{400});
  CHECK(kept_after_a_reload(200, {.up = true}) == Lengths{200, 400});

  course::Replay altered = play.replay().value();
  altered.changes.push_back({{"lives", 5}, 50});
  CHECK(app::RecentRuns(data.path()).keep(altered));
  CHECK(kept_after_a_reload(200, {.up = true}) == Lengths{200, 200, 400});
}

TEST_CASE("a change during a long fast-forward applies to the tick on screen, and loses no input") {
  course::Play play(course::find_chapter(catalog(), "game"), 9, {{"autostart", 1}});
  play.run_to(3000);
  course::Play linked(play.chapter(), 9, {{"autostart", 1}});
  linked.wait_at_most(std::chrono::milliseconds(-1));
  linked.relive(play.history().value());
  CHECK_FALSE(linked.catch_up([&] { return linked.timeline().tick_reached() == 700; }));
  linked.set({"lives", 5});
  CHECK(linked.timeline().tick() == 701);
  CHECK(linked.timeline().main().changes().at(0).tick == 701);
  CHECK(linked.timeline().last_tick() == 3000);

  linked.load(play.replay().value(), {});
  linked.step_forward();
  CHECK(linked.timeline().tick() == 1);
}

TEST_CASE("hammering on fire through the ending starts no new run") {
  progress::Progress progress;
  course::Study study(catalog(), course::find_chapter(catalog(), "game"), 9, progress,
                      {{"lives", 1}, {"ship_radius", 30}});
  app::RunGuard guard({});
  int tick = 0;
  const auto run = [&](int ticks, bool tapping) {
    for (; ticks > 0; --ticks, ++tick) {
      const Input input = {.fire = tapping && tick % 20 < 3};
      study.play().step_forward(guard.lets_through(study, input, tick / 60.0) ? input : Input());
    }
  };
  while (!study.run_is_over()) run(1, true);
  run(600, true);
  CHECK(study.run_is_over());
  run(60, false);
  run(20, true);
  CHECK_FALSE(study.run_is_over());
}

TEST_CASE("an import counts the open step, if its formula finishes it") {
  const testing::ScratchFolder folder;
  progress::Progress elsewhere;
  elsewhere.formulas["zigzag_y"] = {"base_y + amplitude * sin(angle_deg * pi / 180)"};
  elsewhere.finished = {"zigzag/write/try"};
  testing::put_bytes(folder / "mine.json", progress::export_text(elsewhere));
  testing::Desk desk;
  const course::Chapter& zigzag = course::find_chapter(catalog(), "zigzag");
  desk.app.go_to({&zigzag, zigzag.step_writing("zigzag_y")});
  desk.app.draw({.dropped_files = {folder / "mine.json"}}, 0);
  CHECK(desk.app.ui().news.value_or(Message()).details ==
        std::vector<std::string>{"mine.json", "0", "1"});
}

TEST_CASE("a notice is wholly in the language of the moment") {
  const testing::ScratchFolder folder;
  testing::put_bytes(folder / "run.json", R"({"format": "shmuplab-replay")");
  testing::Desk desk;
  desk.app.draw({.dropped_files = {folder / "run.json"}}, 0);
  desk.key("l");
  const ui::Ui& ui = desk.app.ui();
  CHECK(ui.tr(ui.notices.waiting().at(0)).ends_with(ui.tr("replay.cut_off")));
  CHECK(ui.tr.language == lesson::Language::ja);
}

TEST_CASE("a dropped file that is no replay gets a notice, and the scene stays") {
  const testing::ScratchFolder folder;
  testing::put_bytes(folder / "notes.txt", "hello");
  testing::Desk desk;
  desk.open("zigzag", "base");
  desk.app.draw({.dropped_files = {folder / "notes.txt"}}, 0);
  REQUIRE(desk.app.ui().notices.waiting().size() == 1);
  CHECK(desk.app.ui().notices.waiting()[0].key == "drop.unknown");
  CHECK(desk.study().chapter().id == "zigzag");
}

}  // namespace shmup
