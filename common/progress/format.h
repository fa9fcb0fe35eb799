// Progress as the text of progress.json. docs/progress.md describes the format.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/progress/progress.h"

namespace shmup::progress {

constexpr int format_version = 1;
constexpr std::size_t max_file_bytes = std::size_t{1} << 20U;
constexpr int max_nesting = 16;
// Far more than a formula may have, yet a pasted book cannot push the file over its own limit.
constexpr std::size_t max_formula_bytes = std::size_t{32} << 10U;

enum class Condition { sound, newer, not_json, bad_field, oversized };

struct Decoded {
  Condition condition = Condition::sound;
  std::string where;  // the line that is not JSON, or the bad field
  Progress progress;  // empty unless the text is sound
};

Decoded decode(std::string_view text);

// `previous` is the sound text being replaced, or empty. Its unknown top-level fields are kept.
std::string encode(const Progress& progress, std::string_view previous);

}  // namespace shmup::progress
