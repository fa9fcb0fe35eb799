#include "common/platform/window/web/finger_scroll.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <cmath>

namespace shmup::platform {
namespace {

struct FingerDrag {
  ImGuiWindow* touched = nullptr;  // until the drag's purpose is known
  ImGuiWindow* scrolled = nullptr;
  ImVec2 scroll_at_start;
};

ImGuiWindow* pane_that_scrolls(ImGuiWindow* window, bool vertically) {
  for (; window != nullptr; window = window->ParentWindow) {
    if ((window->Flags & ImGuiWindowFlags_NoScrollWithMouse) != 0) return nullptr;
    if ((vertically ? window->ScrollMax.y : window->ScrollMax.x) > 0) return window;
  }
  return nullptr;
}

// A scroll bar keeps every drag. Other controls, sliders above all, keep the sideways ones.
bool control_keeps_drag(ImGuiWindow* pane, bool vertical) {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  if (context.ActiveId == 0 || context.ActiveId == context.ActiveIdWindow->MoveId) return false;
  return !vertical || context.ActiveId == ImGui::GetWindowScrollbarID(pane, ImGuiAxis_Y) ||
         context.ActiveId == ImGui::GetWindowScrollbarID(pane, ImGuiAxis_X);
}

}  // namespace

void scroll_with_finger(float slack) {
  static FingerDrag drag;
  if (ImGui::IsMouseClicked(0)) drag = {ImGui::GetCurrentContext()->HoveredWindow};
  if (!ImGui::IsMouseDown(0)) return;

  const ImVec2 moved = ImGui::GetMouseDragDelta(0, 0);
  if (drag.touched != nullptr && std::hypot(moved.x, moved.y) > slack) {
    const bool vertical = std::abs(moved.y) > std::abs(moved.x);
    ImGuiWindow* pane = pane_that_scrolls(drag.touched, vertical);
    drag = {};
    if (pane == nullptr || control_keeps_drag(pane, vertical)) return;
    drag = {nullptr, pane, pane->Scroll};
    ImGui::ClearActiveID();
  }
  if (drag.scrolled == nullptr) return;
  ImGui::SetScrollX(drag.scrolled, ImMax(0.0F, drag.scroll_at_start.x - moved.x));
  ImGui::SetScrollY(drag.scrolled, ImMax(0.0F, drag.scroll_at_start.y - moved.y));
}

}  // namespace shmup::platform
