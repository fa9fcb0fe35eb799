// Keeps the page around the canvas in step with the app: its address, title, links and overlays.
#pragma once

#include <optional>
#include <string>

#include "common/app/shell/app.h"
#include "web/games/studio_address.h"

namespace shmup::web {

class PageView {
 public:
  explicit PageView(app::App& app) : app_(app) {}

  // Call it after every frame that was drawn. The address names any language but the usual one.
  void update(lesson::Language usual);
  // The browser's history has an entry for this place already.
  void arrived_by_address() { place_.reset(); }
  // What is on the canvas, as JSON: the place, its values, the notices and the controls' boxes.
  std::string description();

 private:
  // What has an entry of its own in the browser's history. With neither, it is the launcher.
  struct Place {
    std::string chapter;
    std::optional<app::StudioPlace::Kind> studio;
    std::string game;
    bool operator==(const Place&) const = default;
  };

  void update_address(lesson::Language usual);
  void update_studio_address(const app::StudioScreen& studio, const std::string& language);
  bool has_changed(const std::string& rough_query);
  bool is_the_same_game(const Place& before, const Place& now);
  void set_address(const Place& place, const HistoryEntry& entry);
  void update_words();
  void update_overlays();

  app::App& app_;
  std::optional<Place> place_;
  std::string rough_query_;
};

}  // namespace shmup::web
