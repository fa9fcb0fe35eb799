#include "common/text/text.h"

#include "common/math/random.h"
#include "common/text/near_miss.h"
#include "tests/support/catch.h"

namespace shmup {

TEST_CASE("numbers print without noise") {
  CHECK(format_number(155.450) == "155.45");
  CHECK(format_number(100) == "100");
  CHECK(format_number(100, 0) == "100");
  CHECK(format_number(-0.001) == "0");
  CHECK(pretty_number(-90) == "−90");
  CHECK(exact_number(1e12) == "1000000000000");
  CHECK(exact_number(0.1) == "0.1");
}

TEST_CASE("numbers are read as people type them") {
  CHECK(parse_number(" 2.5 ") == 2.5);
  CHECK(parse_number("−３．５") == -3.5);
  CHECK(parse_number("ー１。５") == -1.5);
  CHECK(parse_number("1e3") == 1000);
  for (const char* bad : {"", "nan", "inf", "1e999", "0x10", "1,5", "2px", "--1", "."}) {
    CAPTURE(bad);
    CHECK_FALSE(parse_number(bad).has_value());
  }
}

TEST_CASE("UTF-8 survives a round trip, and bad bytes are replaced") {
  Random random;
  for (int i = 0; i < 2000; ++i) {
    const auto character = static_cast<char32_t>(random.whole(1, i % 2 == 0 ? 0x900 : 0x10FFFF));
    if (character >= 0xD800 && character <= 0xDFFF) continue;
    std::string text;
    append_character(text, character);
    std::size_t offset = 0;
    REQUIRE(next_character(text, offset) == character);
    REQUIRE(offset == text.size());
  }
  std::size_t offset = 0;
  CHECK(next_character("\xE3\x81", offset) == 0xFFFD);
}

TEST_CASE("the nearest name allows for slips and for short forms") {
  const std::vector<std::string> names = {"zigzag", "circle_hits", "rectangle_hits", "fps"};
  CHECK(nearest_name("zigzg", names) == "zigzag");
  CHECK(nearest_name("rect", names) == "rectangle_hits");
  CHECK(nearest_name("FPS", names) == "fps");
}

TEST_CASE("a near miss is a slip or a short form of exactly one name") {
  const std::vector<std::string> names = {"pi",     "x0",     "x1",    "amplitude",
                                          "return", "from_x", "from_y"};
  CHECK(near_miss("PI", names) == "pi");
  CHECK(near_miss("retrun", names) == "return");
  CHECK(near_miss("amp", names) == "amplitude");
  CHECK(near_miss("form_x", names) == "from_x");
  for (const char* stranger : {"r", "x2", "DEG2RAD", "theta", "from", "from_z"})
    CHECK_FALSE(near_miss(stranger, names));
}

}  // namespace shmup
