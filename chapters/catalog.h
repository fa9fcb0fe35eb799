#pragma once

#include "common/course/chapter.h"

namespace shmup {

// The chapters, in the order of the course.
const course::Catalog& catalog();

}  // namespace shmup
