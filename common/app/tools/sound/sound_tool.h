#pragma once

#include <memory>

#include "common/app/tools/tool.h"
#include "common/sound/speaker.h"

namespace shmup::app {

// For a test that listens.
std::unique_ptr<Tool> make_sound_tool_for(sound::OpenDevice open);

}  // namespace shmup::app
