#include "common/platform/files/shift_jis.h"

namespace shmup::platform {

// Only C++ files need it, which a browser does not compile; the tables would add to the download.
std::optional<std::string> from_shift_jis(std::string /*bytes*/) {
  return std::nullopt;
}

}  // namespace shmup::platform
