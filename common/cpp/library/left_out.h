// What the real library has and ours lacks, so that using it is not called a mistake, and taking
// one of its names is.
#pragma once

#include <string_view>

#include "common/cpp/library/index.h"

namespace shmup::cpp {

// Without `in_std`, only C's names count.
bool is_left_out_name(std::string_view name, bool in_std);
// A program may include it, but gets little or nothing of it. Beginners seldom do.
bool is_left_out_header(std::string_view header);
// Known only for the everyday headers. A program's own global of that name would clash with it.
bool real_headers_declare(const Headers& included, std::string_view name, bool in_std);

}  // namespace shmup::cpp
