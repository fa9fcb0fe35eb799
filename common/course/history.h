// All that has happened in a scene since its first tick, and that as one word for a link.
// docs/teaching.md has the format.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/sim/script.h"

namespace shmup::course {

struct History {
  // The run from before What if.
  struct Ghost {
    std::vector<sim::Assignment> values;  // those that differ from the scene's own at tick 0
    std::vector<sim::Cue> changes;
    bool operator==(const Ghost&) const = default;
  };

  std::vector<Input> inputs;
  std::vector<sim::Cue> changes;  // in tick order
  std::optional<Ghost> ghost;
  bool operator==(const History&) const = default;
};

// Only small letters, digits, '_' and '.', so that no shell, chat or address bar alters it.
std::string history_word(const History& history);
// The length of the word that `text` begins with; all of it if the word has no end.
std::size_t history_word_length(std::string_view text);
// Throws BadInput if the word is cut off or garbled, or names a value that `parameters` refuse.
History read_history_word(std::string_view word, const sim::Parameters& parameters);

}  // namespace shmup::course
