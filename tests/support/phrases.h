// Finds or replaces a phrase in a test's text.
#pragma once

#include <string>

#include "tests/support/catch.h"

namespace shmup::testing {

inline bool holds_text(const std::string& text, const std::string& words) {
  return text.find(words) != std::string::npos;
}

inline std::string replaced(std::string text, const std::string& old_part,
                            const std::string& new_part) {
  CAPTURE(old_part);
  REQUIRE(text.find(old_part) != std::string::npos);
  return text.replace(text.find(old_part), old_part.size(), new_part);
}

}  // namespace shmup::testing
