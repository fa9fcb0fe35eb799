// The README's animated picture: the real app, worked by xdotool and filmed a frame at a time.
#pragma once

#include <filesystem>

#include "common/course/chapter.h"

namespace shmup::docs {

// Writes `<scene>-<frame>.png` files, ten to a second. It needs an X display to itself.
// Throws std::runtime_error if a scene does not end as it should.
void film_tour(const course::Catalog& catalog, const std::filesystem::path& folder);

}  // namespace shmup::docs
