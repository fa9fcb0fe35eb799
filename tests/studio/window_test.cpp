// The Studio in a real window.
#include "common/platform/files/test_support.h"
#include "common/ui/studio/picture_view.h"
#include "tests/studio/games.h"
#include "tests/window/desk.h"

namespace shmup {
namespace {

struct StudioDesk : testing::ScratchFolder, testing::Desk {
  StudioDesk() : Desk(path()) {}

  app::GameScreen& game() {
    REQUIRE(app.studio_screen() != nullptr);
    REQUIRE(app.studio_screen()->game_screen() != nullptr);
    return *app.studio_screen()->game_screen();
  }

  void borrow(const std::string& source, long long tick) {
    app.go_to(
        {.paused = true,
         .tick = tick,
         .studio = app::StudioPlace{app::StudioPlace::Kind::borrowed, "", {"theirs", source}}});
    app.settle();
  }

  bool comes_to_be_saved(const std::string& name, const std::string& words) {
    return eventually([&] {
      return testing::bytes_of(path() / "games" / name / "game.cpp").find(words) !=
             std::string::npos;
    });
  }

  int stepped_line() {
    REQUIRE(eventually([&] { return game().inquiry().walk() != nullptr; }));
    const studio::GameWalk& walk = *game().inquiry().walk();
    return walk.trace().lines().at(walk.position()).first_line + 1;
  }
};

TEST_CASE("from the launcher, a new game is typed, saved, played and found again") {
  StudioDesk desk;
  desk.click("launcher.studio");
  desk.click("studio.new");
  CHECK(desk.app.shelf().names().empty());
  desk.click("studio.calls");
  desk.click("call.draw_circle");
  desk.xdotool("type '  // mine'");
  CHECK(desk.comes_to_be_saved("My game",
                               "cyan);\n  draw_circle({320, 240}, 60, pink);  // mine\n}"));
  CHECK(desk.game().play().picture().shapes.size() == 2);

  desk.click("scene");
  CHECK(!desk.game().play().paused());
  desk.xdotool("keydown Right");
  CHECK(desk.eventually([&] { return desk.game().play().picture().shapes[0].a.x > 330; }));
  desk.xdotool("keyup Right");

  desk.click("studio.rename");
  desk.xdotool("type Rings");
  desk.key("Return");
  desk.click("studio.to_games");
  desk.click("game.Rings");
  desk.click("studio.history");
  desk.click("history.restore");
  CHECK(desk.eventually([&] { return desk.game().play().picture().shapes.size() == 1; }));
  CHECK(desk.app.shelf().names() == std::vector<std::string>{"Rings"});
}

TEST_CASE("a slider's drag rewrites someone else's game as a copy, and is one change to undo") {
  StudioDesk desk;
  const std::string source =
      "double speed = 1;  // slider 0 to 10\ndouble x;\nvoid update() { x += speed; }\n"
      "void draw() { fill_circle({x, 9}, 2, red); }\n";
  desk.borrow(source, 20);
  desk.xdotool(desk.over("slider.speed", 0.3) + "mousedown 1");
  desk.xdotool(desk.over("slider.speed", 0.6));
  desk.xdotool(desk.over("slider.speed", 1) + "mouseup 1");
  CHECK(desk.comes_to_be_saved("theirs", "speed = 10;"));
  CHECK(desk.game().play().picture().shapes.at(0).a.x == 200);
  desk.key("ctrl+z");
  CHECK(desk.game().game().source == source);
}

TEST_CASE("Tab indents a game's lines, and leaves the editor only after Esc") {
  StudioDesk desk;
  desk.borrow("void draw() {\n}", 0);
  desk.click("studio.text");
  desk.key("ctrl+a Tab");
  CHECK(desk.game().game().source == "  void draw() {\n  }");
  desk.key("ctrl+End shift+Tab Tab");
  CHECK(desk.game().game().source == "  void draw() {\n}  ");
  desk.key("Escape Tab");
  CHECK(!desk.app.ui().focus().empty());
}

TEST_CASE("a click on a bullet leads to its line, and on to where it was made") {
  StudioDesk desk;
  desk.borrow(
      testing::with_bullets("std::erase_if(bullets, is_old);", "for (Bullet b : bullets) show(b);"),
      50);
  const Rect world = ui::world_in(desk.game().places().scene.value());
  const Vec2 point = world.top_left() + Vec2{120, 5 * 45} * (world.w / world_width);
  desk.xdotool(fmt::format("mousemove {:.0f} {:.0f} click 1", point.x, point.y));
  CHECK(desk.stepped_line() == 4);
  desk.click("studio.made");
  CHECK(desk.stepped_line() == 8);
  CHECK(desk.game().play().timeline().tick() == 45);

  desk.game().text().rewrite({0, 0}, "// one more line\n");
  desk.app.settle();
  CHECK(desk.stepped_line() == 9);
  desk.key("Escape");
  CHECK(!desk.game().inquiry().is_stepping());
  CHECK(desk.game().play().timeline().last_tick() == 50);
}

TEST_CASE("the list leads back to someone else's game, and a double click removes one game") {
  StudioDesk desk;
  for (const char* name : {"a", "b", "c"}) desk.app.shelf().add({name, "void draw() {}"});
  desk.app.shelf().save_now();
  desk.borrow("void update() {}", 0);
  desk.click("studio.to_games");
  desk.click("game_received");
  CHECK(desk.game().game().name == "theirs");
  desk.click("studio.to_games");
  const std::vector<std::string> names = desk.app.shelf().names();
  desk.xdotool(desk.over("remove.game." + names[0]) + "click --repeat 2 --delay 50 1");
  CHECK(desk.app.shelf().removed_names() == std::vector{names[0]});
}

TEST_CASE("a fault in play pauses at its line, and the game goes on once it is mended") {
  StudioDesk desk;
  desk.borrow("int v[5];\nvoid update() {\n  int i = tick();\n  v[i] = 1;\n}\n", 0);
  desk.key("f");
  CHECK(desk.stepped_line() == 3);
  CHECK(desk.game().play().paused());
  CHECK(desk.game().play().timeline().tick() == 5);
  CHECK(!desk.game().filled());
  desk.game().text().rewrite({6, 7}, "5000");
  desk.click("time.pause");
  CHECK(desk.eventually([&] { return desk.game().play().timeline().tick() > 10; }));
}

TEST_CASE("another editor's save reaches the picture, at the same tick") {
  StudioDesk desk;
  const std::filesystem::path file = desk / "own.cpp";
  testing::put_bytes(file, "void draw() {\n\tfill_circle({1.0 * tick(), 9}, 2, red);\n}\n");
  desk.app.go_to(
      {.paused = true, .tick = 7, .studio = app::StudioPlace{app::StudioPlace::Kind::file, file}});
  desk.app.settle();
  const std::string saved = "void draw() {\n\tfill_circle({20.0 * tick(), 9}, 2, red);\n}\n";
  testing::put_bytes(file, saved);
  CHECK(desk.eventually([&] { return desk.game().play().picture().shapes.at(0).a.x == 140; }));
  desk.app.shelf().save_now();
  CHECK(testing::bytes_of(file) == saved);
}

TEST_CASE("a dropped atlas gives a game each of its sprites, which it can then draw") {
  StudioDesk desk;
  desk.borrow("void draw() { draw_animated(sprites::bat, {9, 9}); }", 0);
  REQUIRE(!desk.game().play().compiles());
  const auto drop = [&] {
    desk.app.draw({.dropped_files = {SHMUP_ROOT "/tests/data/sprites/mixed_atlas.json"}}, 0);
  };
  drop();
  desk.click("sprite.game.add_all");
  REQUIRE(desk.eventually([&] { return desk.game().game().art.size() > 1; }));
  const std::size_t count = desk.game().game().art.size();
  desk.click("dialog.close");
  drop();
  desk.click("sprite.game.name");
  desk.xdotool("type Bat");
  desk.key("Return");
  CHECK(desk.eventually([&] { return desk.game().play().picture().shapes.size() == 1; }));
  desk.app.shelf().save_now();
  CHECK(studio::Shelf(desk.path()).open("theirs")->game().art.size() == count + 1);
}

TEST_CASE("a chapter's wave goes to the Studio with its sliders") {
  StudioDesk desk;
  const course::Chapter& zigzag = course::find_chapter(catalog(), "zigzag");
  desk.app.go_to({&zigzag, zigzag.lesson().steps.size() - 1, {{"amplitude", 133}}});
  desk.click("sliders.to_studio");
  CHECK(desk.game().game().source.find("amplitude = 133;") != std::string::npos);
  CHECK(desk.game().play().compiles());
}

TEST_CASE("Share leads to a project with the game in it") {
  StudioDesk desk;
  desk.borrow("void draw() {}", 0);
  desk.click("studio.share");
  desk.click("share.project");
  desk.click("export.go");
  desk.click("picker.name");
  desk.key("ctrl+a");
  desk.xdotool("type " + (desk / "project").string());
  desk.key("Return");
  CHECK(desk.eventually(
      [&] { return testing::bytes_of(desk / "project/game.cpp") == "void draw() {}"; }));
}

TEST_CASE("a game sounds only while it is played forwards") {
  StudioDesk desk;
  desk.borrow("void update() { play(Sound::hit); play_tone(tick(), 9, 1); }", 20);
  const auto heard = [&](platform::Key key, double seconds) {
    ui::Ui& ui = desk.app.ui();
    const platform::Events events = {.presses = {{key}}};
    desk.window.begin_frame();
    ui.begin_frame(events, desk.window.size(), 1, 0);
    desk.game().frame(ui, events, seconds, {0, 0, 900, 32});
    ui.end_frame();
    desk.window.discard_frame();
    return std::exchange(ui.sounds, {});
  };
  CHECK(heard(platform::Key::comma, 1).empty());
  CHECK(heard(platform::Key::period, 1).empty());
  desk.game().text().rewrite({0, 0}, " ");
  CHECK(heard(platform::Key::p, 0).empty());
  CHECK(heard(platform::Key::a, 1.0 / ticks_per_second) ==
        sound::Cues{sound::Effect::hit, sound::Tone{21, 9, 1}});
}

TEST_CASE("imported games are added once, and replace nothing") {
  StudioDesk desk;
  desk.app.shelf().add({"g", "mine"});
  testing::put_bytes(desk / "games.json", studio::parcel_of({{"g", "theirs"}, {"h", "mine"}}));
  for (int drop = 0; drop < 2; ++drop) desk.app.draw({.dropped_files = {desk / "games.json"}}, 0);
  CHECK(desk.app.shelf().names().size() == 2);
  CHECK(desk.app.shelf().open("g")->game().source == "mine");
  CHECK(desk.app.shelf().open("g 2")->game().source == "theirs");
}

TEST_CASE("a picture of any numbers is drawn") {
  StudioDesk desk;
  desk.borrow(R"(void draw() {
    const double wild[] = {0, -1, 1e-300, 3e4, 1e300, -1e300, INFINITY, NAN};
    const double a = wild[tick() % 8];
    const double b = wild[tick() / 8 % 8];
    fill_circle({a, 9}, b, {-5, 999, 0, a});
    draw_circle({9, a}, b, red);
    draw_arc({9, 9}, a, b, -b, red);
    fill_rect({a, b, b, a}, red);
    draw_rect({a, b, b, a}, red);
    fill_triangle({a, 0}, {0, b}, {9, 9}, red);
    draw_line({a, 0}, {0, b}, red, a);
    draw_text("\xff弾", {a, 9}, b, red, static_cast<Align>(tick()));
    draw_sprite({tick() - 9, 1}, tick() % 9 - 1, {9, 9}, {a, b, a});
    draw_stars(a);
    shift_picture({a, b});
    draw_animated(sprites::ship, {9, 9}, {.scale = a});
  })",
              0);
  std::size_t shapes = 0;
  for (int tick = 0; tick < 64; ++tick) {
    desk.game().play().step_forward();
    desk.app.draw({}, 0);
    REQUIRE(!desk.game().play().mistake());
    shapes += desk.game().play().picture().shapes.size();
  }
  CHECK(shapes > 200);
}

}  // namespace
}  // namespace shmup
