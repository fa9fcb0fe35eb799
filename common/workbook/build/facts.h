// The numbers that a Build it's checks can ask about. docs/lesson-files.md defines each.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/workbook/build/roles.h"

namespace shmup::workbook {

using Facts = std::map<std::string, double, std::less<>>;

struct RunFacts {
  struct OfThing {
    std::string look;
    Facts facts;
  };

  std::vector<OfThing> things;  // only those that were ever inside the world
  Facts whole;
};

// In parts, so that a run of thousands of things need not be done in one frame.
Facts facts_of_run(const Sightings& seen, const Roles& roles);
void add_facts_of_thing(const Sightings& seen, const Roles& roles, std::size_t index,
                        RunFacts& facts);

// Each has the string seen.<name>.
std::vector<std::string> names_of_facts(bool of_a_thing);

}  // namespace shmup::workbook
