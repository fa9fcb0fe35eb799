// Reads a learner's file for the cause of an error, where the compiler or a crash gives only a
// sign.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/exercise/exercise.h"

namespace shmup::exercise {

// `name` is not known on that line.
Message why_unknown(const std::string& name, int line, std::string_view source,
                    const Exercise& exercise);
Message why_no_header(const std::string& header);
// An index was out of range, of a std::vector or else of a plain array.
Message why_out_of_range(std::string_view source, bool of_a_list);

// A slip that compiles or not, but is never meant: a for with commas, a counter with no value, or a
// ; straight after a condition.
std::optional<Message> find_slip(std::string_view source);

// Whether the file gives `name` a meaning of its own.
bool declares(std::string_view source, std::string_view name);

}  // namespace shmup::exercise
