// What an answer's own text gives away. Nothing is known of compiled code.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/formula/language.h"

namespace shmup::formula {

struct Insides {
  bool rounds = false;  // it has a cast to an integer, a floor or the like
  bool wrong_only_by_rounding = false;
  std::optional<Message> slip;  // C++ that does not do what it seems to
  std::vector<std::string> unused_arguments;
};

// All but `wrong_only_by_rounding`, which only running it can show.
Insides insides_of(const Function& answer);

}  // namespace shmup::formula
