// What each class of screen promises of every step, in both languages.
#include <fmt/core.h>

#include <map>

#include "common/app/shell/app.h"
#include "common/text/text.h"
#include "tests/support/course.h"
#include "tests/support/screen.h"

namespace shmup {
namespace {

void check_targets(const ui::Ui& ui) {
  std::vector<std::string> too_small_or_cut;
  for (const auto& [id, box] : ui.controls) {
    if (id.ends_with(".scroll") || id.starts_with("handle.")) continue;
    if (std::min(box.w, box.h) < ui::finger_size || box.x < 0 || box.right() > ui.screen().w)
      too_small_or_cut.push_back(id);
  }
  CAPTURE(too_small_or_cut);
  CHECK(too_small_or_cut.empty());
}

struct SizedApp : testing::Screen {
  using Screen::Screen;

  // Sizes that share their type take turns on each step, so that its glyphs are baked once.
  void for_every_step(const std::vector<std::pair<int, int>>& sizes,
                      const std::function<void(app::ChapterScreen&)>& check) {
    for (const lesson::Language language : lesson::languages) {
      app.set_language(language);
      for (const auto& chapter : testing::chapters_under_test()) {
        for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
          for (const auto& [width, height] : sizes) {
            INFO(width << "x" << height << " " << language.code << " " << chapter->number << "."
                       << step + 1);
            resize(width, height);
            store.progress() = {.text_scale = store.progress().text_scale};
            open(chapter->id, step);
            check(*app.chapter_screen());
          }
        }
      }
    }
    std::string missing_glyphs;
    for (const char32_t character : app.ui().paint.font_store().missing())
      append_character(missing_glyphs, character);
    CAPTURE(missing_glyphs, lesson::missing_strings());
    CHECK(missing_glyphs.empty());
    CHECK(lesson::missing_strings().empty());
  }

