#include "common/platform/window/wake.h"

#include <GLFW/glfw3.h>

namespace shmup::platform {

void wake_window() {
  glfwPostEmptyEvent();
}

}  // namespace shmup::platform
