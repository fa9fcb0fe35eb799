// The checks that a lesson must pass before it can be opened. They play nothing, so they are quick.
#pragma once

#include "common/workbook/workbook.h"

namespace shmup::workbook {

void check_form(const Workbook& workbook, const course::Catalog& scenes, Findings& findings);

// `chapter` is a built-in one, or a worksheet's copy of it.
void check_form_of_scene_step(const course::Chapter& chapter, std::size_t step,
                              const course::Catalog& scenes, Findings& findings);

}  // namespace shmup::workbook
