// The menu, the file picker and the teachers' tools.
#include <algorithm>

#include "common/app/tools/handout/handout.h"
#include "common/platform/files/folders.h"
#include "common/platform/files/test_support.h"
#include "common/progress/switches.h"
#include "common/progress/transfer.h"
#include "common/sprites/pixels.h"
#include "common/text/text.h"
#include "tests/support/course.h"
#include "tests/support/screen.h"
#include "tests/window/desk.h"

namespace shmup {
namespace {

using progress::Switch;
using testing::Desk;

struct Projector : testing::Screen {
  Projector(int width, int height) : Screen(width, height) { window.pretend({.in_use = false}); }
};

void type_a_path(Desk& desk, const std::filesystem::path& path) {
  REQUIRE(desk.eventually([&] { return desk.app.ui().typing_in() == "picker.name"; }));
  desk.app.settle();
  desk.app.ui().copy_to_clipboard(path.string());
  desk.key("ctrl+v Return");
}

int differing_pixels(const platform::Image& a, const platform::Image& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i) count += a.pixels[i] != b.pixels.at(i) ? 1 : 0;
  return count;
}

// A glyph's edge can round one level up or down, by where the glyph lies in the font atlas.
bool alike_but_for_rounding(std::uint32_t a, std::uint32_t b) {
  return a >> 24U == b >> 24U && sprites::colour_distance(a, b) <= 1;
}

std::size_t cells_in(std::string_view csv_line) {
  std::size_t cells = 1;
  bool quoted = false;
  for (const char c : csv_line) {
    quoted = quoted != (c == '"');
    cells += c == ',' && !quoted ? 1 : 0;
  }
  return cells;
}

}  // namespace

TEST_CASE("a scene is copied and pasted by keyboard, and a bad paste leaves the scene alone") {
  Desk desk;
  desk.open("zigzag", "circle");
  desk.key("p");
  desk.play().set({"amplitude", 77});
  const std::size_t step = desk.play().step_index();
  desk.play().run_to(desk.play().timeline().tick() + 30);
  const double angle = desk.measure("angle_deg");
  desk.key("m Down Return");
  CHECK(desk.app.ui().clipboard().starts_with("shmuplab open zigzag"));
  desk.play().set({"amplitude", 20});
  desk.key("n ctrl+v");
  CHECK(desk.play().step_index() == step);
  CHECK(desk.measure("amplitude") == 77);
  CHECK(desk.eventually([&] { return desk.measure("angle_deg") == angle; }));
  CHECK(desk.play().paused());
  desk.app.ui().copy_to_clipboard("shmuplab open aiming --step 99");
  desk.key("ctrl+v");
  CHECK(desk.study().chapter().id == "zigzag");
  CHECK(desk.app.ui().notices.waiting().at(0).key == "scene.cannot_open");
}

TEST_CASE("saving asks before it replaces a file, and a dropped export is merged") {
  const testing::ScratchFolder folder;
  const std::filesystem::path file = folder / "記録（１）.json";
  testing::put_bytes(file, "precious");
  Desk desk;
  desk.open("zigzag", "circle");
  desk.key("p");
  progress::Progress& progress = desk.store.progress();
  progress.formulas["zigzag_y"] = {"base_y + amplitude * sin(angle_deg * pi / 180)", true};
  desk.choose("transfer.export");
  type_a_path(desk, folder / "記録（１）");
  desk.click("picker.keep");
  CHECK(testing::bytes_of(file) == "precious");
  type_a_path(desk, file);
  desk.click("picker.replace");
  CHECK(progress::read_export(file).formulas == progress.formulas);

  progress.formulas["zigzag_y"].text = "base_y";
  desk.app.draw({.dropped_files = {file.string()}}, 0);
  CHECK(desk.app.ui().notices.waiting().empty());
  CHECK(progress.formulas["zigzag_y"].text.starts_with("base_y + amplitude"));
  desk.click("spare.zigzag_y/2");
  CHECK(progress.formulas["zigzag_y"].text == "base_y");
}

TEST_CASE("a folder is listed in a person's order, and a path is read as people paste it") {
  const testing::ScratchFolder folder;
  for (const char* name : {"ship10.PNG", "Ship2.png", ".hidden.png", "notes.txt"})
    testing::put_bytes(folder / name, "");
  std::filesystem::create_directory(folder / "絵");
  std::vector<std::string> names;
  for (const auto& entry : platform::list_folder(folder.path(), {".png"}).entries)
    names.push_back(entry.name);
  CHECK(names == std::vector<std::string>{"絵", "Ship2.png", "ship10.PNG"});
  CHECK(platform::list_folder(folder / "notes.txt", {}).error);
  CHECK(platform::typed_path(" \"../my art/\" ", "/a/b") == "/a/my art");
  CHECK(platform::typed_path("file:///c/%E7%B5%B5%201.png\r\n", "/a") == "/c/絵 1.png");
}

