// Finds a scene's command or link in a message, and undoes what was done to it on the way:
// quotes, typeset dashes, full-width letters, and line breaks anywhere, even inside a number.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "common/app/cli/commands.h"

namespace shmup::app {

constexpr std::string_view history_fragment = "#history=";
// It follows the # or, after a history, an &.
constexpr std::string_view edits_field = "edits=";

class PastedText {
 public:
  explicit PastedText(std::string_view pasted);

  // Throws BadInput if the command is there but has a word that it should not.
  std::optional<Request> open_command() const;
  std::optional<std::string> link_query() const;
  std::optional<std::size_t> after_open() const;

 private:
  std::size_t skip(std::size_t at, std::string_view characters) const;
  std::size_t end_of_line(std::size_t at) const;
  std::string take_word(std::size_t& at) const;
  std::string take_value(std::size_t& at) const;
  std::string take_history(std::size_t& at) const;
  std::string take_edits(std::size_t& at) const;
  // Empty when no option comes next.
  std::string take_option(std::size_t& at) const;

  std::string text_;              // lower-case, on one line
  std::set<std::size_t> breaks_;  // where its lines began
};

}  // namespace shmup::app
