// What reading a sheet gave, as bytes for another copy of this same program. It is never stored.
#pragma once

#include <string>
#include <string_view>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

struct Parcel {
  Sheet sheet;
  Message refusal;  // it has a key only if there is no sheet
};

// Pixels are too many to copy twice, so they are left out, and come back as blank pages.
std::string pack(const Parcel& parcel);
Parcel unpack(std::string_view bytes);

}  // namespace shmup::sprites
