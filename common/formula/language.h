// This layer works on the C++ front end's trees and values throughout.
#pragma once

#include "common/cpp/function.h"

namespace shmup::formula {

using namespace cpp;
using cpp::to_text;  // overloaded here, for boxes

}  // namespace shmup::formula
