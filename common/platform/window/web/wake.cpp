#include "common/platform/window/wake.h"

namespace shmup::platform {

// A page never waits.
void wake_window() {}

}  // namespace shmup::platform
