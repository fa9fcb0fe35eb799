// The keys that Dear ImGui's text fields edit with.
#pragma once

namespace shmup::platform {

// Call it once the back end has started.
void introduce_text_field_keys();
// `code` is GLFW's. Tab and Esc are not passed on: the app moves the focus itself, and Dear ImGui's
// Esc would throw away what was typed.
void pass_to_text_field(int code, bool down, bool control, bool shift);

}  // namespace shmup::platform
