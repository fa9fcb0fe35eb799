// The app in a real window, driven by real X events from xdotool.
#pragma once

#include <fmt/core.h>

#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include "chapters/catalog.h"
#include "common/app/shell/app.h"
#include "common/workbook/library.h"
#include "tests/support/course.h"

namespace shmup::testing {

class Desk {
 public:
  Desk() { begin(); }
  explicit Desk(const std::filesystem::path& data_folder) : store(data_folder) { begin(); }

  void begin() {
    app.frame();
    xdotool("search --sync --name '^Shmup Lab$' windowmove 0 0 windowfocus --sync mousemove 5 5");
  }

  // Sends the events, then draws until the app has seen them all.
  void xdotool(const std::string& commands) {
    // NOLINTNEXTLINE(cert-env33-c): the words are the test's own.
    REQUIRE(std::system(("xdotool " + commands).c_str()) == 0);
    for (int quiet = 0; quiet < 3;) {
      window.wait(0.004);
      app.frame();
      quiet = window.has_events() ? 0 : quiet + 1;
    }
  }

  bool eventually(const std::function<bool()>& condition) {
    const double give_up = window.now() + 60;
    while (!condition() && window.now() < give_up) {
      if (!app.frame()) window.wait(0.01);
    }
    return condition();
  }

  std::string over(const std::string& control, double across = 0.5, Vec2 offset = {}) {
    CAPTURE(control);
    REQUIRE(eventually([&] { return app.ui().controls.contains(control); }));
    const Rect area = app.ui().controls.at(control);
    return over_point(Vec2{area.x + area.w * across, area.centre().y} + offset);
  }

  std::string over_point(Vec2 point) {
    const Vec2 pixel = point * app.ui().paint.scale();
    return fmt::format("mousemove {:.0f} {:.0f} ", pixel.x, pixel.y);
  }

  void click(const std::string& control) { xdotool(over(control) + "click 1"); }
  void key(const std::string& keys) { xdotool("key " + keys); }

  void choose(const std::string& menu_entry) {
    click("bar.menu");
    click("menu:" + menu_entry);
  }

  void drop(const std::vector<std::string>& files) {
    app.draw({.dropped_files = files}, 0);
    app.settle();
  }

  void tab_to(const std::string& control) {
    for (int presses = 0; presses < 60 && app.ui().focus() != control; ++presses) key("Tab");
    REQUIRE(app.ui().focus() == control);
  }

  void open(const std::string& chapter_id, const std::string& step_id) {
    const course::Chapter& chapter = *workbook::chapter_named(catalog(), chapter_id);
    app.go_to({&chapter, step_named(chapter, step_id)});
    app.settle();
  }

  course::Study& study() {
    REQUIRE(app.chapter_screen() != nullptr);
    return app.chapter_screen()->study();
  }
  course::Play& play() { return study().play(); }
  double measure(const std::string& name) {
    return study().chapter().measure(play().world(), name).value();
  }

  platform::Window window{{}};
  progress::Store store;
  app::App app{catalog(), window, store, lesson::Language::en};
};

}  // namespace shmup::testing
