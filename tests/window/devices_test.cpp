// A gamepad that GLFW does not know, and a second monitor. A virtual screen has neither, so the
// functions here take the place of GLFW's own.
#include <GLFW/glfw3.h>
#include <dlfcn.h>

#include <array>
#include <optional>

#include "tests/window/desk.h"

namespace {

struct RawPad {
  std::array<float, 2> axes = {};
  std::array<unsigned char, 10> buttons = {};
  unsigned char hat = GLFW_HAT_CENTERED;
};
std::optional<RawPad> unknown_pad;

template <class Item>
const Item* part_of_pad(int jid, int* count, const Item* first, int size) {
  *count = jid == GLFW_JOYSTICK_2 && unknown_pad ? size : 0;
  return *count > 0 ? first : nullptr;
}
RawPad pad_as_read;

// The same size as the real one, and to its right.
std::optional<int> projector_left;
GLFWmonitor* const projector = reinterpret_cast<GLFWmonitor*>(&projector_left);
GLFWmonitor* monitor_filled = nullptr;

template <class Function>
Function* real(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

extern "C" {

const float* glfwGetJoystickAxes(int jid, int* count) {
  pad_as_read = unknown_pad.value_or(RawPad());
  return part_of_pad(jid, count, pad_as_read.axes.data(), 2);
}
const unsigned char* glfwGetJoystickButtons(int jid, int* count) {
  return part_of_pad(jid, count, pad_as_read.buttons.data(), 10);
}
const unsigned char* glfwGetJoystickHats(int jid, int* count) {
  return part_of_pad(jid, count, &pad_as_read.hat, 1);
}

GLFWmonitor** glfwGetMonitors(int* count) {
  static std::array<GLFWmonitor*, 2> both;
  both = {glfwGetPrimaryMonitor(), projector};
  *count = projector_left ? 2 : 1;
  return both.data();
}
void glfwGetMonitorPos(GLFWmonitor* monitor, int* xpos, int* ypos) {
  *xpos = monitor == projector ? projector_left.value_or(0) : 0;
  *ypos = 0;
}
const GLFWvidmode* glfwGetVideoMode(GLFWmonitor* /*monitor*/) {
  return real<decltype(glfwGetVideoMode)>("glfwGetVideoMode")(glfwGetPrimaryMonitor());
}
void glfwSetWindowMonitor(GLFWwindow* window, GLFWmonitor* monitor, int xpos, int ypos, int width,
                          int height, int refreshRate) {
  monitor_filled = monitor;
  if (projector_left) return;
  real<decltype(glfwSetWindowMonitor)>("glfwSetWindowMonitor")(window, monitor, xpos, ypos, width,
                                                               height, refreshRate);
}
}

namespace shmup {

TEST_CASE("an unknown gamepad moves and fires, but not by an axis that has never been at rest") {
  testing::Desk desk;
  desk.open("charge_shot", "play");
  desk.play().perform({});
  const auto input_with = [&](const RawPad& pad) {
    unknown_pad = pad;
    const sim::Timeline& timeline = desk.play().timeline();
    const long long tick = timeline.tick();
    REQUIRE(desk.eventually([&] { return timeline.tick() > tick; }));
    const long long later = timeline.tick();
    REQUIRE(desk.eventually([&] { return timeline.tick() > later; }));
    return timeline.recording().inputs.back();
  };
  CHECK(input_with({.axes = {0, -1}}) == Input{});
  CHECK(input_with({.buttons = {0, 0, 1}}) == Input{.fire = true});
  CHECK(input_with({.axes = {0, -1}}) == Input{.up = true});
  CHECK(input_with({.hat = GLFW_HAT_LEFT_DOWN}) == Input{.left = true, .down = true});
  unknown_pad.reset();
}

TEST_CASE("full screen is on the monitor that holds the window, and stays up without the focus") {
  testing::Desk desk;
  CHECK(glfwGetWindowAttrib(glfwGetCurrentContext(), GLFW_AUTO_ICONIFY) == GLFW_FALSE);
  projector_left = glfwGetVideoMode(nullptr)->width;
  desk.key("F11");
  CHECK(monitor_filled == glfwGetPrimaryMonitor());
  desk.xdotool(
      fmt::format("search --name '^Shmup Lab$' windowmove --sync {} 0", *projector_left - 300));
  desk.key("F11");
  CHECK(monitor_filled == projector);
  projector_left.reset();
}

}  // namespace shmup
