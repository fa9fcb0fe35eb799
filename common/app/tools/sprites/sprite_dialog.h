// The dialog in which a sheet is looked at and adjusted, and given to the enemy or the ship.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "common/app/tools/sprites/sprite_preview.h"

namespace shmup::app {

using Choices = std::array<std::optional<sprites::Choice>, sprites::parts.size()>;  // by Part

// What the learner asked for in one frame.
struct SpriteWish {
  std::optional<sprites::Choice> change;  // to the sheet on show
  std::optional<sprites::Part> use;
  std::optional<sprites::Part> adjust;
  std::optional<sprites::Part> built_in;
  bool pick = false;
  bool close = false;

  bool operator==(const SpriteWish&) const = default;
};

class SpriteDialog {
 public:
  explicit SpriteDialog(bool playing) : playing_(playing) {}

  // `preview` is null until a file has been opened.
  SpriteWish draw(ui::Ui& ui, SpritePreview* preview, const Choices& in_use);

 private:
  void draw_sheet(ui::Ui& ui, SpritePreview& preview, Rect area, sprites::Choice& choice);
  void draw_settings(ui::Ui& ui, const SpritePreview& preview, Vec2& at, double room,
                     sprites::Choice& choice);
  void draw_cell_size(ui::Ui& ui, const SpritePreview& preview, Vec2& at, double room,
                      sprites::Choice& choice);
  void draw_key(ui::Ui& ui, const SpritePreview& preview, Vec2& at, double room,
                sprites::Choice& choice);
  // These return what was typed, once it is finished and differs from `value`.
  std::optional<std::string> field(ui::Ui& ui, const std::string& id, Rect area,
                                   const std::string& value);
  std::optional<int> number_field(ui::Ui& ui, const std::string& key, Rect area, int value,
                                  int most);

  std::map<std::string, std::string> typed_;
  bool playing_;
  double t_ms_ = 0;
  std::optional<double> drawn_at_;
};

}  // namespace shmup::app
