// The latest press of the mouse or a finger, wherever it was.
#pragma once

#include <imgui.h>

#include "common/ui/ui.h"

namespace shmup::ui {

struct PointerPress {
  Vec2 start;
  int clicks = 0;      // in its first frame: 1, or 2 for a double click, and so on
  bool ended = false;  // in this frame
};

inline PointerPress pointer_press(const Ui& ui) {
  const ImGuiIO& io = ImGui::GetIO();
  return {Vec2{io.MouseClickedPos[0].x, io.MouseClickedPos[0].y} / ui.paint.scale(),
          ImGui::GetMouseClickedCount(0), ImGui::IsMouseReleased(0)};
}

}  // namespace shmup::ui
