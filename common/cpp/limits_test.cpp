// Each limit of docs/language.md, from both sides.
#include "common/cpp/interpret.h"
#include "common/cpp/test_support.h"
#include "tests/support/catch.h"

namespace shmup::cpp {
namespace {

using examples::repeated;

std::string ending_of(const std::string& source, std::int64_t steps = 30'000'000) {
  const Interpreted run = interpret(source, steps);
  return run.problem ? run.problem->message.key : std::to_string(run.returned);
}

std::string in_main(const std::string& lines) {
  return "#include <cstdio>\n#include <vector>\nint main() {\n" + lines + "\n}\n";
}

}  // namespace

TEST_CASE("a source file may have 256 KB") {
  const std::string start =
      in_main("int n = 0;\n" + repeated("n = n + 1;\n", 23'000) + "return n;");
  const std::string whole = start + std::string(max_source_bytes - start.size(), ' ');
  CHECK(ending_of(whole) == "23000");
  CHECK(ending_of(whole + " ") == "limit.size");
}

TEST_CASE("nesting is limited, and long chains are not") {
  const auto bracketed = [](int depth) {
    return in_main("return " + repeated("(", depth) + "7" + repeated(")", depth) + ";");
  };
  CHECK(ending_of(bracketed(max_source_nesting)) == "7");
  CHECK(ending_of(bracketed(max_source_nesting + 1)) == "limit.nesting");
  for (const std::string& deep :
       {repeated("{", 9000) + repeated("}", 9000), repeated("if (1) ", 9000) + ";",
        "int " + repeated("*", 9000) + "p;", repeated("[] {", 5000) + repeated("};", 5000),
        repeated("std::vector<", 5000) + "int" + repeated(">", 5000) + " v;",
        "#define F(x) x\n" + repeated("F(", 300) + "1" + repeated(")", 300) + ";"}) {
    CAPTURE(deep.substr(0, 20));
    CHECK(ending_of(in_main(deep)) == "limit.nesting");
  }
  CHECK(ending_of(in_main("int n = 1; return n" + repeated(" + n", 20'000) + ";")) == "20001");
  CHECK(ending_of(in_main("int n = 1;\n" + repeated("if (n == 0) return 0; else ", 5000) +
                          "return 9;")) == "9");
}

TEST_CASE("macros and constants cannot grow without end") {
  const auto doubled = [](int times) {
    std::string source = "#define A0 + 1\n";
    for (int i = 1; i <= times; ++i) {
      const std::string half = " A" + std::to_string(i - 1);
      source.append("#define A").append(std::to_string(i)).append(half).append(half).append("\n");
    }
    return source + in_main("return 0 A" + std::to_string(times) + ";");
  };
  CHECK(ending_of(doubled(12)) == "4096");
  CHECK(ending_of(doubled(40)) == "limit.macros");
  CHECK(ending_of("constexpr int f() { for (;;) {} }\nint a[f()];\n" + in_main("")) ==
        "limit.constant");
}

TEST_CASE("memory, calls, output and steps are limited") {
  CHECK(ending_of("int a[16000000];\n" + in_main("return a[15999999] + 1;")) == "1");
  CHECK(ending_of("int a[17000000];\n" + in_main("return a[0];")) == "fault.memory");
  CHECK(ending_of(in_main("std::vector<int> v; v.reserve(17000000);")) == "fault.memory");
  const std::string counting = "int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }\n";
  CHECK(ending_of(counting + in_main("return depth(99000);")) == "99000");
  CHECK(ending_of(counting + in_main("return depth(101000);")) == "fault.recursion");
  CHECK(ending_of(in_main("for (;;) std::printf(\"%9999d\", 1);")) == "fault.endless_loop.output");
  const std::string turning = in_main("int n = 0; while (n < 1000) ++n; return n;");
  CHECK(ending_of(turning, 2100) == "1000");
  CHECK(ending_of(turning, 1900) == "fault.endless_loop.values");
}

TEST_CASE("a program can reach no file") {
  CHECK(ending_of("#include \"CMakeLists.txt\"\n" + in_main("")) == "unsupported");
  CHECK(ending_of(in_main("std::fopen(\"a\", \"w\");")) == "unsupported");
}

}  // namespace shmup::cpp
