#pragma once

namespace shmup::platform {

// Ends Window::wait early. Any thread may call it, while a window is open.
void wake_window();

}  // namespace shmup::platform
