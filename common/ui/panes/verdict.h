// The pieces that the formula box and the C++ file's pane both use.
#pragma once

#include <optional>
#include <string>

#include "common/course/answer/own_formula.h"
#include "common/ui/widgets.h"

namespace shmup::ui {

constexpr Font verdict_font = {Face::sans, 15};

// These two return the y below themselves.
// The line with the mistake, and a caret under the place.
double draw_caret(Ui& ui, const course::Excerpt& excerpt, Vec2 at, double room);
double draw_remark(Ui& ui, Icon icon, Colour colour, const std::string& text, Vec2 at, double room);

// The Mine/Reference switch. It ends at `right`, which it moves left. Returns true if Mine was
// pressed, and false if Reference was.
std::optional<bool> mine_or_reference(Ui& ui, const std::string& id, double& right, double y,
                                      bool mine);

}  // namespace shmup::ui
