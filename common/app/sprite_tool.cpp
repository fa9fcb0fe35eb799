#include "common/app/tool.h"

namespace shmup::app {

std::unique_ptr<Tool> make_sprite_tool() {
  return nullptr;
}

}  // namespace shmup::app
