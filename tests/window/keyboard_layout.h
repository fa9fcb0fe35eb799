// Gives the virtual screen another country's keyboard, for as long as it lives.
#pragma once

#include <cstdlib>
#include <string>

#include "tests/support/catch.h"

namespace shmup::testing {

class KeyboardLayout {
 public:
  explicit KeyboardLayout(const std::string& name) { REQUIRE(choose(name)); }
  ~KeyboardLayout() { choose("us"); }
  KeyboardLayout(const KeyboardLayout&) = delete;

 private:
  static bool choose(const std::string& name) {
    // NOLINTNEXTLINE(cert-env33-c): the words are the test's own.
    return std::system(("setxkbmap " + name).c_str()) == 0;
  }
};

}  // namespace shmup::testing
