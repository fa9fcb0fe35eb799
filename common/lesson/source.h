// The compiled source as the code pane shows it: named regions, colouring and differences.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/scan/token.h"

namespace shmup::lesson {

// A struct, constant or function, or its declaration. Lines count from 0, and `last` is included.
struct Definition {
  std::string_view name;
  std::vector<std::string_view> spaces;  // outermost first: the b of a::b, or empty if unnamed
  int first = 0;
  int last = 0;
  bool is_function = false;
  bool has_braces = false;
  bool is_constant = false;  // it starts with `const` or `constexpr`
};

// All that stands directly in the file or in its namespaces. The views point into `source`.
std::vector<Definition> definitions_in(std::string_view source);

// A function or struct, with the comment above it. Lines count from 0, and `last` is included.
struct Region {
  std::string path;
  std::vector<std::string_view> file_lines;
  int first = 0;
  int definition = 0;  // the first line after the comment
  int last = 0;
  std::shared_ptr<const std::string> own_text;  // what its lines view, if it was rewritten

  std::string_view line(int index) const { return file_lines[static_cast<std::size_t>(index)]; }
  std::string text_from(int start) const;
};

Region region_of(const std::string& path, std::string_view source, const Definition& defined);
// The same file, with `text` in the region's place.
Region rewritten(Region region, std::string text);

// Regions need no markers. With `inside`, only that namespace is searched.
std::optional<Region> find_region(const std::string& path, std::string_view source,
                                  std::string_view name, std::string_view inside = "");

// True when the line contains one of the phrases of a step's `focus:`, which ` | ` separates.
bool in_focus(std::string_view line, std::string_view focus);

// Pieces that cover the whole line, one for each change of ink. Each is a `name`, a `keyword`, a
// `number` (any literal), a `comment` (a directive too) or a `symbol` (a run of signs and spaces).
cpp::Tokens colour_line(std::string_view line);

struct DiffLine {
  enum class Kind { same, removed, added };
  Kind kind = Kind::same;
  int line = 0;  // in `right` when removed, else in `wrong`
};

std::vector<DiffLine> differences(std::span<const std::string_view> right,
                                  std::span<const std::string_view> wrong);
// Compares two definitions line by line, leaving out the comments above them.
std::vector<DiffLine> differences(const Region& right, const Region& wrong);

}  // namespace shmup::lesson
