// The window, the clock, the keyboard and the gamepad.
#pragma once

#include "common/sim/input.h"

// `program` is the path that the program was started with, for finding assets/ beside it.
void open_window(const char* title, const char* program);
// False once the player has pressed Esc or closed the window.
bool window_is_open();
void close_window();

// Waits until a tick is due, and says how many are. It is 1 unless the computer is behind.
int wait_for_ticks();

// The arrow keys or the D-pad move. Z, Space or the pad's A fires.
Input read_input();
// True once for each press of the key marked 'A' to 'Z' or '0' to '9'.
bool key_pressed(char key);

// Everything is drawn between these two.
void begin_drawing();
void end_drawing();
