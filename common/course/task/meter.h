// The line under a Try it task that says how near the goal is.
#pragma once

#include <string>

#include "common/course/study.h"

namespace shmup::course {

// "Wavelength: 144 px (56 px to go)". A goal that is reached gets no remark.
std::string meter_text(const Study& study, std::size_t task, const lesson::Translator& tr);

}  // namespace shmup::course
