#include "common/ui/layout/split.h"

#include "common/ui/layout/size_class.h"
#include "tests/support/catch.h"

namespace shmup::ui {

TEST_CASE("parts get their least, then what they want in turn, and growers share the rest") {
  const auto heights = [](double room) {
    const auto [a, b, c] =
        split_rows({0, 0, 9, room}, 10, Need{20, 50}, Need{20, 50}, at_least(40));
    CHECK(c.bottom() == room);
    return std::array{a.h, b.h, c.h};
  };
  CHECK(heights(60) == std::array{10.0, 10.0, 20.0});
  CHECK(heights(100) == std::array{20.0, 20.0, 40.0});
  CHECK(heights(140) == std::array{50.0, 30.0, 40.0});
  CHECK(heights(200) == std::array{50.0, 50.0, 80.0});
}

TEST_CASE("a part that needs nothing leaves no gap") {
  const auto [a, none, b] = split_columns({5, 0, 110, 9}, 10, at_least(0), exactly(0), at_least(0));
  CHECK(std::array{a.x, a.w, none.w, b.x, b.w} == std::array{5.0, 50.0, 0.0, 65.0, 50.0});
}

TEST_CASE("a school laptop stays one up to 125%, and a phone stays upright with larger text") {
  CHECK(size_class_of(Vec2{1366, 650} / 1.25) == SizeClass::laptop);
  CHECK(size_class_of({1440, 900}) == SizeClass::desk);
  CHECK(size_class_of(Vec2{390, 664} / 1.25) == SizeClass::upright);
  CHECK(size_class_of({768, 1024}) == SizeClass::upright);
  CHECK(size_class_of({844, 340}) == SizeClass::sideways);
}

}  // namespace shmup::ui
