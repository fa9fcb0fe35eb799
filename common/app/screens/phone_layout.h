// A phone's screen, upright or sideways: the scene and its formula, and one tab beside them.
#pragma once

#include <array>

#include "common/app/screens/places.h"
#include "common/sim/transport.h"
#include "common/ui/ui.h"

namespace shmup::app {

constexpr double phone_gap = 4;

enum class Tab { lesson, sliders, time, code };

// Takes its room from `body`. Returns true when Enlarge was pressed.
bool run_tab_bar(ui::Ui& ui, Rect& body, const std::array<const char*, 4>& names, std::size_t& tab,
                 sim::Transport& play);

Places phone_places(const ui::Ui& ui, Rect body, Tab tab, const PaneNeeds& needs);

// Above an on-screen keyboard there is room for the pane that is being typed in, and little else.
Places typing_places(const ui::Ui& ui, const PaneNeeds& needs);

}  // namespace shmup::app
