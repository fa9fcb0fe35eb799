// A paused moment opens elsewhere exactly as it was seen.
#include <imgui.h>

#include "common/app/shell/unseen_frame.h"
#include "common/app/tools/scene_link/scene_link.h"
#include "common/app/tools/scene_link/scene_moment.h"
#include "common/platform/render/off_screen.h"
#include "common/ui/canvas.h"
#include "tests/support/course.h"
#include "tests/support/random_play.h"
#include "tests/window/desk.h"

namespace shmup {
namespace {

// Every corner of every triangle of the scene, its bug's half and its ghost, and their readings.
std::vector<double> look_of(ui::Ui& ui, const course::Play& play) {
  std::vector<double> look = {static_cast<double>(play.timeline().tick())};
  for (const sim::Run* run :
       {&play.timeline().main(), play.timeline().twin(), play.timeline().ghost()}) {
    if (run == nullptr) continue;
    const std::size_t before = look.size();
    app::lay_out_unseen(ui, play.chapter(), [&] {
      look.resize(before);
      play.view_scratch().reset();
      ui::Canvas canvas(ui, play, *run, ui.screen(), ui::Canvas::Role::full);
      play.chapter().draw(run->world(), canvas);
      // The race's bars are measured on the machine that draws them.
      if (play.directives().lists("show", "times")) return;
      for (const ImDrawVert& corner : ImGui::GetWindowDrawList()->VtxBuffer)
        look.push_back(corner.pos.x + 4096.0 * corner.pos.y + corner.col);
    });
    platform::discard_off_screen_frame();
    for (const double reading : testing::readings_of(run->world())) look.push_back(reading);
  }
  return look;
}

void fiddle(course::Play& play, Random& random) {
  const course::Chapter& chapter = play.chapter();
  const auto pick = [&](const auto& items) -> const auto& {
    return items[random.next() % items.size()];
  };
  const sim::Parameter& parameter = pick(chapter.parameters);
  const int action = random.whole(0, 11);
  // Tens of thousands of bullets would only slow the test.
  if (action < 5 && parameter.key != "bullets")
    play.set({parameter.key, testing::any_value(parameter, random)});
  if (action == 5) play.seek(play.timeline().tick() - random.whole(1, 20));
  if (action == 6) play.what_if();
  if (action == 7 && play.directives().lists("bugs", chapter.bugs.front().id))
    play.show_bug(&chapter.bugs.front());
  const Input held = action == 8 ? Input{.up = true, .fire = true} : Input();
  for (int ticks = random.whole(-10, 25); ticks > 0; --ticks) play.step_forward(held);
  play.catch_up();
}

}  // namespace

TEST_CASE("at every step, a paused moment is pasted as it was seen, whatever led to it") {
  platform::Window window({640, 360, true});
  progress::Store store;
  app::App app(catalog(), window, store, lesson::Language::en);
  Random random{12};
  int histories = 0;
  for (const auto& chapter : testing::chapters_under_test()) {
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      course::Play sent(*chapter, step);
      for (int actions = random.whole(1, 8); actions > 0; --actions) fiddle(sent, random);
      sent.set_paused(true);
      const auto [scene, whole] = app::scene_to_share(sent);
      REQUIRE(whole);
      histories += scene.history ? 1 : 0;
      const std::string line = step % 2 == 0 ? app::scene_command(scene)
                                             : app::scene_link(scene, "", lesson::Language::en);
      CAPTURE(line);
      app.go_to(app::read_pasted_scene(catalog(), line));
      course::Play& opened = app.chapter_screen()->study().play();
      opened.run_to(scene.tick);
      CHECK(opened.paused());
      CHECK(opened.bug() == sent.bug());
      const bool same = look_of(app.ui(), opened) == look_of(app.ui(), sent);
      CHECK(same);
    }
  }
  CHECK(histories > 50);
}

}  // namespace shmup
