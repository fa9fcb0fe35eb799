// Preloaded into the app and the baseline alike, so that the real programs are what is timed.
// For each frame it writes the times at which it began and was shown to descriptor 3.
#include <dlfcn.h>
#include <unistd.h>

#include "tests/bench/measure.h"

struct GLFWwindow;

namespace {
double frame_began = 0;
}

extern "C" void glfwPollEvents() {
  static const auto real = reinterpret_cast<void (*)()>(dlsym(RTLD_NEXT, "glfwPollEvents"));
  frame_began = shmup::bench::seconds_now();
  real();
}

extern "C" void glfwSwapBuffers(GLFWwindow* window) {
  static const auto real =
      reinterpret_cast<void (*)(GLFWwindow*)>(dlsym(RTLD_NEXT, "glfwSwapBuffers"));
  real(window);
  const shmup::bench::FrameTimes times{frame_began, shmup::bench::seconds_now()};
  if (write(3, &times, sizeof times) < 0) _exit(1);
}
