// A finger on the scene, and the notes beside it.
#include <cmath>

#include "common/app/shell/unseen_frame.h"
#include "common/math/world.h"
#include "common/platform/render/off_screen.h"
#include "tests/window/desk.h"

namespace shmup {
namespace {

using testing::Desk;

void open_by_finger(Desk& desk, const std::string& chapter_id, std::size_t step) {
  desk.window.pretend({.in_use = true});
  desk.app.go_to({&course::find_chapter(catalog(), chapter_id), step});
  desk.app.settle();
}

ui::ScenePlaces scene_places(Desk& desk) {
  return desk.app.chapter_screen()->scene_pane().places();
}

bool apart(Rect a, Rect b) {
  return a.right() <= b.x || b.right() <= a.x || a.bottom() <= b.y || b.bottom() <= a.y;
}

}  // namespace

TEST_CASE("a finger in the margin starts the game, steers by as much as it moves, and charges") {
  Desk desk;
  open_by_finger(desk, "game", 9);
  const Vec2 start = {desk.measure("ship_x"), desk.measure("ship_y")};
  desk.xdotool(desk.over("scene", 0.99) + "mousedown 1");
  REQUIRE(desk.eventually([&] { return desk.measure("level") >= 2; }));
  CHECK(desk.measure("ship_y") == start.y);

  desk.xdotool("mousemove_relative -- -20 -90");
  const Vec2 goal = start + Vec2{-20, -90} * (world_width / scene_places(desk).picture.w);
  const long long at_rest = desk.play().timeline().tick() + 60;
  REQUIRE(desk.eventually([&] { return desk.play().timeline().tick() > at_rest; }));
  CHECK(std::abs(desk.measure("ship_x") - goal.x) < 4);
  CHECK(std::abs(desk.measure("ship_y") - goal.y) < 4);
  CHECK(desk.play().timeline().recording().inputs.back() == Input{.fire = true});
  desk.xdotool("mouseup 1");
  CHECK(desk.eventually([&] { return desk.measure("last_level") >= 2; }));
}

TEST_CASE("the mouse picks in a running game, and a finger only in a paused one") {
  const auto [finger, paused] =
      GENERATE(std::pair(false, false), std::pair(true, true), std::pair(true, false));
  CAPTURE(finger, paused);
  Desk desk;
  open_by_finger(desk, "game", 1);
  desk.window.pretend({.in_use = finger});
  desk.play().hand_over({});
  desk.play().set_paused(paused);
  desk.app.settle();
  const Rect picture = scene_places(desk).picture;
  const Vec2 ship = picture.top_left() + Vec2{desk.measure("ship_x"), desk.measure("ship_y")} *
                                             (picture.w / world_width);
  desk.xdotool(fmt::format("mousemove {:.0f} {:.0f} mousedown 1", ship.x, ship.y));
  const long long later = desk.play().timeline().tick() + 5;
  REQUIRE(desk.eventually(
      [&, still = paused] { return still || desk.play().timeline().tick() > later; }));
  desk.xdotool("mouseup 1");
  const bool plays = finger && !paused;
  CHECK(desk.play().hands().own_keys == plays);
  CHECK(desk.app.chapter_screen()->scene_pane().explanation().has_value() == !plays);
}

TEST_CASE("where a finger's grips overlap, it takes the nearest handle") {
  Desk desk;
  open_by_finger(desk, "animation", 10);
  desk.play().set({"ms1", 50});
  desk.app.settle();
  const auto& controls = desk.app.ui().controls;
  REQUIRE(controls.at("handle.ms0").w == ui::finger_size);
  REQUIRE(controls.at("handle.ms1").centre().x < controls.at("handle.ms0").right() + 15);
  const double first = desk.measure("ms0");
  desk.xdotool(desk.over("handle.ms0", 0.95) + "mousedown 1");
  desk.xdotool("mousemove_relative 40 0");
  desk.xdotool("mouseup 1");
  CHECK(desk.measure("ms0") == first);
  CHECK(desk.measure("ms1") > 50);
}

TEST_CASE("a label steps off a line, and does not hop back as soon as the line has gone") {
  Desk desk;
  open_by_finger(desk, "zigzag", 0);
  ui::Ui& ui = desk.app.ui();
  const auto place = [&](bool crossed, const std::vector<ui::LabelPlace>& last) {
    std::vector<ui::LabelPlace> places;
    app::lay_out_unseen(ui, desk.study().chapter(), [&] {
      ui::Canvas canvas(ui, desk.play(), desk.play().timeline().main(), {0, 0, 640, 480},
                        ui::Canvas::Role::full);
      canvas.keep_labels_at(last);
      if (crossed) canvas.line({0, 200}, {640, 200}, {});
      canvas.label({300, 200}, "r = 50 px", "amplitude", ui::Side::right);
      canvas.finish();
      places = canvas.label_places();
    });
    platform::discard_off_screen_frame();
    REQUIRE(places.size() == 1);
    return places;
  };
  CHECK(place(false, {})[0].shift == Vec2());
  const std::vector<ui::LabelPlace> aside = place(true, {});
  CHECK(std::abs(aside[0].shift.y) > 9);
  CHECK(place(false, aside)[0].shift.y == Approx(aside[0].shift.y));
}

TEST_CASE("notes and the Fire button keep off the picture, which stays put as they change") {
  Desk desk;
  for (const auto& chapter : catalog()) {
    CAPTURE(chapter->id);
    desk.app.go_to({chapter.get(), chapter->lesson().steps.size() - 1});
    desk.play().run_to(30);
    desk.play().what_if();
    desk.app.settle();
    const ui::ScenePlaces noted = scene_places(desk);
    CHECK(noted.notes.h >= 17);
    CHECK(apart(noted.picture, noted.notes));
    CHECK(noted.fire.has_value() == desk.play().directives().lists("controls", "fire"));
    if (noted.fire) CHECK((apart(*noted.fire, noted.picture) && apart(*noted.fire, noted.notes)));
    desk.play().drop_ghost();
    desk.app.settle();
    CHECK(scene_places(desk).picture == noted.picture);
  }
}

}  // namespace shmup
