// The compiled source as the code pane shows it: named regions, colouring and differences.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::lesson {

// A function or struct, with the comment above it. Lines count from 0, and `last` is included.
struct Region {
  std::string path;
  std::vector<std::string_view> file_lines;
  int first = 0;
  int definition = 0;  // the first line after the comment
  int last = 0;

  std::string_view line(int index) const { return file_lines[static_cast<std::size_t>(index)]; }
  std::string text_from(int start) const;
};

// Regions need no markers: a definition starts at the left margin, and so does its closing brace.
// With `inside`, the search starts at the line that opens that namespace.
std::optional<Region> find_region(const std::string& path, std::string_view source,
                                  std::string_view name, std::string_view inside = "");

// True when the line contains one of the phrases of a step's `focus:`, which ` | ` separates.
bool in_focus(std::string_view line, std::string_view focus);

struct Token {
  enum class Kind { plain, name, keyword, number, comment };
  Kind kind = Kind::plain;
  std::string_view text;
};

// The tokens cover the whole line.
std::vector<Token> colour_line(std::string_view line);

struct DiffLine {
  enum class Kind { same, removed, added };
  Kind kind = Kind::same;
  int line = 0;  // in `right` when removed, else in `wrong`
};

// Compares two definitions line by line, leaving out the comments above them.
std::vector<DiffLine> differences(const Region& right, const Region& wrong);

}  // namespace shmup::lesson
