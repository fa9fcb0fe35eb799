// What reading a sheet gave, as bytes for another copy of this same program. It is never stored.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

struct Parcel {
  Sheet sheet;
  Message refusal;                 // it has a key only if there is no sheet
  std::vector<std::string> named;  // an atlas's pictures, found or not
};

// Pixels are too many to copy twice, so they are left out: a page comes back as its size alone.
std::string pack(const Parcel& parcel);
Parcel unpack(std::string_view bytes);

}  // namespace shmup::sprites
