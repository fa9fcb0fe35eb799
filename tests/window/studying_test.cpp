// Sliders, handles, the timeline, tasks and the formula box, as a learner uses them.
#include <imgui.h>

#include "tests/window/desk.h"

namespace shmup {

using testing::Desk;

TEST_CASE("a slider takes a typed value, refuses a bad one and resets, while paused") {
  Desk desk;
  desk.open("zigzag", "base");
  desk.key("p");
  desk.play().perform(sim::parse_script("phase=90"));
  desk.play().set_paused(true);
  desk.click("value.amplitude");
  // All at once, as on a machine too busy to draw between them.
  desk.key("7 2 period 5 Return");
  CHECK(desk.measure("y") == 312.5);
  CHECK(desk.store.progress().sliders.at("zigzag/base").at("amplitude") == 72.5);

  desk.click("value.amplitude");
  desk.xdotool("type 9000");
  desk.key("Return");
  CHECK(desk.measure("amplitude") == 72.5);
  desk.click("value.amplitude");
  desk.xdotool("type 10");
  desk.key("Escape");
  CHECK(desk.measure("amplitude") == 72.5);

  desk.click("reset.amplitude");
  CHECK(desk.measure("y") == 290);
  CHECK(desk.play().timeline().tick() == 0);
}

TEST_CASE("pointing at a quantity lights it in the lesson, scene, formula and code") {
  Desk desk;
  desk.open("zigzag", "base");
  desk.xdotool(desk.over("slider.amplitude"));
  REQUIRE(desk.app.ui().lit() == desk.study().chapter().quantity("amplitude"));
  for (const ui::Zone zone :
       {ui::Zone::lesson, ui::Zone::scene, ui::Zone::formula, ui::Zone::code}) {
    CHECK(desk.app.ui().lit_zones.contains(zone));
  }
}

TEST_CASE("dragging a handle does a task, and the step counts as finished") {
  Desk desk;
  desk.open("zigzag", "sine");
  const Rect scene = *desk.app.chapter_screen()->places().scene;
  const std::string grab = desk.over("handle.angle");
  desk.xdotool(grab + "mousedown 1");
  // Sweeping along the top of the scene passes straight above the circle's centre.
  for (int x = 20; x < scene.w / 2 && desk.measure("phase") != 270; x += 10) {
    desk.xdotool(fmt::format("mousemove {:.0f} {:.0f}", scene.x + x, scene.y + 20));
  }
  CHECK_FALSE(desk.study().task_done(0));
  desk.xdotool("mouseup 1");
  CHECK(desk.store.progress().finished.contains("zigzag/sine"));
}

TEST_CASE("the timeline steps, scrubs and replays with a ghost") {
  Desk desk;
  desk.open("zigzag", "wavelength");
  desk.click("time.pause");
  desk.play().run_to(600);
  desk.key("comma comma period");
  CHECK(desk.play().timeline().tick() == 599);
  desk.click("time.scrub");
  CHECK(desk.play().timeline().tick() == Approx(300).margin(5));
  desk.xdotool(desk.over("slider.speed", 0.99) + "click 1");
  desk.click("time.what_if");
  const sim::Timeline& timeline = desk.play().timeline();
  REQUIRE(desk.eventually([&] { return timeline.tick() > 0; }));
  const auto ticks = static_cast<double>(timeline.tick());
  CHECK(desk.measure("x") == 600 - 10 * ticks);
  REQUIRE(timeline.ghost() != nullptr);
  CHECK(desk.study().chapter().measure(timeline.ghost()->world(), "speed") == 2);
}

TEST_CASE("a paused window with no input stops drawing") {
  Desk desk;
  desk.open("zigzag", "base");
  desk.key("p");
  CHECK(desk.eventually([&] { return !desk.app.frame(); }));
}

TEST_CASE("the keyboard alone reaches chapters, sliders, handles, language, size and help") {
  Desk desk;
  desk.key("Right Right Return");
  REQUIRE(desk.study().chapter().id == "zigzag");
  desk.tab_to("handle.amplitude");
  desk.key("Up");
  CHECK(desk.measure("amplitude") == 51);
  desk.tab_to("slider.amplitude");
  desk.key("shift+Right Left");
  CHECK(desk.measure("amplitude") == 60);
  desk.key("Return");
  desk.xdotool("type 100");
  desk.key("Return");
  CHECK(desk.study().task_done(0));
  desk.key("Delete");
  CHECK(desk.measure("amplitude") == 50);

  desk.key("n l ctrl+equal");
  CHECK(desk.play().step_index() == 1);
  CHECK(desk.store.progress().language == "ja");
  CHECK(desk.store.progress().text_scale == 1.125);
  desk.key("F1");
  CHECK(desk.app.ui().controls.contains("dialog.close"));
  desk.key("Escape");
  CHECK_FALSE(desk.app.ui().controls.contains("dialog.close"));
  CHECK(desk.app.chapter_screen() != nullptr);
}

TEST_CASE("the code is copied, and its whole file opens") {
  Desk desk;
  desk.open("zigzag", "circle");
  desk.click("code.copy");
  const lesson::Region region = desk.study().chapter().region("circle_height");
  CHECK(ImGui::GetClipboardText() == region.text_from(region.first));
  desk.click("code.whole_file");
  desk.click("code.copy_file");
  CHECK(std::string(ImGui::GetClipboardText()).starts_with("#include \"chapters/02_zigzag"));
}

TEST_CASE("full-width letters are typed as the ASCII that they stand for") {
  Desk desk;
  desk.open("zigzag", "write");
  desk.click("task.0.write");
  ImGui::GetIO().AddInputCharactersUTF8("ｂａｓｅ＿ｙ　＋　１");
  desk.app.settle();
  CHECK(desk.study().typed() == "base_y + 1");
}

TEST_CASE("a typed formula runs, is offered its counterexample, and survives Esc and Reset") {
  Desk desk;
  desk.open("zigzag", "write");
  desk.click("task.0.write");
  desk.xdotool("type 'base_y + amplitude * sin(angle_deg)'");
  CHECK(desk.study().attempt().verdict.hint.key == "mistake.degrees");
  desk.app.draw({}, 10);
  CHECK_FALSE(desk.study().showing_counterexample());
  desk.click("write.show");
  REQUIRE(desk.study().showing_counterexample());
  CHECK(desk.measure("angle_deg") == 90);
  CHECK(desk.measure("y") == Approx(284.7).margin(0.01));

  desk.click("write.text");
  desk.key("End BackSpace");
  desk.xdotool("type ' * pi / 180)'");
  CHECK(desk.study().task_done(0));
  CHECK_FALSE(desk.play().paused());
  desk.key("Escape");
  desk.click("sliders.reset");
  CHECK(desk.study().typed() == "base_y + amplitude * sin(angle_deg * pi / 180)");
  desk.click("formula.reference");
  CHECK_FALSE(desk.study().using_own());
}

#if IMGUI_VERSION_NUM >= 18700
// On Wayland at scale 2 the back end queues the position in its own units, at half of ours.
TEST_CASE("the back end's own idea of where the mouse is does not move it") {
  testing::Desk desk;
  desk.xdotool("mousemove 400 300");
  ImGui::GetIO().AddMousePosEvent(200, 150);
  desk.app.draw({}, 0);
  CHECK(desk.app.ui().mouse() == Vec2{400, 300});
}
#endif

}  // namespace shmup
