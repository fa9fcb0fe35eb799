// Which parts of one run the formula panel shows.
#pragma once

#include <optional>
#include <vector>

#include "common/formula/typeset/outline.h"

namespace shmup::formula {

struct Route {
  std::vector<const Statement*> definitions;
  std::vector<NodeId> conditions;  // the tests that chose `returned`
  std::optional<NodeId> returned;  // empty when no return is reached
};

Route route_of(const Outline& outline);

}  // namespace shmup::formula
