// The app in an unseen window. At a phone's size it is used by a finger.
#pragma once

#include "chapters/catalog.h"
#include "common/app/shell/app.h"

namespace shmup::testing {

struct Screen {
  Screen(int width, int height, double text_scale = 1,
         lesson::Language language = lesson::Language::en)
      : window({width, height, true}), app(catalog(), window, store, language) {
    resize(width, height);
    store.progress().text_scale = text_scale;
  }

  void resize(int width, int height) {
    window.shrink_to(width, height);
    window.pretend({.in_use = ui::is_phone(ui::size_class_of(window.size()))});
  }

  course::Study& open(const std::string& chapter, std::size_t step) {
    app.go_to({&course::find_chapter(catalog(), chapter), step});
    app.settle();
    return app.chapter_screen()->study();
  }

  void press(platform::Key key, bool control = false) {
    platform::KeyPress stroke = {key};
    stroke.control = control;
    app.draw({.presses = {stroke}}, 0);
    app.settle();
  }

  platform::Window window;
  progress::Store store;
  app::App app;
};

}  // namespace shmup::testing
