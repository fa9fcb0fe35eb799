// A learner's C++ file as text, however it was saved.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace shmup::exercise {

constexpr std::size_t max_source_bytes = std::size_t{256} * 1024;

// UTF-8 with LF. Throws BadInput if the file cannot be read, is too large or is not text.
std::string read_source(const std::filesystem::path& path);

// A character that looks like C++ but is not, such as a full-width space.
struct Lookalike {
  int line = 0;            // from 1
  std::size_t column = 0;  // in bytes, from 0
  std::string found;
  std::string meant;
};

// The first one outside comments and quotes.
std::optional<Lookalike> find_lookalike(std::string_view source);

// The `#include <...>` lines that come before any other code.
std::string leading_includes(std::string_view source);

// Valid UTF-8 with no control characters but newlines, for a pane or a terminal.
std::string printable(std::string_view bytes);

}  // namespace shmup::exercise
