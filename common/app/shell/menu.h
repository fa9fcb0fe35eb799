// The list that drops from the top bar's Menu button.
#pragma once

#include <vector>

#include "common/app/tools/tool.h"

namespace shmup::app {

struct MenuResult {
  const MenuEntry* chosen = nullptr;
  bool closed = false;
};

// Everything else must be drawn disabled. An entry's control is named "menu:" and its key.
MenuResult draw_menu(ui::Ui& ui, const std::vector<std::vector<MenuEntry>>& groups);

}  // namespace shmup::app
