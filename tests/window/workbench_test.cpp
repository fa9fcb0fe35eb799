// The editor and the stepper, under real keys and a real mouse.
#include "tests/support/screen.h"
#include "tests/support/versions.h"
#include "tests/window/desk.h"

namespace shmup {
namespace {

using Mode = app::Workbench::Mode;

class BenchDesk : public testing::Desk {
 public:
  BenchDesk() {
    open("zigzag", "play");
    play().run_to(18);
    play().set_paused(true);
  }

  app::Workbench& bench() { return app.chapter_screen()->bench(); }
  std::string text() {
    return study().versions().text_of(testing::editable("zigzag::zigzag_y"), lesson::Language::en);
  }
  std::string beside_caret(double across) {
    app.settle();
    return over_point(app.ui().caret.value().centre() + Vec2{across, 0});
  }
};

void check_fit(app::App& app) {
  app.settle();
  const ui::Ui& ui = app.ui();
  CAPTURE(ui.misfits);
  CHECK(ui.misfits.empty());
  for (const auto& [id, box] : ui.controls) {
    CAPTURE(id);
    CHECK((box.x >= 0 && box.right() <= ui.screen().w));
    if (ui.on_phone() && !id.ends_with(".scroll") && !id.starts_with("handle."))
      CHECK(std::min(box.w, box.h) >= ui::finger_size);
  }
}

}  // namespace

TEST_CASE("a short text that is pasted over a long one is seen from its top") {
  BenchDesk desk;
  desk.click("formula.write");
  desk.click("edit.text");
  desk.key("ctrl+a ctrl+c ctrl+End");
  desk.app.settle();
  const double last_line = desk.app.ui().caret.value().y;
  desk.xdotool("key --repeat 60 --delay 2 Return");
  desk.key("ctrl+a ctrl+v");
  desk.app.settle();
  CHECK(desk.app.ui().caret.value().y == last_line);
}

TEST_CASE("a function is changed by typing, completing and dragging, then compared and restored") {
  BenchDesk desk;
  desk.click("formula.write");
  REQUIRE(desk.bench().mode() == Mode::editor);
  desk.click("edit.text");
  desk.key("ctrl+End Up End Left space minus space a m ctrl+space");
  CHECK(desk.measure("y") == 290);
  desk.key("Return");
  CHECK(desk.measure("y") == 240);
  CHECK(desk.play().ghost_has_other_code());

  desk.key("space plus space 1 0");
  const std::string typed = desk.text();
  desk.xdotool(desk.beside_caret(-12) + "mousedown 1");
  desk.xdotool("mousemove_relative 20 0");
  desk.xdotool("mousemove_relative 21 0 mouseup 1");
  CHECK(desk.measure("y") == 260);
  desk.key("ctrl+z");
  CHECK(desk.text() == typed);

  desk.click("edit.compare");
  CHECK_FALSE(desk.app.ui().controls.contains("edit.text"));
  desk.click("edit.restore");
  CHECK(desk.measure("y") == 290);
  desk.click("edit.text");
  desk.key("ctrl+z");
  CHECK(desk.measure("y") == 250);

  desk.key("Escape");
  desk.key("Escape");
  CHECK(desk.bench().mode() == Mode::listing);
  desk.click("version.reference");
  CHECK(desk.measure("y") == 290);
}

TEST_CASE("a tick is stepped by buttons and keys, and a value leads to its line") {
  BenchDesk desk;
  desk.click("code.step");
  const course::Stepper* const stepper = desk.bench().stepper();
  REQUIRE(stepper != nullptr);
  CHECK(stepper->callers() == std::vector<std::string>{"update", "follow_wave", "zigzag_y"});
  desk.click("step.out");
  desk.key("Down");
  CHECK(desk.study().chapter().measure(stepper->world(), "y") == 290);
  desk.key("Up");
  CHECK(desk.study().chapter().measure(stepper->world(), "y").value() < 290);
  desk.click("value.enemy.angle_deg");
  CHECK(stepper->callers().back() == "turn");
  desk.click("step.edit");
  CHECK(desk.bench().mode() == Mode::editor);
  desk.click("edit.step");
  CHECK(desk.bench().stepper()->callers().back() == "turn");
  desk.key("p");
  CHECK(desk.bench().mode() == Mode::listing);
}

TEST_CASE("every pane can show a scene whose numbers are none") {
  testing::Screen screen(1366, 650);
  const course::Chapter& zigzag = course::find_chapter(catalog(), "zigzag");
  const std::string turn =
      "void turn(Enemy& e) {\n  e.angle_deg = std::sqrt(-e.x);\n  e.base_y = e.x / 0.0;\n}";
  screen.app.go_to({.chapter = &zigzag, .step = 9, .versions = {{"zigzag::turn", turn}}});
  screen.app.chapter_screen()->study().play().run_to(2);
  check_fit(screen.app);
  screen.app.chapter_screen()->bench().open_stepper(screen.app.ui());
  check_fit(screen.app);
  CHECK(
      std::isnan(zigzag.measure(screen.app.chapter_screen()->study().play().world(), "y").value()));
}

TEST_CASE("the editor and the stepper fit each class of screen, in both languages") {
  testing::Screen screen(1366, 650);
  const course::Chapter& game = course::find_chapter(catalog(), "game");
  const sim::Versions others = {{"game::stage", testing::changed("game::stage", "22", "23")}};
  for (const auto& [width, height] : {std::pair(1366, 650), {360, 640}, {844, 340}}) {
    for (const lesson::Language language : lesson::languages) {
      CAPTURE(width, language.code);
      screen.resize(width, height);
      screen.app.set_language(language);
      screen.store.progress().formulas.clear();
      screen.app.go_to({.chapter = &game, .step = 2, .versions = others});
      app::ChapterScreen& chapter = *screen.app.chapter_screen();
      chapter.bench().open_editor(screen.app.ui());
      check_fit(screen.app);
      CHECK(screen.app.ui().controls.contains("version.keep"));
      chapter.study().keep_running_versions();
      check_fit(screen.app);
      CHECK(screen.app.ui().controls.contains("edit.restore"));
      chapter.bench().open_stepper(screen.app.ui(), "game::spawn");
      check_fit(screen.app);
      CHECK(screen.app.ui().controls.contains("step.slider"));
    }
  }
  CHECK(lesson::missing_strings().empty());
  CHECK(screen.app.ui().paint.font_store().missing().empty());
}

}  // namespace shmup
