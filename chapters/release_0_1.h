// Keeps a chapter working that was written to the guide of release 0.1.
#pragma once

#include "common/course/chapter.h"

namespace shmup {

// Finds such a chapter's files under templates/, and gives it what Part::game and `marks` implied.
course::Catalog with_release_0_1_defaults(course::Catalog catalog);

}  // namespace shmup
