#include "engine/window.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <set>

#include "common/math/world.h"
#include "engine/assets.h"
#include "engine/graphics.h"

namespace {

GLFWwindow* window = nullptr;
double next_tick_at = 0;  // in seconds
std::set<int> held_keys;
std::set<int> tapped_keys;  // a tap that is shorter than a tick still counts
std::set<int> new_presses;
std::set<int> pads_seen_at_rest;
bool lost_focus = false;

// GLFW numbers keys by their place on a US keyboard. Here 'Z' is the key marked Z, on any keyboard.
int by_its_mark(int key, int scancode) {
  const char* mark = glfwGetKeyName(key, scancode);
  if (mark == nullptr || static_cast<unsigned char>(mark[0]) > 127) return key;
  const bool digit = key >= '0' && key <= '9';  // on a French keyboard they need Shift
  return digit ? key : std::toupper(mark[0]);
}

void on_key(GLFWwindow*, int place, int scancode, int action, int) {
  const int key = by_its_mark(place, scancode);
  if (action == GLFW_RELEASE) held_keys.erase(key);
  if (action != GLFW_PRESS) return;
  held_keys.insert(key);
  tapped_keys.insert(key);
  new_presses.insert(key);
  if (key == GLFW_KEY_ESCAPE) glfwSetWindowShouldClose(window, true);
}

void on_focus(GLFWwindow*, int focused) {
  if (!focused) lost_focus = true;
}

bool is_down(int key) {
  return tapped_keys.erase(key) > 0 || held_keys.contains(key);
}

// GLFW does not know every pad's layout. Nearly all list their stick, D-pad and main buttons first.
bool guess_gamepad(int number, GLFWgamepadstate& pad) {
  int axis_count = 0;
  int button_count = 0;
  int hat_count = 0;
  const float* axes = glfwGetJoystickAxes(number, &axis_count);
  const unsigned char* buttons = glfwGetJoystickButtons(number, &button_count);
  const unsigned char* hats = glfwGetJoystickHats(number, &hat_count);
  if (axis_count < 2 || button_count < 6) return false;
  const int hat = hat_count > 0 ? hats[0] : 0;
  pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = axes[0];
  pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = axes[1];
  pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = (hat & GLFW_HAT_LEFT) != 0;
  pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] = (hat & GLFW_HAT_RIGHT) != 0;
  pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_UP] = (hat & GLFW_HAT_UP) != 0;
  pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_DOWN] = (hat & GLFW_HAT_DOWN) != 0;
  pad.buttons[GLFW_GAMEPAD_BUTTON_A] = buttons[0] || buttons[1] || buttons[2] || buttons[3];
  // Pedals, and some things that are no pad at all, never rest in the middle.
  if (std::hypot(axes[0], axes[1]) < 0.4) pads_seen_at_rest.insert(number);
  return pads_seen_at_rest.contains(number);
}

void add_gamepad(int number, Input& input) {
  GLFWgamepadstate pad = {};
  if (!glfwGetGamepadState(number, &pad) && !guess_gamepad(number, pad)) return;
  const float across = pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X];
  const float down = pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y];
  if (pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT] || across < -0.4) input.left = true;
  if (pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] || across > 0.4) input.right = true;
  if (pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_UP] || down < -0.4) input.up = true;
  if (pad.buttons[GLFW_GAMEPAD_BUTTON_DPAD_DOWN] || down > 0.4) input.down = true;
  if (pad.buttons[GLFW_GAMEPAD_BUTTON_A]) input.fire = true;
}

}  // namespace

void open_window(const char* title, const char* program) {
  find_assets(program);
  if (glfwInit()) window = glfwCreateWindow(960, 720, title, nullptr, nullptr);
  if (window == nullptr) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    std::fprintf(stderr, "@export.play.no_window@ %s\n", cause != nullptr ? cause : "");
    std::exit(1);
  }
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  glfwSetKeyCallback(window, on_key);
  glfwSetWindowFocusCallback(window, on_focus);
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  next_tick_at = glfwGetTime();
}

bool window_is_open() {
  glfwPollEvents();
  return !glfwWindowShouldClose(window);
}

void close_window() {
  glfwTerminate();
}

int wait_for_ticks() {
  double now = glfwGetTime();
  while (now < next_tick_at) {
    glfwWaitEventsTimeout(next_tick_at - now);
    now = glfwGetTime();
  }
  // After a long stall, the game goes on from where it was and does not race to catch up.
  next_tick_at = std::max(next_tick_at, now - 0.25);
  int ticks = 0;
  while (next_tick_at <= now) {
    next_tick_at += 1.0 / ticks_per_second;
    ticks += 1;
  }
  return ticks;
}

Input read_input() {
  Input input;
  input.left = is_down(GLFW_KEY_LEFT);
  input.right = is_down(GLFW_KEY_RIGHT);
  input.up = is_down(GLFW_KEY_UP);
  input.down = is_down(GLFW_KEY_DOWN);
  input.fire = is_down('Z');
  if (is_down(GLFW_KEY_SPACE)) input.fire = true;
  for (int number = 0; number <= GLFW_JOYSTICK_LAST; ++number) add_gamepad(number, input);
  input.cancel = lost_focus;
  lost_focus = false;
  return input;
}

bool key_pressed(char key) {
  return new_presses.erase(key) > 0;
}

// The world keeps its shape in a window of any size, with black bars where it does not fit.
void begin_drawing() {
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(window, &width, &height);
  const double zoom = std::min(width / world_width, height / world_height);
  const int used_width = static_cast<int>(world_width * zoom);
  const int used_height = static_cast<int>(world_height * zoom);
  const int left = (width - used_width) / 2;
  const int bottom = (height - used_height) / 2;

  glDisable(GL_SCISSOR_TEST);
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);
  glScissor(left, bottom, used_width, used_height);
  glClearColor(night.red / 255.0F, night.green / 255.0F, night.blue / 255.0F, 1);
  glClear(GL_COLOR_BUFFER_BIT);

  glViewport(left, bottom, used_width, used_height);
  glMatrixMode(GL_PROJECTION);
  glLoadIdentity();
  glOrtho(0, world_width, world_height, 0, -1, 1);
  glMatrixMode(GL_MODELVIEW);
}

void end_drawing() {
  glfwSwapBuffers(window);
}
