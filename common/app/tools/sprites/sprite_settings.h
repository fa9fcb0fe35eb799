// The part of the sprite dialog that says how a sheet is cut, and which of it plays.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/app/tools/sprites/field_row.h"
#include "common/app/tools/sprites/sprite_preview.h"

namespace shmup::app {

constexpr double sprite_gap = 12;

// The end of a name says more than its start.
std::string shortened_name(ui::Ui& ui, std::string name, ui::Font font, double room);

class SpriteSettings {
 public:
  // Moves `at.y` below itself, and changes `choice` as the learner does.
  void draw(ui::Ui& ui, const SpritePreview& preview, Vec2& at, double room,
            sprites::Choice& choice);

  bool picking_colour = false;  // the next click on the sheet gives the colour key

 private:
  struct SideKeys;

  void draw_grid(ui::Ui& ui, const sprites::Sheet& read, Vec2& at, double room,
                 sprites::Choice& choice);
  void draw_side(ui::Ui& ui, const SideKeys& keys, FieldRow& row, int length,
                 const sprites::Cuts& cuts, sprites::Slicing& slicing);
  void draw_tags(ui::Ui& ui, const sprites::Sheet& read, Vec2& at, double room,
                 sprites::Choice& choice);
  void draw_timing(ui::Ui& ui, const SpritePreview& preview, FieldRow& row,
                   sprites::Choice& choice);
  void draw_key(ui::Ui& ui, const sprites::Sheet& read, Vec2& at, double room,
                sprites::Choice& choice);
  // These return what was typed, once it is finished and differs from `value`.
  std::optional<std::string> field(ui::Ui& ui, const std::string& id, Rect area,
                                   const std::string& value);
  std::optional<int> number_field(ui::Ui& ui, const std::string& key, Rect area, int value,
                                  int least, int most);

  std::map<std::string, std::string> typed_;
  std::string search_;
  std::size_t first_tag_shown_ = 0;
  std::optional<std::size_t> tag_followed_;
};

}  // namespace shmup::app
