// Keys and gamepad buttons, as one frame sees them.
#pragma once

#include <bitset>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

struct GLFWgamepadstate;

namespace shmup::platform {

// clang-format off
enum class Key {
  left, right, up, down, space, enter, escape, tab, erase, insert, home, end, page_up, page_down,
  f1, f5, f11,
  a, b, c, f, j, k, l, m, n, o, p, r, s, v, w, x, y, z, comma, period, minus, plus, zero,
  pad_left, pad_right, pad_up, pad_down, pad_a, pad_back, pad_start, pad_previous, pad_next,
  count
};
// clang-format on

class KeySet {
 public:
  bool has(Key key) const { return bits_[static_cast<std::size_t>(key)]; }
  void set(Key key, bool on = true) { bits_[static_cast<std::size_t>(key)] = on; }
  bool any() const { return bits_.any(); }
  bool operator==(const KeySet&) const = default;

 private:
  std::bitset<static_cast<std::size_t>(Key::count)> bits_;
};

struct KeyPress {
  Key key = Key::count;
  bool shift = false;
  bool control = false;
  bool repeat = false;
  bool forward = false;  // of Key::erase: it is Delete, not Backspace
};

struct Events {
  std::vector<KeyPress> presses;  // since the last frame
  KeySet held;
  std::vector<std::string> dropped_files;
  bool focus_lost = false;
  bool anything = false;  // any event at all, the mouse's and the window's included
};

// GLFW numbers a key by its place on a US keyboard. This numbers it by `printed`, which is what it
// types on the user's layout, or null. So Z is the key marked Z, wherever that is.
int code_by_mark(int place, const char* printed);
std::optional<Key> key_from_glfw(int code);

// Adds the buttons held on one pad. The left stick counts as the D-pad.
void add_pad_keys(const GLFWgamepadstate& pad, KeySet& keys);

}  // namespace shmup::platform
