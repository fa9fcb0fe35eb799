// What a lesson tells the learner to do can be done, and what the panes say of it is so.
#include <imgui_internal.h>

#include <set>

#include "common/app/shell/unseen_frame.h"
#include "common/app/tools/handout/handout.h"
#include "common/platform/render/off_screen.h"
#include "common/text/text.h"
#include "common/ui/panes/code_pane.h"
#include "tests/window/desk.h"

namespace shmup {
namespace {

void drag_by(testing::Desk& desk, const std::string& control, Vec2 way) {
  const std::string end = desk.over(control, 0.5, way);
  desk.xdotool(desk.over(control) + "mousedown 1");
  desk.xdotool(end);
  desk.xdotool("mouseup 1");
}

}  // namespace

TEST_CASE("the point counts at 270 degrees however long the scene has played") {
  testing::Desk desk;
  desk.open("zigzag", "sine");
  const Vec2 right = desk.app.ui().controls.at("handle.angle").centre();
  desk.play().run_to(36);
  desk.app.settle();
  const double radius = (right.x - desk.app.ui().controls.at("handle.angle").centre().x) / 2;
  drag_by(desk, "handle.angle", {radius, -radius});
  CHECK(desk.measure("angle_deg") == 270);
  CHECK(desk.study().task_done(0));
}

TEST_CASE("an enemy cannot be dragged out of the scene, and one that is out can be fetched") {
  testing::Desk desk;
  desk.open("circle_hits", "root");
  desk.key("p");
  const Rect scene = desk.app.ui().controls.at("scene");
  const auto enemy_is_in_view = [&] {
    return scene.contains(desk.app.ui().controls.at("handle.enemy").centre());
  };
  drag_by(desk, "handle.enemy", {0, scene.h});
  CHECK(desk.measure("drifting") == 0);
  CHECK(enemy_is_in_view());
  const double at_the_edge = desk.measure("y1");

  desk.play().set({"enemy_y", 1000});
  desk.app.settle();
  REQUIRE(enemy_is_in_view());
  drag_by(desk, "handle.enemy", {0, -60});
  CHECK(desk.measure("y1") < at_the_edge);
}

TEST_CASE("the slider of up to 100,000 bullets can be dragged from 16 to twice that, and again") {
  testing::Desk desk;
  desk.open("many_bullets", "square");
  std::set<double> reached;
  desk.xdotool(desk.over("slider.bullets", 0.2) + "mousedown 1");
  for (int across = 3; across <= 60; across += 3) {
    desk.xdotool(desk.over("slider.bullets", 0.2, {1.0 * across, 0}));
    reached.insert(desk.measure("bullets"));
  }
  desk.xdotool("mouseup 1");
  CHECK(reached.contains(32));
  CHECK(reached.contains(64));
}

TEST_CASE("the code pane names the file of the lines in view, in every step") {
  platform::Window window({640, 360, true});
  progress::Store store;
  app::App app(catalog(), window, store, lesson::Language::en);
  app.draw({}, 0);
  ui::Ui& ui = app.ui();
  int scrolled_to_another_file = 0;
  for (const auto& chapter : catalog()) {
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      CAPTURE(chapter->id, step + 1);
      const course::Study study(catalog(), *chapter, step, store.progress());
      const std::vector<std::string> names = study.play().directives().words("code");
      const std::string file = chapter->region(names.back()).path;
      ui::CodePane pane;
      for (int frame = 0; frame < 6; ++frame) {
        app::lay_out_unseen(ui, *chapter, [&] {
          ImGui::SetNextWindowScroll({0, 1e6F});  // to the end of the listing
          pane.draw(ui, study, ui::subject_of(study, {}), {0, 0, 700, 60});
        });
        platform::discard_off_screen_frame();
        if (ui.paint.font_store().stale()) ui.paint.font_store().bake();
      }
      CHECK(pane.file_named() == file);
      scrolled_to_another_file += file != chapter->region(names[0]).path ? 1 : 0;
    }
  }
  CHECK(scrolled_to_another_file > 0);
}

TEST_CASE("whatever is picked in the X-ray has a link to its lesson, and shows its arguments") {
  testing::Desk desk;
  desk.open("game", "x_ray");
  desk.play().perform(sim::parse_script("fire:0-200"));
  desk.play().run_to(120);
  desk.play().set_paused(true);
  REQUIRE(desk.measure("shot_x") > 0);
  const double things = 2 + desk.measure("enemies") + desk.measure("bullets");
  for (int pick = 0; pick < things; ++pick) {
    CAPTURE(pick);
    desk.key("x");
    desk.app.settle();
    CHECK(desk.app.ui().controls.contains("formula.taught_in"));
    const app::ChapterScreen& screen = *desk.app.chapter_screen();
    std::vector<std::string> shown;
    for (const ui::CodeLine& line : screen.code_pane().lines()) {
      for (const ui::LiveValue& value : line.values) {
        if (!value.name.empty()) shown.push_back(value.text);
      }
    }
    std::vector<std::string> arguments;
    for (const double argument :
         screen.scene_pane().explanation().value_or(ui::Explanation()).arguments)
      arguments.push_back(format_number(argument));
    CHECK(shown == arguments);
  }
}

TEST_CASE("saved data names each curve as its plot does") {
  testing::Desk desk;
  desk.open("many_bullets", "race");
  const std::string csv = app::scene_csv(desk.app.ui(), desk.play());
  CHECK(csv.find("Tests, in zeros: double loop") != std::string::npos);
  CHECK(csv.find("Tests, in zeros: grid") != std::string::npos);
}

}  // namespace shmup
