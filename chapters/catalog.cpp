#include "chapters/catalog.h"

// Written by the build: it includes every chapter folder's chapter.h.
#include "chapter_headers.h"

namespace shmup {

const course::Catalog& catalog() {
  static const course::Catalog chapters = {
#if __has_include("chapters/01_animation/chapter.h")
    animation::chapter(),
#endif
#if __has_include("chapters/02_zigzag/chapter.h")
    zigzag::chapter(),
#endif
#if __has_include("chapters/03_charge_shot/chapter.h")
    charge_shot::chapter(),
#endif
#if __has_include("chapters/04_circle_hits/chapter.h")
    circle_hits::chapter(),
#endif
#if __has_include("chapters/05_rectangle_hits/chapter.h")
    rectangle_hits::chapter(),
#endif
#if __has_include("chapters/06_movement/chapter.h")
    movement::chapter(),
#endif
#if __has_include("chapters/07_aiming/chapter.h")
    aiming::chapter(),
#endif
#if __has_include("chapters/08_patterns/chapter.h")
    patterns::chapter(),
#endif
#if __has_include("chapters/09_paths/chapter.h")
    paths::chapter(),
#endif
#if __has_include("chapters/10_tunnelling/chapter.h")
    tunnelling::chapter(),
#endif
#if __has_include("chapters/11_many_bullets/chapter.h")
    many_bullets::chapter(),
#endif
#if __has_include("chapters/12_waves/chapter.h")
    waves::chapter(),
#endif
#if __has_include("chapters/13_game/chapter.h")
    game::chapter(),
#endif
  };
  return chapters;
}

}  // namespace shmup
