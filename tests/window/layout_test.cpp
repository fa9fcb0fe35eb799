// The laptop's layout, under real clicks and keys.
#include "tests/window/desk.h"

namespace shmup::testing {

TEST_CASE("C gives the code the full height beside the lesson, on later steps too") {
  Desk desk;
  desk.open("circle_hits", "no_root");
  const auto places = [&] { return desk.app.chapter_screen()->places(); };
  const Rect usual = *places().code;
  desk.key("c");
  desk.key("n");
  CHECK(places().code->h == places().lesson->h);
  CHECK(places().code->x > places().lesson->right());
  CHECK(places().scene->x > places().code->right());
  desk.key("b");
  desk.click("code.tall");
  desk.app.settle();
  CHECK(*places().code == usual);
}

TEST_CASE("a splitter moves its edge, and a notice takes its room from the scene alone") {
  Desk desk;
  desk.open("circle_hits", "no_root");
  const auto places = [&] { return desk.app.chapter_screen()->places(); };
  const app::Places before = places();
  desk.app.ui().notices.tell(ui::Topic::files, {"replay.paused_first"});
  desk.app.settle();
  CHECK(places().scene->h < before.scene->h);
  CHECK(places().scene->w == before.scene->w);
  CHECK(places().code->h == before.code->h);
  desk.click("notice.close");
  desk.xdotool(desk.over("splitter.code") + "mousedown 1");
  desk.xdotool(desk.over("splitter.code", 0.5, {0, -60}));
  desk.xdotool("mouseup 1");
  CHECK(std::abs(places().code->h - before.code->h - 60) <= 2);
  desk.xdotool(desk.over("splitter.code") + "mousedown 1");
  desk.xdotool("mousemove 700 5");
  desk.xdotool("mouseup 1");
  for (const char* step : {"no_root", "write"}) {
    desk.open("circle_hits", step);
    CHECK(places().scene->h >= 150);
  }
}

TEST_CASE("the link opens a box that a bug has put out of sight") {
  Desk desk;
  desk.open("circle_hits", "write");
  desk.click("formula.write");
  desk.play().show_bug(&desk.study().chapter().bugs.front());
  desk.app.settle();
  CHECK_FALSE(desk.app.ui().controls.contains("write.text"));
  desk.click("formula.write");
  desk.app.settle();
  CHECK(desk.app.ui().controls.contains("write.text"));
}

TEST_CASE("a long function's name stays pinned, and the header leads to the step's next function") {
  Desk desk;
  desk.open("many_bullets", "sort");
  const ui::CodePane& pane = desk.app.chapter_screen()->code_pane();
  CHECK_FALSE(pane.in_view().whole_function);
  CHECK(pane.in_view().name);
  CHECK(pane.in_view().marked_lines);
  desk.click("code.other");
  desk.app.settle();
  CHECK_FALSE(pane.in_view().marked_lines);
}

}  // namespace shmup::testing
