// Written to the guide of release 0.1, and so never to be brought up to date.
#pragma once

// Every header that a chapter of that release included.
#include "common/course/builder.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"
#include "common/course/scene_world.h"
#include "common/math/random.h"
#include "common/math/shapes.h"
#include "common/math/text.h"
#include "common/math/world.h"
#include "common/sheet/art.h"
#include "common/sim/input.h"
#include "common/ui/canvas.h"
#include "common/ui/plots.h"
#include "common/ui/wardrobe.h"

namespace shmup::drop {

std::shared_ptr<const course::Chapter> chapter(course::Part part);

}  // namespace shmup::drop
