// `game --trace N [--hold ACTION:FROM-TO]...` plays N ticks with no window and no sound.
#pragma once

#include <string>
#include <vector>

namespace runner {

// Prints each tick's watched numbers as CSV, as `shmuplab trace` does. Returns the exit status.
int trace(const std::vector<std::string>& arguments);

}  // namespace runner
