// What the keys do to a text, but for those that move between its rows.
#pragma once

#include "common/ui/editor/text_model.h"
#include "common/ui/ui.h"

namespace shmup::ui {

void edit_by_key(Ui& ui, TextModel& model, const platform::KeyPress& press);

}  // namespace shmup::ui
