// A sheet under one choice of settings, drawn whole with its frames marked, and as it plays.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "common/sprites/choice.h"
#include "common/ui/ui.h"
#include "common/ui/wardrobe.h"

namespace shmup::app {

class SpritePreview {
 public:
  // Throws BadInput if the choice does not suit the sheet.
  SpritePreview(std::shared_ptr<const sprites::Sheet> read, sprites::Choice choice);

  const std::shared_ptr<const sprites::Sheet>& read() const { return read_; }
  const sprites::Choice& choice() const { return choice_; }
  const std::vector<sprites::Frame>& frames() const { return frames_; }

  const std::shared_ptr<const sprites::Art>& art() const { return costume_.shared_art(); }

  // The last of these frames that is not empty, or else the first.
  int last_drawn(int first, int last) const;

  struct Click {
    std::optional<std::uint32_t> colour;  // as 0xRRGGBB
    std::optional<int> frame;
  };
  Click draw_whole(ui::Ui& ui, Rect area, long long t_ms);
  void draw_playing(ui::Ui& ui, Rect area, long long t_ms);

 private:
  // The pages are set out in rows, to make one picture.
  sprites::Size whole_size() const;
  std::uint32_t whole_pixel(int x, int y) const;
  Rect place_of(const sprites::Frame& frame) const;
  std::size_t frame_at(long long t_ms) const;
  void paint_whole();

  std::shared_ptr<const sprites::Sheet> read_;
  sprites::Choice choice_;
  std::vector<sprites::Frame> frames_;
  std::vector<int> order_;
  ui::Costume costume_;
  sprites::Size page_size_;  // that holds any of them
  int page_columns_;
  ui::Sheet whole_;  // one square cell, with the picture at its top left
};

}  // namespace shmup::app
