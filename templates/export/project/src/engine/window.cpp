#include "engine/window.h"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <set>

#include "common/math/world.h"
#include "engine/assets.h"
#include "engine/graphics.h"

namespace {

GLFWwindow* window = nullptr;
double next_tick_at = 0;  // in seconds
std::set<int> new_presses;
bool lost_focus = false;

void on_key(GLFWwindow*, int key, int, int action, int) {
  if (action != GLFW_PRESS) return;
  new_presses.insert(key);
  if (key == GLFW_KEY_ESCAPE) glfwSetWindowShouldClose(window, true);
}

void on_focus(GLFWwindow*, int focused) {
  if (!focused) lost_focus = true;
}

bool is_down(int key) {
  return glfwGetKey(window, key) == GLFW_PRESS;
}

void add_gamepad(Input& input) {
  GLFWgamepadstate pad;
  if (!glfwGetGamepadState(GLFW_JOYSTICK_1, &pad)) return;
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
  // A tap that is shorter than a tick still counts.
  glfwSetInputMode(window, GLFW_STICKY_KEYS, true);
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
  input.fire = is_down(GLFW_KEY_Z);
  if (is_down(GLFW_KEY_SPACE)) input.fire = true;
  add_gamepad(input);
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
