// Plays a game that it has never seen, from its pictures alone.
#pragma once

#include "common/workbook/build/things.h"

namespace shmup::workbook {

enum class Pilot { none, hunt, dodge, ram };

inline constexpr std::array pilot_names = {"", "hunt", "dodge", "ram"};

// The keys for the next tick.
Input steer(Pilot pilot, const Tracker& tracker);

}  // namespace shmup::workbook
