// The encoding in which Japanese Windows saves text by default.
#pragma once

#include <optional>
#include <string>

namespace shmup::platform {

// As UTF-8; empty if the bytes are not Shift-JIS.
std::optional<std::string> from_shift_jis(std::string bytes);

}  // namespace shmup::platform
