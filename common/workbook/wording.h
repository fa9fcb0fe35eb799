// What a lesson's own comment says, in one language: colours, symbols and its programs' words.
#pragma once

#include <string>
#include <vector>

#include "common/course/chapter.h"

namespace shmup::workbook {

class Wording {
 public:
  // A translation's goes on top of the original's. Throws Malformed.
  void read(const lesson::Directives& directives);

  const std::vector<course::Quantity>& quantities() const { return quantities_; }
  std::string symbol(std::string_view name) const;
  const std::string& game_name() const { return game_name_; }

  // A program with its comments and texts in this language, and the way back.
  std::string translated(std::string_view source) const;
  std::string as_written(std::string_view source) const;

 private:
  void add_colour(const std::string& hue, const std::string& names);

  std::vector<course::Quantity> quantities_;
  lesson::Strings symbols_;
  lesson::Strings words_;
  lesson::Strings words_back_;
  std::string game_name_;
};

// "a, b" as its trimmed parts.
std::vector<std::string> split_at_commas(std::string_view text);

}  // namespace shmup::workbook
