// What the real library has and ours lacks, so that using it is not called a mistake.
#pragma once

#include <string_view>

namespace shmup::cpp {

// Without `in_std`, only C's names count.
bool is_left_out_name(std::string_view name, bool in_std);
// A program may include it, but gets little or nothing of it. Beginners seldom do.
bool is_left_out_header(std::string_view header);

}  // namespace shmup::cpp
