// The dialog in which a sheet is looked at and adjusted, and given to the enemy or the ship,
// or to a Studio game.
#pragma once

#include <optional>

#include "common/app/tools/sprites/sprite_settings.h"
#include "common/app/tools/sprites/worn_part.h"

namespace shmup::app {

// What the dialog shows.
struct SpriteView {
  SpritePreview* preview;  // null until a file has been opened
  const sprites::Choice& choice;
  bool reading;
  const WornParts& worn;
  const studio::Game* game = nullptr;  // in the Studio, the sheet is for this
};

// What the learner asked for in one frame.
struct SpriteWish {
  std::optional<sprites::Choice> change;  // to the sheet on show
  std::optional<sprites::Part> use;
  std::optional<sprites::Part> adjust;
  std::optional<sprites::Part> built_in;
  std::optional<std::string> add_as;  // to the game
  bool add_all = false;
  bool pick = false;
  bool close = false;

  bool operator==(const SpriteWish&) const = default;
};

class SpriteDialog {
 public:
  explicit SpriteDialog(bool playing) : playing_(playing) {}

  SpriteWish draw(ui::Ui& ui, const SpriteView& view);

 private:
  void draw_sheet(ui::Ui& ui, SpritePreview& preview, Rect area, sprites::Choice& choice);
  void draw_naming(ui::Ui& ui, const SpriteView& view, Vec2& at, double room, SpriteWish& wish);

  std::string name_;
  std::string suggested_name_;
  SpriteSettings settings_;
  // The most height that the rest has taken at this width. It never falls, or buttons would move
  // from under the mouse.
  double beside_stage_ = 0;
  double room_ = 0;
  bool playing_;
  double t_ms_ = 0;
  std::optional<double> drawn_at_;
};

}  // namespace shmup::app
