// A step as text for the clipboard.
#pragma once

#include <string>

#include "common/lesson/lesson.h"

namespace shmup::lesson {

// Its title, words, questions and choices. Hints and answers are left out.
std::string plain_step(const Step& step);

}  // namespace shmup::lesson
