#include "chapters/catalog.h"

#include "chapters/release_0_1.h"

// Written by the build: it includes every chapter folder's chapter.h.
#include "chapter_headers.h"

namespace shmup {

const course::Catalog& catalog() {
  static const course::Catalog chapters = with_release_0_1_defaults({
      // clang-format off
    animation::chapter(),
    zigzag::chapter(),
    charge_shot::chapter(),
    circle_hits::chapter(),
    rectangle_hits::chapter(),
    movement::chapter(),
    aiming::chapter(),
    patterns::chapter(),
    paths::chapter(),
    tunnelling::chapter(),
    many_bullets::chapter(),
    waves::chapter(),
    game::chapter(),
      // clang-format on
  });
  return chapters;
}

}  // namespace shmup
