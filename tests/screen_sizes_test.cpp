// What each class of screen promises of every step, in both languages.
#include <map>

#include "common/app/shell/app.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

struct SizedApp {
  SizedApp(int width, int height, double text_scale = 1) : window({width, height, true}) {
    window.pretend({.in_use = ui::is_phone(ui::size_class_of(window.size()))});
    store.progress().text_scale = text_scale;
  }

  void open(const std::string& chapter, std::size_t step) {
    app.go_to({&course::find_chapter(catalog(), chapter), step});
    app.settle();
  }

  template <class Check>
  void for_every_step(const Check& check) {
    for (const lesson::Language language : lesson::languages) {
      app.set_language(language);
      for (const auto& chapter : testing::chapters_under_test()) {
        for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
          INFO(window.size().x << "x" << window.size().y << " " << language.code << " "
                               << chapter->number << "." << step + 1);
          open(chapter->id, step);
          check(*app.chapter_screen());
        }
      }
    }
  }

  platform::Window window;
  progress::Store store;
  app::App app{catalog(), window, store, lesson::Language::en};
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
  return chapter != heights.end() ? chapter->second.at(play.step_index()) : 0;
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

void check_targets(const ui::Ui& ui) {
  std::vector<std::string> too_small_or_cut;
  for (const auto& [id, box] : ui.controls) {
    if (id.ends_with(".scroll") || id.starts_with("handle.")) continue;
    if (std::min(box.w, box.h) < ui::finger_size || box.x < 0 || box.right() > ui.screen().w)
      too_small_or_cut.push_back(id);
  }
  CAPTURE(too_small_or_cut, ui.misfits);
  CHECK(too_small_or_cut.size() + ui.misfits.size() == 0);
}

}  // namespace

TEST_CASE("on a school laptop, a step opens with its function, its scene and its first task") {
  const auto [height, lines] = GENERATE(std::pair(650, 10), std::pair(768, 14));
  SizedApp laptop(1366, height);
  laptop.for_every_step([&, height = height, lines = lines](app::ChapterScreen& screen) {
    const ui::CodePane::InView& code = screen.code_pane().in_view();
    CHECK((code.whole_function || code.function_lines > lines));
    CHECK(code.name);
    CHECK(code.marked_lines);
    CHECK(screen.lesson_pane().first_task_in_view());
    CHECK(screen.places().scene->w >= 680);
    CHECK(screen.places().scene->h >=
          scene_height_in_first_release(screen.study().play()) + (height == 768 ? 91 : 0));
    check_formula_is_whole(laptop.app.ui(), screen);
    check_room_is_shared(laptop.app.ui(), screen);
  });
}

TEST_CASE("at 125% a school laptop keeps the lesson and the code together") {
  SizedApp laptop(1366, 650, 1.25);
  laptop.for_every_step([&](app::ChapterScreen& screen) {
    CHECK(laptop.app.ui().paint.scale() == 1.25);
    CHECK(screen.places().lesson->h > 200);
    CHECK(screen.places().code->h > 80);
    CHECK(screen.code_pane().in_view().name);
    check_formula_is_whole(laptop.app.ui(), screen);
  });
}

TEST_CASE("on a phone every tab fits a finger, and sliders have the scene and the whole formula") {
  const auto [width, height] =
      GENERATE(std::pair(390, 664), std::pair(360, 640), std::pair(844, 340));
  SizedApp phone(width, height);
  const ui::Ui& ui = phone.app.ui();
  phone.for_every_step([&](app::ChapterScreen& screen) {
    CHECK(ui.paint.scale() == 1);
    screen.study().play().run_to(130);
    for (const app::Tab tab :
         {app::Tab::lesson, app::Tab::code, app::Tab::time, app::Tab::sliders}) {
      screen.show_tab(tab);
      phone.app.rehearse();
      check_targets(ui);
    }
    phone.app.rehearse();
    CHECK(screen.places().scene->h >= 120);
    CHECK(screen.places().controls->h >= 96);
    check_formula_is_whole(phone.app.ui(), screen);
  });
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
  for (const std::string& text : {"sqrt(" + sum + ")", "floor(" + sum + ") / (" + sum + ")",
                                  "pow(" + sum + ", 2)", "abs(" + sum + ")"}) {
    CAPTURE(text);
    screen.study().type(text);
    phone.app.settle();
    CHECK_FALSE(phone.app.ui().misfits.contains("formula too wide"));
    CHECK(screen.places().formula->h > 100);
  }
}

}  // namespace shmup
