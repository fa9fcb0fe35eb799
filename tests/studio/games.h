// Small games for the Studio's tests.
#pragma once

#include <string>

#include "chapters/catalog.h"
#include "common/studio/run/game_play.h"
#include "tests/support/catch.h"

namespace shmup::testing {

struct Playing {
  explicit Playing(const std::string& source, long long tick = 0, const char* keys = "")
      : play({"", source}, formulas) {
    play.set_paused(true);
    play.perform(sim::parse_script(keys), tick);
    play.catch_up();
  }

  double watched() const {
    REQUIRE(problem().empty());
    return play.game_world().watches().at(0).value;
  }

  // "fault.index at 4", or empty.
  std::string problem() const {
    const auto mistake = play.mistake();
    return mistake ? mistake->message.key + " at " + std::to_string(mistake->line) : "";
  }

  void change(const std::string& source) {
    play.use({"", source});
    play.catch_up();
  }

  progress::Progress progress;
  studio::Formulas formulas{catalog(), progress};
  studio::GamePlay play;
};

// One bullet a tick is made on line 8, and each lives for ten ticks.
inline std::string with_bullets(const std::string& erasing, const std::string& drawing) {
  return R"(struct Bullet { double x, y; int age = 0; };
std::vector<Bullet> bullets;
bool is_old(const Bullet& b) { return b.age >= 10; }
void show(Bullet b) { fill_circle({b.x, b.y}, 2, red); }
void dot(double x, double y) { fill_circle({x, y}, 2, red); }
void update() {
  for (int i = 0; i < 3; ++i) {
    if (i == tick() % 3) bullets.push_back({0, 5.0 * tick()});
  }
  for (Bullet& b : bullets) { b.x += 20; b.age += 1; }
  )" + erasing +
         "\n}\nvoid draw() {\n  " + drawing + "\n}\n";
}

}  // namespace shmup::testing
