// How the learner's aim_deg and turn_deg are judged.
#pragma once

#include "common/course/chapter.h"

namespace shmup::aiming {

course::Challenge aim_challenge();
course::Challenge turn_challenge();

}  // namespace shmup::aiming
