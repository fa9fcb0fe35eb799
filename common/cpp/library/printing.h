// printf's formats, and C strings in the machine's memory.
#pragma once

#include <string>

#include "common/cpp/library/natives.h"

namespace shmup::cpp {

// The text at the pointer in cell `pointer` of the frame, up to its zero or to `most` bytes.
std::string c_string(NativeCall& call, std::size_t pointer, std::size_t most = std::string::npos);

// Fills in the format at `pointer`. The count of the values follows it, and then the values.
std::string formatted(NativeCall& call, std::size_t pointer);

}  // namespace shmup::cpp
