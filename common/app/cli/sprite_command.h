// What `sheet` shares with the commands that take --sheet.
#pragma once

#include "common/app/cli/commands.h"
#include "common/sprites/choice.h"

namespace shmup::app {

// Changes the choice as the options say. Throws BadInput.
void apply_sheet_options(const SheetOptions& options, const sprites::Sheet& read,
                         sprites::Choice& choice);

}  // namespace shmup::app
