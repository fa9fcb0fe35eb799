// A step's program as text: its sliders, its bugs and its functions.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/course/task/goal.h"
#include "common/sim/script.h"
#include "common/studio/run/game_world.h"
#include "common/workbook/workbook.h"

namespace shmup::workbook {

// With the step's `set`. Throws BadInput if that is refused.
std::string staged_program(const Workbook& workbook, const lesson::Step& step);
// The same, but without the body of a function that is to be written.
std::string opening_program(const Workbook& workbook, const lesson::Step& step);

std::string with_body(std::string source, const std::string& function, const std::string& body);

using SliderValues = std::map<std::string, double>;

SliderValues slider_values(std::string_view source);
SliderValues values_set_by(const sim::Script& script);
// A name that is no slider's is passed over.
std::string with_values(std::string source, const SliderValues& values);
// With each slider's number spelt as it is in `model`.
std::string with_sliders_of(std::string source, std::string_view model);

// Nothing if the text no longer has the phrases that the bug replaces.
std::optional<std::string> with_bug(std::string source, const lesson::Task& bug, bool on);
const lesson::Task& bug_named(const lesson::Step& step, const std::string& id);

// Its lines, counted from 0; nothing if the program does not define it.
std::optional<lesson::Definition> function_in(std::string_view source, std::string_view name);
// The function by itself, with what it uses of the program, of shmup.h and of the course's
// formulas. Throws BadInput if it is missing, or cannot stand alone.
cpp::Function formula_in(std::string_view source, const std::string& name,
                         const course::Catalog& scenes);

// Of a slider, a watched number, `tick` or `stopped`.
std::optional<double> value_in(const studio::GameWorld& world, const std::string& name);
// False while one of its names has no value, as when a `watch` has been deleted.
bool holds_in(const studio::GameWorld& world, const course::Expression& condition);
course::Expression condition_from(const std::string& text);

// The lines that `after` has added or changed, under the names of their functions.
std::string added_lines(std::string_view before, std::string_view after,
                        const lesson::Translator& tr);

}  // namespace shmup::workbook
