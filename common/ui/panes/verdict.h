// The pieces that the formula box and the C++ file's pane both use.
#pragma once

#include <optional>
#include <string>

#include "common/course/answer/own_formula.h"
#include "common/ui/widgets.h"

namespace shmup::ui {

constexpr Font verdict_font = {Face::sans, 15};
constexpr double remark_indent = 22;

Font listing_font(const Ui& ui);

// These return the y below themselves.
// The line with the mistake, and a caret under the place.
double draw_caret(Ui& ui, const course::Excerpt& excerpt, Vec2 at, double room);
double draw_remark(Ui& ui, Icon icon, Colour colour, const std::string& text, Vec2 at, double room);
// Coloured, and wrapped.
double draw_code(Ui& ui, std::string_view code, Vec2 at, double room);
// What a typed answer printed for its counterexample, if anything.
double draw_printed(Ui& ui, const std::string& printed, Vec2 at, double room);

// The Mine/Reference switch. It ends at `right`, which it moves left. Returns true if Mine was
// pressed, and false if Reference was.
std::optional<bool> mine_or_reference(Ui& ui, const std::string& id, double& right, double y,
                                      bool mine);

}  // namespace shmup::ui
