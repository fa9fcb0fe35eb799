// The sliders that a game's comments ask for. Each rewrites its number in the text.
#pragma once

#include <optional>

#include "common/studio/code/sliders.h"
#include "common/ui/editor/text_model.h"
#include "common/ui/ui.h"

namespace shmup::ui {

class GameSliders {
 public:
  double wanted_height(const Ui& ui, const TextModel& model);
  // They give each name its colour in the code. Call it after `wanted_height`.
  std::vector<course::Quantity> quantities(std::vector<course::Quantity> declared) const;
  bool is_empty() const { return sliders_.sound.empty() && sliders_.bad_lines.empty(); }
  void draw(Ui& ui, TextModel& model, Rect area);

 private:
  void read(const TextModel& model);
  void draw_slider(Ui& ui, TextModel& model, std::size_t index, Rect row, double name_width);

  studio::Sliders sliders_;
  std::optional<std::size_t> read_;     // the text's revision
  std::optional<std::size_t> written_;  // and the one that the drag in hand has made
};

}  // namespace shmup::ui