  void check_next_frame() {
    app.rehearse();
    const ui::Ui& ui = app.ui();
    CAPTURE(ui.misfits);
    CHECK(ui.misfits.empty());
    if (ui.on_phone()) check_targets(ui);
  }
};

// At 1366x650, where it was 680 wide. At 768 it was 91 taller.
double scene_height_in_first_release(const course::Play& play) {
  static const std::map<std::string, std::vector<int>> heights = {
      {"animation", {255, 255, 235, 261, 246, 246, 274, 255, 261, 246, 255}},
      {"zigzag", {261, 261, 255, 261, 255, 261, 261, 261, 274, 261}},
      {"charge_shot", {294, 294, 294, 255, 246, 274, 394, 273, 235, 246}},
      {"circle_hits", {294, 291, 286, 269, 269, 269, 268, 274, 269, 269, 251}},
      {"rectangle_hits", {294, 294, 294, 269, 294, 269, 274, 269, 294, 269, 255}},
      {"movement", {294, 283, 286, 268, 274, 294, 255, 294, 255, 268}},
      {"aiming", {261, 255, 255, 274, 268, 231, 274, 246, 294, 233}},
      {"patterns", {255, 261, 274, 261, 261, 274, 294, 294, 250, 294}},
      {"paths", {294, 268, 294, 289, 274, 272, 274, 270, 235, 268}},
      {"tunnelling", {294, 233, 274, 233, 268, 234, 261, 273, 274, 273}},
      {"many_bullets", {255, 255, 268, 231, 274, 294, 294, 294, 294, 294}},
      {"waves", {294, 272, 274, 294, 294, 294, 294, 294, 294, 272}},
      {"game", {289, 394, 394, 394, 394, 294, 394, 246, 274, 394}},
  };
  const auto chapter = heights.find(play.chapter().id);
  return chapter != heights.end() && play.step_index() < chapter->second.size()
             ? chapter->second[play.step_index()]
             : 0;
}

void check_room_is_shared(ui::Ui& ui, app::ChapterScreen& screen) {
  const app::Places& places = screen.places();
  const app::PaneNeeds needs = screen.needs(ui);
  std::vector<double> fullness = {needs.lesson(places.lesson->w).whole / places.lesson->h,
                                  needs.code(places.code->w, 0).whole / places.code->h,
                                  needs.controls(places.controls->w).whole / places.controls->h};
  if (places.formula) fullness.push_back(needs.formula_now / places.formula->h);
  const auto [emptiest, fullest] = std::minmax_element(fullness.begin(), fullness.end());
  CAPTURE(fullness);
  CHECK((*emptiest > 0.5 || *fullest <= 1.01));
}

void check_formula_is_whole(ui::Ui& ui, app::ChapterScreen& screen) {
  const double needed = screen.needs(ui).formula_now;
  CHECK(screen.places().formula.value_or(Rect()).h >= needed - 3);  // of its margin
}

void open_every_note(course::Study& study) {
  const auto& tasks = study.chapter().lesson().steps[study.play().step_index()].tasks;
  for (std::size_t task = 0; task < tasks.size(); ++task) {
    for (std::size_t note = 0; note < tasks[task].notes.size(); ++note) study.show_hint(task);
    if (!tasks[task].choices.empty()) study.choose(task, 0);
  }
}

void check_code_in_view(const ui::Ui& ui, const app::ChapterScreen& screen) {
  const ui::CodePane::InView& code = screen.code_pane().in_view();
  CHECK((code.whole_function || code.function_lines > (ui.screen().h == 768 ? 14 : 10)));
  CHECK(code.name);
  CHECK(code.marked_lines);
}

void check_laptop(ui::Ui& ui, app::ChapterScreen& screen) {
  const bool taller = ui.screen().h == 768;
  check_code_in_view(ui, screen);
  CHECK(screen.lesson_pane().first_task_in_view());
  CHECK(screen.places().scene->w >= 680);
  CHECK(screen.places().scene->h >=
        scene_height_in_first_release(screen.study().play()) + (taller ? 91 : 0));
  check_formula_is_whole(ui, screen);
  check_room_is_shared(ui, screen);
}

// It ends on the sliders' tab, which must show the scene and the whole formula too.
void check_phone(SizedApp& phone, app::ChapterScreen& screen) {
  CHECK(phone.app.ui().paint.scale() == 1);
  for (const app::Tab tab : {app::Tab::lesson, app::Tab::code, app::Tab::time, app::Tab::sliders}) {
    screen.show_tab(tab);
    phone.check_next_frame();
  }
  phone.app.rehearse();
  CHECK(screen.places().scene->h >= 120);
  CHECK(screen.places().controls->h >= 96);
  check_formula_is_whole(phone.app.ui(), screen);
}

void play_through(SizedApp& device, app::ChapterScreen& screen) {
  course::Play& play = screen.study().play();
  for (const long long tick : {0, 37, 130, 251}) {
    CAPTURE(tick);
    play.run_to(tick);
    device.check_next_frame();
    // Numbers grow as the scene plays, and must not push the code out of view.
    if (device.app.ui().size_class() == ui::SizeClass::laptop)
      check_code_in_view(device.app.ui(), screen);
  }
  for (const course::Bug& bug : play.chapter().bugs) {
    if (!play.directives().lists("bugs", bug.id)) continue;
    CAPTURE(bug.id);
    play.show_bug(&bug);
    play.run_to(90);
    device.check_next_frame();
  }
  INFO("with every hint open");
  screen.show_tab(app::Tab::lesson);
  open_every_note(screen.study());
  device.check_next_frame();
}

}  // namespace

TEST_CASE("every step keeps the promises of a school laptop and of a phone, and draws cleanly",
          "[.promises]") {
  SizedApp device(1366, 768);
  ui::Ui& ui = device.app.ui();
  device.for_every_step({{1366, 768}, {1366, 650}, {390, 664}, {360, 640}, {844, 340}},
                        [&](app::ChapterScreen& screen) {
                          ui.on_phone() ? check_phone(device, screen) : check_laptop(ui, screen);
                          play_through(device, screen);
                        });
}

TEST_CASE("the launcher and every step draw cleanly on a desk's screen") {
  SizedApp desk(1440, 900);
  for (const lesson::Language language : lesson::languages) {
    desk.app.set_language(language);
    desk.check_next_frame();
  }
  desk.for_every_step({{1440, 900}},
                      [&](app::ChapterScreen& screen) { play_through(desk, screen); });
}

TEST_CASE("at 125% a school laptop keeps the lesson and the code together", "[.promises]") {
  SizedApp laptop(1366, 650, 1.25);
  laptop.for_every_step({{1366, 650}}, [&](app::ChapterScreen& screen) {
    CHECK(laptop.app.ui().paint.scale() == 1.25);
    CHECK(screen.places().lesson->h > 200);
    CHECK(screen.places().code->h > 80);
    CHECK(screen.code_pane().in_view().name);
    check_formula_is_whole(laptop.app.ui(), screen);
  });
}

