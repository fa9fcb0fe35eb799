#include "common/cpp/compile.h"
#include "common/cpp/run/machine.h"
#include "tests/support/catch.h"

namespace shmup::cpp {
namespace {

// Ready to run main.
Machine machine_at_main(std::string_view source) {
  const Compilation compiled = compile(source);
  REQUIRE(compiled.program != nullptr);
  Machine machine(compiled.program);
  std::int64_t steps = 1000;
  REQUIRE(!machine.finish(steps));
  machine.start(1, {});
  return machine;
}

std::vector<int> lines_stopped_at(std::string_view source) {
  Machine machine = machine_at_main(source);
  std::vector<int> lines;
  for (std::int64_t steps = 1000;
       machine.run_to_next_statement(steps) == Machine::Status::at_statement;)
    lines.push_back(position_in(source, machine.next_statement().begin).line);
  return lines;
}

TEST_CASE("a stepped run stops at a continue") {
  CHECK(lines_stopped_at(R"(int main() {
    int n = 1;
    while (n-- > 0)
      if (n == 0)
        continue;
    return 0;
  })") == std::vector{2, 3, 3, 4, 5, 3, 6});
}

TEST_CASE("a stepped run stops at statements that need no instruction") {
  CHECK(lines_stopped_at(R"(int main() {
    int n = 1;
    int& first = n;
    int& second = first;
    (void)second;
    if (true)
      do
        n++;
      while (false);
    return 0;
  })") == std::vector{2, 3, 4, 5, 6, 8, 9, 10});
}

TEST_CASE("a stepped run gives the result of a plain one, in as many steps") {
  Machine plain = machine_at_main(R"(
    struct Point { double x, y; };
    Point points[3] = {{1, 2}, {3, 4}, {5, 6}};
    bool is_near(const Point& point, double reach) {
      double x = point.x, y = point.y;
      return x * x + y * y < reach * reach;
    }
    int main() {
      int count = 0;
      for (int i = 0; i < 3; i++) count += is_near(points[i], points[i].x + 2.5);
      return count;
    })");
  Machine stepped = plain;
  std::int64_t plain_steps = 1000;
  std::int64_t stepped_steps = 1000;
  CHECK(plain.run(plain_steps) == Machine::Status::finished);
  while (stepped.run_to_next_statement(stepped_steps) == Machine::Status::at_statement) continue;
  CHECK(plain.result() == 2);
  CHECK(stepped.result() == 2);
  CHECK(stepped_steps == plain_steps);
}

TEST_CASE("a copy made at any statement goes on as the run itself does") {
  Machine machine = machine_at_main(R"(
    #include <cstdio>
    #include <cstdlib>
    #include <string>
    #include <vector>
    std::vector<std::string> names;
    int add(int n) {
      static int calls = 0;
      names.push_back(std::to_string(std::rand() % 100 + ++calls));
      return n == 0 ? 0 : add(n - 1) + 1;
    }
    int main() {
      for (int i = 0; i < 3; i++) {
        const int depth = add(i);
        std::printf("%d %s;", depth, names[i].c_str());
      }
    })");
  std::vector<Machine> snapshots;
  std::int64_t steps = 1'000'000;
  while (machine.run_to_next_statement(steps) == Machine::Status::at_statement)
    snapshots.push_back(machine);
  REQUIRE(snapshots.size() > 20);
  CHECK(machine.output == "0 84;1 88;2 80;");
  for (Machine& snapshot : snapshots) {
    CHECK_FALSE(snapshot.finish(steps));
    CHECK(snapshot.output == machine.output);
  }
}

}  // namespace
}  // namespace shmup::cpp
