#include "common/cpp/host/module.h"

#include <array>
#include <stdexcept>

#include "common/cpp/interpret.h"
#include "tests/support/catch.h"

namespace shmup::cpp {
namespace {

struct Shot {
  bool in_use = false;
  double x = 0;
  short power = 0;
  bool operator==(const Shot&) const = default;
};

struct Playfield {
  char mark = 0;
  std::array<Shot, 2> slots;
  std::vector<Shot> spare;
  float fade = 0;
  unsigned long long seed = 0;
};

constexpr const char* field_source = R"(
#include <array>
#include <span>
#include <vector>
struct Shot { bool in_use; double x; short power; };
struct Playfield {
  char mark;
  std::array<Shot, 2> slots;
  std::vector<Shot> spare;
  float fade;
  unsigned long long seed;
};
void move(Shot& shot, int by) { shot.x += by; }
int turn(Playfield& field, int by) {
  for (Shot& shot : field.slots) move(shot, by);
  field.spare.push_back(field.slots[1]);
  field.mark -= 1;
  field.fade /= 2;
  field.seed *= 3;
  return field.spare.at(by).power;
}
std::vector<Shot> reversed(std::span<const Shot> shots) { return {shots[1], shots[0]}; }
int count() { static int calls = 0; return ++calls; }
double asked(double x) { __put_number(x); __ask_host(); return __take_number(); }
int first(const char* text) { return text[0]; }
)";

template <class T>
HostObject lent(T& object) {
  return {&object, sizeof object};
}

Module field_module() {
  return {field_source, {}, {host_vector<Shot>("Shot")}};
}

Playfield some_field() {
  return {-5, {{{true, 1.5, -2}, {false, 4, 7}}}, {{true, 9, 3}}, 0.5F, 1ULL << 62};
}

}  // namespace

TEST_CASE("an object crosses into the machine and back, with its padding, arrays and vectors") {
  Module module = field_module();
  Playfield field = some_field();
  int by = 1;
  int result = 0;
  REQUIRE_FALSE(module.entry("turn").call(std::array{lent(result), lent(field), lent(by)}, {}));
  CHECK(result == 7);
  CHECK(field.mark == -6);
  CHECK(field.slots == std::array<Shot, 2>{{{true, 2.5, -2}, {false, 5, 7}}});
  CHECK(field.spare == std::vector<Shot>{{true, 9, 3}, {false, 5, 7}});
  CHECK(field.fade == 0.25F);
  CHECK(field.seed == 3ULL << 62);

  std::vector<Shot> both;
  const HostObject elements{field.spare.data(), 2 * sizeof(Shot)};
  REQUIRE_FALSE(module.entry("reversed").call(std::array{lent(both), elements}, {}));
  CHECK(both == std::vector<Shot>{field.spare[1], field.spare[0]});
}

TEST_CASE("a call that faults changes nothing, and none leaves anything behind") {
  Module module = field_module();
  Playfield field = some_field();
  int by = 9;
  int result = 0;
  const auto problem =
      module.entry("turn").call(std::array{lent(result), lent(field), lent(by)}, {});
  CHECK(problem.value_or(Problem()).kind() == "index");
  CHECK(field.slots == some_field().slots);
  CHECK(field.spare.size() == 1);
  for (int go = 0; go < 2; ++go) module.entry("count").call(std::array{lent(result)}, {});
  CHECK(result == 1);
}

TEST_CASE("a listener hears each call, with the objects as they are by then") {
  Module module = field_module();
  Playfield field = some_field();
  int by = 1;
  int result = 0;
  std::vector<const void*> moved;
  std::vector<double> first_x;
  const Host host{.listen = [&](const Heard& call) {
    CHECK(call.function == "move");
    CHECK(call.numbers == std::vector<double>{1});
    moved.push_back(call.objects.at(0));
    first_x.push_back(field.slots[0].x);
  }};
  module.entry("turn", std::vector<std::string>{"move"})
      .call(std::array{lent(result), lent(field), lent(by)}, host);
  CHECK(moved == std::vector<const void*>{field.slots.data(), &field.slots[1]});
  CHECK(first_x == std::vector<double>{1.5, 2.5});
}

TEST_CASE("code reaches a host only when it is given one") {
  Module module = field_module();
  double x = 4;
  double result = 0;
  const Host host{.answer = [](std::vector<double>& numbers) { numbers.back() *= 2; }};
  module.entry("asked").call(std::array{lent(result), lent(x)}, host);
  CHECK(result == 8);
  CHECK(interpret("#include <cstdio>\nint main() { __ask_host(); }").problem.has_value());
}

TEST_CASE("what cannot cross, or is of another size, is refused") {
  Module module = field_module();
  CHECK_THROWS_AS(module.entry("first"), std::logic_error);
  CHECK_THROWS_AS(module.entry("nothing_of_the_kind"), std::logic_error);
  double too_wide = 0;
  CHECK_THROWS_AS(module.entry("count").call(std::array{lent(too_wide)}, {}), std::logic_error);
  CHECK_THROWS_AS(Module(field_source, {}, {}).entry("turn"), std::logic_error);
}

}  // namespace shmup::cpp