TEST_CASE("the menu copies a step's words and question, and not its solution") {
  Desk desk;
  desk.open("circle_hits", "write");
  desk.choose("plain.copy");
  const std::string text = desk.app.ui().clipboard();
  const lesson::Step& step =
      desk.study().chapter().lesson(lesson::Language::en).steps[desk.play().step_index()];
  CHECK(text.starts_with(step.title + "\n\n" + lesson::plain_text(step.body.at(0).text)));
  const lesson::Task& task = step.tasks.at(0);
  CHECK(text.find(lesson::plain_text(task.prompt.at(0).text)) != std::string::npos);
  CHECK(text.find(lesson::plain_text(task.notes.back())) == std::string::npos);
}

TEST_CASE("the menu's last entry can be reached in the smallest window, in Japanese") {
  Projector small(640, 360);
  small.app.set_language(lesson::Language::ja);
  small.open("zigzag", 3);
  small.press(platform::Key::m);
  small.press(platform::Key::up);
  const ui::Ui& ui = small.app.ui();
  CHECK(ui.screen().contains(ui.controls.at("menu:menu.smaller").centre()));
  small.press(platform::Key::enter);
  CHECK(small.store.progress().text_scale < 1);
  CHECK(ui.screen().contains(ui.controls.at("bar.menu").bottom_right()));
}

TEST_CASE("every step fits the presenter view, and gives a table with rows of one length") {
  Projector room(1920, 1080);
  progress::turn(room.store.progress(), Switch::presenter, true);
  for (const auto& chapter : testing::chapters_under_test()) {
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      CAPTURE(chapter->id, step + 1);
      room.app.set_language(lesson::languages[step % 2]);
      course::Study& study = room.open(chapter->id, step);
      const ui::Ui& ui = room.app.ui();
      CAPTURE(ui.misfits);
      CHECK(ui.misfits.empty());
      CHECK(ui.paint.scale() == 2);
      CHECK_FALSE(room.app.chapter_screen()->places().lesson);

      study.play().run_to(5);
      const std::string csv = app::scene_csv(room.app.ui(), study.play());
      REQUIRE(csv.starts_with("\xEF\xBB\xBFtick,"));
      CHECK(csv.find("\r\n5,") != std::string::npos);
      std::set<std::size_t> lengths;
      for (const std::string_view line : split_lines(trim(csv))) lengths.insert(cells_in(line));
      CHECK(lengths.size() == 1);
    }
  }
  room.press(platform::Key::escape);
  CHECK(room.app.chapter_screen()->places().lesson);
}

TEST_CASE("saved data holds the plotted curve, and the picture does not depend on the window") {
  std::vector<platform::Image> pictures;
  for (const int width : {640, 1000}) {
    Projector room(width, 500);
    const course::Chapter& zigzag = course::find_chapter(catalog(), "zigzag");
    const std::size_t step = testing::first_step_listing(zigzag, "show", "sine_plot");
    course::Study& study = room.open("zigzag", step);
    const std::string csv = app::scene_csv(room.app.ui(), study.play());
    CHECK(csv.find(",30,0.5,") != std::string::npos);
    CHECK(csv.find(",270,-1,") != std::string::npos);
    room.app.draw({}, 0);
    const platform::Image window_before = room.window.capture();
    pictures.push_back(app::scene_picture(room.app.ui(), study));
    room.window.redraw_everything();
    room.app.draw({}, 0);
    // Dear ImGui 1.92 repacks its glyphs, and those at the atlas's edge get a different fringe.
    CHECK(differing_pixels(room.window.capture(), window_before) < 100);
  }
  CHECK(pictures[0].width == 1920);
  CHECK(std::ranges::equal(pictures[0].pixels, pictures[1].pixels, alike_but_for_rounding));
  CHECK(pictures[0].at(1800, 1170) == ui::Theme().pane.packed());
}

TEST_CASE("with reduced motion everything opens still, and a ship that is safe does not blink") {
  Projector room(800, 500);
  const course::Chapter& waves = course::find_chapter(catalog(), "waves");
  const std::size_t step = testing::first_step_listing(waves, "show", "safe_time");
  const std::uint32_t cockpit = room.app.ui().paint.sheet("ship").image.at(14, 12);
  // How many looks the ship has while it is safe: solid, faint or both.
  const auto looks_of_safe_ship = [&] {
    course::Play& play = room.open("waves", step).play();
    const auto safe = [&] { return waves.measure(play.world(), "safe_left").value() > 0; };
    for (int tick = 0; tick < 3000 && !safe(); ++tick) play.step_forward();
    std::set<bool> solid;
    for (int look = 0; look < 4; ++look) {
      play.run_to(play.timeline().tick() + 10);
      REQUIRE(safe());
      room.app.draw({}, 0);
      const std::vector<std::uint32_t> pixels = room.window.capture().pixels;
      solid.insert(std::count(pixels.begin(), pixels.end(), cockpit) > 0);
    }
    return solid.size();
  };
  CHECK(looks_of_safe_ship() > 1);
  progress::turn(room.store.progress(), Switch::reduced_motion, true);
  CHECK(looks_of_safe_ship() == 1);

  for (const auto& chapter : catalog()) {
    room.app.go_to({chapter.get(), 0});
    CHECK_FALSE(room.app.chapter_screen()->moving());
  }
  // Firing starts a scene that waits.
  room.open("game", 0);
  room.press(platform::Key::z);
  CHECK(room.app.chapter_screen()->moving());
  room.press(platform::Key::escape);
  CHECK_FALSE(room.app.launcher().moving());
}

}  // namespace shmup
