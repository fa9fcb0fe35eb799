// A key means what is printed on it, in every country.
#include "tests/window/desk.h"
#include "tests/window/keyboard_layout.h"

namespace shmup {
namespace {

// X's numbers for the keys' places, which xdotool presses whatever the layout.
struct Keyboard {
  std::string layout;
  std::string z;
  std::string a;
  std::string comma;
  std::string period;
  std::string plus;
  std::string minus;
};

}  // namespace

TEST_CASE("keys mean the same on French, German, Japanese and Russian keyboards") {
  const Keyboard keys = GENERATE(Keyboard{"fr", "25", "24", "58", "shift+59", "21", "15"},
                                 Keyboard{"de", "29", "38", "59", "60", "35", "61"},
                                 Keyboard{"jp", "52", "38", "59", "60", "47", "20"},
                                 Keyboard{"ru", "52", "38", "59", "60", "21", "20"});
  CAPTURE(keys.layout);
  const testing::KeyboardLayout layout(keys.layout);
  testing::Desk desk;
  desk.open("charge_shot", "play");
  desk.play().perform({});
  desk.key(keys.z);
  CHECK(desk.eventually([&] { return desk.measure("last_level") >= 1; }));

  desk.play().set_paused(true);
  const long long tick = desk.play().timeline().tick();
  desk.key(keys.period + " " + keys.period + " " + keys.period + " " + keys.comma);
  CHECK(desk.play().timeline().tick() == tick + 2);

  const double& text_size = desk.store.progress().text_scale;
  desk.key("ctrl+" + keys.plus);
  CHECK(text_size == 1.125);
  desk.key("ctrl+19");
  CHECK(text_size == 1);
  desk.key("ctrl+" + keys.minus);
  CHECK(text_size == 0.875);
  // This is how Windows reports AltGr.
  desk.key("ctrl+alt+19 ctrl+alt+" + keys.minus);
  CHECK(text_size == 0.875);

  desk.open("zigzag", "write");
  desk.study().type("base_y");
  desk.app.settle();
  desk.click("task.0.write");
  REQUIRE(desk.eventually([&] { return !desk.app.ui().typing_in().empty(); }));
  desk.key("ctrl+" + keys.a + " BackSpace");
  CHECK(desk.study().typed().empty());
  desk.key("ctrl+" + keys.z);
  CHECK(desk.study().typed() == "base_y");
}

}  // namespace shmup
