// All that `check-lesson` asks of a lesson, which the tests also ask of the built-in ones.
#pragma once

#include <vector>

#include "common/workbook/findings.h"

namespace shmup::workbook {

// In the order of their files and lines.
std::vector<Finding> check_lesson(const course::Chapter& chapter, const course::Catalog& scenes);

}  // namespace shmup::workbook
