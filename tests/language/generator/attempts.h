// Programs that may or may not be C++, as a learner's attempts are.
#pragma once

#include <string>

#include "tests/language/generator/dice.h"

namespace shmup::cpp::generator {

struct Attempt {
  std::string program;
  std::string summary;  // the line in question
};

// A right program with one slip, shown as ⟦what was there→what is there now⟧. Brackets stay paired,
// and # lines and `int main(` stay as they are, so that it can share a file with others.
Attempt mistype(const std::string& program, Dice& dice);

// The line stands in main, and may use the variables in combine.cpp.
Attempt program_around(const std::string& line);

// One operator, conversion or function of the library's, on values of any types.
Attempt combine(Dice& dice);

}  // namespace shmup::cpp::generator
