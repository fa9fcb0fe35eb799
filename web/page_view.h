// Keeps the page around the canvas in step with the app: its address, title, links and overlays.
#pragma once

#include <optional>
#include <string>

#include "common/app/shell/app.h"

namespace shmup::web {

class PageView {
 public:
  explicit PageView(app::App& app) : app_(app) {}

  // Call it after every frame that was drawn. The address names any language but the usual one.
  void update(lesson::Language usual);
  // The browser's history has an entry for this place already.
  void arrived_by_address() { chapter_.reset(); }
  // What is on the canvas, as JSON: the place, its values, the notices and the controls' boxes.
  std::string description();

 private:
  void update_address(lesson::Language usual);
  void update_words();
  void update_overlays();

  app::App& app_;
  std::optional<const course::Chapter*> chapter_;  // null for the launcher
  std::string rough_query_;
};

}  // namespace shmup::web