TEST_CASE("on a laptop the code stays in view after a bug's link, and at the ends of the sliders",
          "[.promises]") {
  SizedApp laptop(1366, 650);
  for (const auto& chapter : testing::chapters_under_test()) {
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      INFO(chapter->number << "." << step + 1);
      const lesson::Directives& directives = chapter->lesson().steps[step].directives;
      app::Destination where = {chapter.get(), step};
      for (const course::Bug& bug : chapter->bugs) {
        if (directives.lists("bugs", bug.id)) where.bug = &bug;
      }
      laptop.app.go_to(where);
      laptop.app.settle();
      app::ChapterScreen& screen = *laptop.app.chapter_screen();
      screen.study().play().show_bug(nullptr);
      laptop.app.settle();
      check_code_in_view(laptop.app.ui(), screen);
      for (const sim::Parameter& slider : chapter->parameters) {
        // 100,000 bullets would make this slow.
        if (!directives.lists("sliders", slider.key) || slider.key == "bullets") continue;
        for (const double value : {slider.min + slider.step, slider.max - slider.step}) {
          CAPTURE(slider.key, value);
          screen.study().play().set({slider.key, slider.snap(value)});
          laptop.app.rehearse();
          if (screen.scene_pane().explanation()) continue;  // the code is then not the step's
          check_code_in_view(laptop.app.ui(), screen);
        }
      }
    }
  }
}

TEST_CASE("values that do not fit beside their line take a row beneath it") {
  SizedApp laptop(1366, 650);
  laptop.app.settle();
  ui::Ui& ui = laptop.app.ui();
  const ui::Unseen unseen(ui);
  std::vector<ui::CodeLine> lines = {{"double area(double width, double height) {", 1}};
  lines[0].show(ui, {{"width", "640"}, {"height", "480"}});
  const auto rows_at = [&](double width) {
    const ui::Listing listing(ui, lines, width);
    return listing.top_of(1) / listing.row_height();
  };
  CHECK(rows_at(460) == 1);  // without their names
  CHECK(rows_at(400) == 2);
}

TEST_CASE("tall code leaves the scene readable under larger text") {
  SizedApp laptop(1366, 650, 1.25);
  laptop.app.layout().laptop.toggle_tall_code();
  laptop.open("zigzag", 3);
  CHECK(laptop.app.chapter_screen()->places().scene->h >= 170);
  check_formula_is_whole(laptop.app.ui(), *laptop.app.chapter_screen());
}

TEST_CASE("a row of the formula that repeats the one above takes no room") {
  SizedApp laptop(1366, 650);
  const auto height_with = [&](const char* text) {
    laptop.open("zigzag", 8);
    app::ChapterScreen& screen = *laptop.app.chapter_screen();
    screen.study().type(text);
    return screen.needs(laptop.app.ui()).formula(1000);
  };
  // The first has nothing to work out between its numbers and its answer.
  CHECK(height_with("base_y + amplitude") + 20 < height_with("base_y + 2 * amplitude"));
}

TEST_CASE("a learner's longest formula wraps on the narrowest phone") {
  SizedApp phone(360, 640);
  phone.open("zigzag", 8);
  app::ChapterScreen& screen = *phone.app.chapter_screen();
  screen.show_tab(app::Tab::sliders);
  const std::string sum = "base_y + amplitude * sin(angle_deg * pi / 180) + amplitude * base_y";
  for (const char* form : {"sqrt({0})", "floor({0}) / ({0})", "pow({0}, 2)", "abs({0})"}) {
    const std::string text = fmt::format(fmt::runtime(form), sum);
    CAPTURE(text);
    screen.study().type(text);
    phone.app.settle();
    CHECK_FALSE(phone.app.ui().misfits.contains("formula too wide"));
    CHECK(screen.places().formula->h > 100);
  }
  screen.show_tab(app::Tab::lesson);
  screen.study().type(fmt::format("floor({0}) / ({0})", sum));
  phone.app.settle();
  CHECK_FALSE(screen.places().formula);
  screen.study().type("base_y");
  phone.app.settle();
  CHECK(screen.places().formula);
}

}  // namespace shmup
