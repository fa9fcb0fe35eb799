// Mouse, keys and gamepad at the controls of the ship.
#include <GLFW/glfw3.h>

#include <optional>

#include "tests/window/desk.h"

namespace {
std::optional<GLFWgamepadstate> plugged_in_pad;
}

// Takes the place of GLFW's own: a virtual screen has no gamepad to plug in.
extern "C" int glfwGetGamepadState(int jid, GLFWgamepadstate* state) {
  if (jid != GLFW_JOYSTICK_1 || !plugged_in_pad) return GLFW_FALSE;
  *state = *plugged_in_pad;
  return GLFW_TRUE;
}

namespace shmup {
namespace {

using testing::Desk;

// The last step, with its demonstration out of the way.
void take_the_controls(Desk& desk) {
  const course::Chapter& chapter = course::find_chapter(catalog(), "charge_shot");
  desk.app.go_to({&chapter, chapter.lesson().steps.size() - 1});
  desk.play().perform({});
}

void tap_pad(Desk& desk, int button) {
  plugged_in_pad = GLFWgamepadstate{};
  plugged_in_pad->buttons[button] = GLFW_PRESS;
  desk.app.frame();
  plugged_in_pad = GLFWgamepadstate{};
  desk.app.frame();
  desk.app.frame();
}

}  // namespace

TEST_CASE("clicks and keys open a chapter, drag a slider and fire a charged shot") {
  Desk desk;
  desk.click("card.charge_shot");
  REQUIRE(desk.study().chapter().id == "charge_shot");
  const std::size_t steps = desk.study().chapter().lesson().steps.size();
  desk.click("step." + std::to_string(steps));
  REQUIRE(desk.play().step_index() == steps - 1);

  desk.xdotool(desk.over("slider.charge_ms") + "mousedown 1 " + desk.over("slider.charge_ms", 0.1) +
               "mouseup 1");
  CHECK(desk.measure("charge_ms") < 1500);

  desk.xdotool("keydown z");
  CHECK(desk.eventually([&] { return desk.measure("level") == 5; }));
  CHECK_FALSE(desk.play().demonstrating());
  desk.xdotool("keyup z");
  CHECK(desk.eventually([&] { return desk.measure("held_ms") == 0; }));
  CHECK(desk.measure("last_level") == 5);

  desk.key("Escape");
  CHECK(desk.app.chapter_screen() == nullptr);
  CHECK_FALSE(desk.window.closing());
  desk.key("Escape");
  CHECK(desk.window.closing());
}

TEST_CASE("a tap shorter than a tick fires, and so does the on-screen button") {
  Desk desk;
  take_the_controls(desk);
  desk.play().set_speed(0.1);
  desk.xdotool("key --delay 0 space");
  CHECK(desk.eventually([&] { return desk.measure("last_level") == 1; }));

  take_the_controls(desk);
  desk.xdotool(desk.over("scene.fire") + "mousedown 1");
  CHECK(desk.eventually([&] { return desk.measure("level") >= 2; }));
  desk.xdotool("mouseup 1");
  CHECK(desk.eventually([&] { return desk.measure("last_level") >= 2; }));
}

TEST_CASE("losing focus cancels a charge") {
  Desk desk;
  take_the_controls(desk);
  desk.xdotool("keydown z");
  REQUIRE(desk.eventually([&] { return desk.measure("level") >= 2; }));
  // Window 1 stands for whatever is under the pointer: here, the bare screen.
  desk.xdotool("mousemove 1590 990 windowfocus 1 keyup z");
  CHECK(desk.eventually([&] { return desk.measure("held_ms") == 0; }));
  CHECK(desk.measure("last_level") == 0);
}

TEST_CASE("a gamepad picks a chapter, steps, charges, pauses and leaves") {
  Desk desk;
  for (int i = 0; i < 3; ++i) tap_pad(desk, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT);
  tap_pad(desk, GLFW_GAMEPAD_BUTTON_A);
  REQUIRE(desk.study().chapter().id == "charge_shot");
  tap_pad(desk, GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER);
  CHECK(desk.play().step_index() == 1);

  take_the_controls(desk);
  plugged_in_pad->buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
  plugged_in_pad->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = -1;
  REQUIRE(desk.eventually([&] { return desk.measure("level") >= 2; }));
  CHECK(desk.play().timeline().recording().inputs.back() == Input{.up = true, .fire = true});
  plugged_in_pad = GLFWgamepadstate{};
  CHECK(desk.eventually([&] { return desk.measure("last_level") >= 2; }));

  tap_pad(desk, GLFW_GAMEPAD_BUTTON_START);
  CHECK(desk.play().paused());
  tap_pad(desk, GLFW_GAMEPAD_BUTTON_BACK);
  CHECK(desk.app.chapter_screen() == nullptr);
  plugged_in_pad.reset();
}

}  // namespace shmup
