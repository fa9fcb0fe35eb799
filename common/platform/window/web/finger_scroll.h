// Lets a finger scroll a pane by dragging its contents, which Dear ImGui does not do.
#pragma once

namespace shmup::platform {

// Call it just after ImGui::NewFrame, while the pointer is a finger. `slack` is how many pixels a
// tap may wander.
void scroll_with_finger(float slack);

}  // namespace shmup::platform
