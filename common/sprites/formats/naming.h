// A packer's atlas says what belongs together, and in which order, only by its frames' names.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/sprites/formats/atlas.h"

namespace shmup::sprites {

struct NamedAnimation {
  std::string name;
  std::vector<std::string> frames;
};

// Sorts the frames by name, and tags each animation and each other run of names that differ only in
// their last number.
void arrange_by_name(Atlas& atlas, const std::vector<NamedAnimation>& animations = {});

// "bat/fly_2.png" is the stem "bat/fly" and the number "2".
struct NameParts {
  std::string_view stem;
  std::string_view number;
};
NameParts parts_of(std::string_view name);

// Runs of digits compare as numbers, so "ship2" comes before "ship10".
bool naturally_before(std::string_view a, std::string_view b);

}  // namespace shmup::sprites
