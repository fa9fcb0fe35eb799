// The %20 of web and file addresses.
#pragma once

#include <string>
#include <string_view>

namespace shmup {

// Only letters, digits and -._~ stay as they are.
std::string percent_encoded(std::string_view text);
// A % that no two hexadecimal digits follow is kept.
std::string percent_decoded(std::string_view text);

}  // namespace shmup
