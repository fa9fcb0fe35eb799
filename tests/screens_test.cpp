// Draws the app off screen, and checks its pictures. every_step_test.cpp has the layout.
#include <cmath>

#include "common/app/cli/command_line.h"
#include "common/app/shell/still.h"
#include "common/embedded/files.h"
#include "common/platform/files/test_support.h"
#include "common/text/text.h"
#include "tests/support/course.h"
#include "tests/support/screen.h"
#include "tests/support/with_variable.h"

namespace shmup {

using testing::Screen;

TEST_CASE("the fonts have every character of every string and lesson") {
  Screen screen(640, 360);
  std::string all_text;
  for (const embedded::File& file : embedded::content_files()) {
    if (file.path.starts_with("docs/") || file.path.ends_with(".json")) all_text += file.bytes;
  }
  for (const lesson::Language& language : lesson::languages) all_text += language.name;
  const platform::Fonts& fonts = screen.app.ui().paint.font_store();
  std::string missing;
  for (std::size_t offset = 0; offset < all_text.size();) {
    const char32_t character = next_character(all_text, offset);
    if (character >= U' ' && !fonts.covers(0, character)) append_character(missing, character);
  }
  CAPTURE(missing);
  CHECK(missing.empty());
  CHECK_FALSE(fonts.covers(0, U'\u0E01'));
}

TEST_CASE("text that is only measured is as wide as when drawn, and bakes no glyph") {
  Screen screen(640, 360);
  ui::Ui& ui = screen.app.ui();
  const char* text = "dx² ≤ 半径の和 reach";
  for (const ui::Font font : {ui::fonts::control, ui::fonts::title, ui::fonts::code}) {
    screen.app.settle();
    double measured = 0;
    {
      const ui::Unseen unseen(ui);
      measured = ui.paint.width(text, font);
    }
    CHECK_FALSE(ui.paint.font_store().stale());
    ui.paint.width(text, font);
    screen.app.rehearse();
    // Dear ImGui 1.90 bakes each file of a typeface at a whole height, which moves widths a little.
    CHECK(std::abs(ui.paint.width(text, font) - measured) < 0.02 * measured);
  }
}

TEST_CASE("at 200% in a small window every pane is a tab away, and all controls are on screen") {
  Screen screen(1280, 720);
  screen.store.progress().text_scale = 2;
  for (const lesson::Language language : lesson::languages) {
    screen.app.set_language(language);
    app::draw_still(screen.app, {&course::find_chapter(catalog(), "zigzag"), 3}, 0);
    const ui::Ui& ui = screen.app.ui();
    for (const char* id : {"tab.lesson", "tab.sliders", "tab.time", "tab.code", "step.next",
                           "time.pause", "bar.menu"}) {
      CAPTURE(id);
      CHECK(ui.screen().contains(ui.controls.at(id).bottom_right()));
    }
    CHECK(ui.controls.at("step.next").right() <= ui.controls.at("bar.language").x);
  }
}

TEST_CASE("shot draws a step as a phone shows it") {
  const auto [width, height] = GENERATE(std::pair{360, 640}, std::pair{844, 340});
  const testing::ScratchFolder folder;
  const std::filesystem::path png = folder.path() / "phone.png";
  const std::string size = std::to_string(width) + "x" + std::to_string(height);
  REQUIRE(app::run_command(catalog(), {"shot", "charge_shot", "--out", png.string(), "--size", size,
                                       "--tick", "30", "--lang", "en"})
              .status == 0);
  Screen phone(width, height);
  app::draw_still(phone.app, {&course::find_chapter(catalog(), "charge_shot")}, 30);
  CHECK(phone.app.ui().controls.contains("tab.sliders"));
  CHECK((platform::decode_image(testing::bytes_of(png)).pixels == phone.window.capture().pixels));
}

TEST_CASE("shot writes the same picture whatever has been saved, and saves nothing") {
  const testing::ScratchFolder folder;
  const std::filesystem::path data = folder.path() / "data";
  const testing::WithVariable data_dir("SHMUPLAB_DATA_DIR", data);
  const auto shot = [&](const std::string& tick) {
    const std::filesystem::path png = folder.path() / "絵 1.png";
    REQUIRE(app::run_command(catalog(), {"shot", "zigzag", "--out", png.string(), "--size",
                                         "1280x720", "--tick", tick, "--lang", "en"})
                .status == 0);
    return platform::decode_image(testing::bytes_of(png));
  };
  const platform::Image first = shot("30");
  CHECK(first.width == 1280);
  CHECK(first.height == 720);
  CHECK_FALSE(std::filesystem::exists(data));
  {
    progress::Store store(data);
    store.progress().text_scale = 2;
    store.progress().sliders["zigzag/circle"]["amplitude"] = 7;
  }
  CHECK((shot("30").pixels == first.pixels));
  CHECK((shot("31").pixels != first.pixels));
}

TEST_CASE("redrawing only what changed gives the same picture as redrawing everything") {
  Screen screen(1280, 720);
  std::vector<app::Destination> places = {{}};
  for (const auto& chapter : testing::chapters_under_test()) {
    places.push_back({chapter.get(), chapter->lesson().steps.size() - 1});
  }
  for (const app::Destination& place : places) {
    // Chapter 11 prints timings, which differ from one frame to the next.
    const bool timed = place.chapter != nullptr && place.chapter->id == "many_bullets";
    CAPTURE(place.chapter != nullptr ? place.chapter->id : "launcher");
    app::draw_still(screen.app, {place.chapter, timed ? 0 : place.step}, 20);
    for (int frame = 0; frame < 12; ++frame) screen.app.draw({}, frame < 8 ? 1.0 / 30 : 0);
    const platform::Image patched = screen.window.capture();
    screen.window.redraw_everything();
    screen.app.draw({}, 0);
    screen.window.redraw_everything();
    screen.app.draw({}, 0);
    CHECK((screen.window.capture().pixels == patched.pixels));
  }
}

TEST_CASE("the game's sprites show the cells that the learner's frame_index picks") {
  Screen screen(1280, 720);
  const course::Chapter& game = course::find_chapter(catalog(), "game");
  const auto picture_with = [&](const char* formula) {
    screen.store.progress().formulas["frame_index"] = {formula, true};
    screen.app.go_to({&game, game.lesson().steps.size() - 1, {{"autostart", 1}}, true});
    course::Study& study = screen.app.chapter_screen()->study();
    study.use_own("frame_index", true);
    study.play().run_to(400);
    screen.app.settle();
    screen.app.draw({}, 0);
    return screen.window.capture().pixels;
  };
  // All three are wrong, so all show the same warnings.
  const std::vector<std::uint32_t> first_cells = picture_with("0");
  CHECK((picture_with("0 * fps") == first_cells));
  CHECK((picture_with("1") != first_cells));
}

TEST_CASE("a wild formula never breaks a scene") {
  Screen screen(1280, 720);
  for (const auto& chapter : testing::chapters_under_test()) {
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      if (chapter->lesson().steps[step].tasks.back().kind != lesson::Task::Kind::write) continue;
      for (const char* wild : {"sqrt(-1.0)", "1e300", "-1e300", "2147483647", "-7", "0", "1 / 0"}) {
        CAPTURE(chapter->id, step + 1, wild);
        screen.store.progress() = {};
        screen.app.go_to({chapter.get(), step});
        screen.app.chapter_screen()->open_formula_box();
        course::Study& study = screen.app.chapter_screen()->study();
        study.type(wild);
        study.play().run_to(240);
        screen.app.draw({}, 0);
        for (const double value : testing::readings_of(study.play().world())) {
          CHECK(std::isfinite(value));
        }
        study.show_counterexample();
        screen.app.draw({}, 0);
      }
    }
  }
}

}  // namespace shmup
