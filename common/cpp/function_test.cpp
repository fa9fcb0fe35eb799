#include "common/cpp/function.h"

#include <cmath>

#include "common/cpp/interpret.h"
#include "common/cpp/test_support.h"
#include "common/math/world.h"
#include "tests/support/catch.h"

namespace shmup::cpp {
namespace {

using namespace examples;

// With x = 1.5, y = -2, n = 7 and m = 2.
double result_of(std::string_view text) {
  const Outcome outcome = evaluate(typed(text), Sample{1.5, -2, 7, 2});
  return outcome.problem ? NAN : outcome.value.as_double();
}

// The key, and the bytes under the caret: "power ^". It may arise in reading or in running.
std::string complaint(std::string_view text) {
  const Parsed parsed = parse_answer(playground(), text);
  const std::optional<Problem> problem =
      parsed.function ? evaluate(*parsed.function, Sample{1.5, -2, 7, 2}).problem : parsed.problem;
  if (!problem) return "none";
  const std::string& key = problem->message.key;
  return key.substr(key.find('.') + 1) + " " +
         std::string(text.substr(problem->offset, problem->length));
}

std::vector<std::string> details_of(std::string_view text) {
  return parse_answer(playground(), text).problem.value_or(Problem{}).message.details;
}

template <typename Expected>
struct Example {
  std::string text;
  Expected expected;
};

void expect_results(std::initializer_list<Example<double>> examples) {
  for (const auto& example : examples) {
    CAPTURE(example.text);
    CHECK(result_of(example.text) == example.expected);
  }
}

void expect_complaints(std::initializer_list<Example<std::string>> examples) {
  for (const auto& example : examples) {
    CAPTURE(example.text);
    CHECK(complaint(example.text) == example.expected);
  }
}

}  // namespace

TEST_CASE("a definition gives its signature, its result and a value for each line") {
  const Function circles = defined(circles_source);
  CHECK(circles.signature.name == "circles_hit");
  CHECK(circles.signature.result == Type::boolean);
  CHECK(circles.signature.arguments.at(5).name == "r1");
  std::string lines;
  for (const LineValue& line : line_values(circles, Sample{0, 0, 50, 120, -90, 50})) {
    lines += std::to_string(line.line) + ":" + line.name + "=" + to_text(line.value) + " ";
  }
  CHECK(lines == "2:dx=120 3:dy=-90 4:reach=100 5:=false ");
  CHECK(evaluate(defined(frame_source), Sample{1e12, 60, 7}).value.whole == 60'000'000'000 % 7);
  CHECK(evaluate(defined(charge_source), Sample{2147483647, 1500, 5}).value.whole == 5);
  CHECK(line_values(defined(frame_source), Sample{500, 30, 0}).size() == 1);
}

TEST_CASE("elements inside one macro, or alike for 60 bytes, keep their own values") {
  const auto last_line = [](const std::string& text) {
    const Function function = parse_answer(playground(), text).function.value();
    return line_values(function, Sample{1.5, -2, 7, 2}).back().value.as_double();
  };
  CHECK(last_line("#define TWICE(v) (2 * (v))\nint e[2] = {1, 20}; return TWICE(e[0] + e[1]);") ==
        42);
  const std::string name(70, 'e');
  CHECK(last_line("int " + name + "[2] = {1, 20}; return " + name + "[0] + " + name + "[1];") ==
        21);
}

TEST_CASE("a beginner's slip is not mistaken for C++ that is left out") {
  expect_complaints(
      {{"struct S { int life; }; vector<S> all(1); return all.life;", "member_of_element life"},
       {"vector<int> all(1); return all.lenght();", "unknown_member lenght"},
       {"vector<int> all(1); all.get_allocator(); return 1;", "unsupported get_allocator"},
       {"#define N 5;\nint e[N]; return 1;", "macro_semicolon N"},
       {"cout >> 1; return 1;", "arrows_reversed >>"}});
}

TEST_CASE("a backslash joins lines even with spaces after it, as compilers have it") {
  for (const std::string end : {"\n", "\r\n", " \n"})
    CHECK(interpret("int main() { return\\" + end + "0; }").problem.value().kind() ==
          "unsupported");
  CHECK(interpret("int main() {\n  // off \\ \n  return 1;\n}").returned == 0);
}

TEST_CASE("a slip with an iterator or an algorithm gets advice that fits it") {
  const std::pair<const char*, const char*> slips[] = {
      {"int* p = v.begin();", "problem.iterator_as_pointer"},
      {"if (v.end()) {}", "problem.iterator_as_truth"},
      {"int most = max_element(v.begin(), v.end());", "problem.iterator_as_value"},
      {"cout << v.begin();", "problem.iterator_as_value"},
      {"v.erase(2);", "problem.needs_iterator"},
      {"v.erase(v.rbegin());", "problem.reverse_iterator"},
      {"v.rbegin() != v.end();", "problem.reverse_iterator"},
      {"struct S { int x; }; vector<S*> all; all.begin()->x;", "problem.arrow_to_pointer"},
      {"sort(v.begin, v.end);", "problem.call_needs_brackets"},
      {"erase_if(v, [](int n) { n > 1; });", "problem.gives_no_answer"}};
  for (const auto& [line, key] : slips) {
    CAPTURE(line);
    const std::string start =
        "#include <algorithm>\n#include <iostream>\n#include <vector>\nusing namespace std;\nint "
        "main() { vector<int> v; ";
    const Message message = interpret(start + line + " }").problem.value().message;
    CHECK((message.causes.empty() ? message : message.causes[0]).key == key);
  }
}

TEST_CASE("a fault that comes of adding a number to a text says so") {
  const Problem problem =
      interpret("#include <iostream>\nint main() { int n = 40; std::cout << \"Score: \" + n; }")
          .problem.value();
  CHECK(problem.kind() == "index");
  CHECK(problem.message.causes.at(1).key == "problem.text_plus_number");
}

TEST_CASE("a message names the slip that was made") {
  const std::pair<const char*, const char*> slips[] = {
      {"#include <vectr>", "problem.misspelt_name"},
      {"struct S { int x; };\nvoid f(S& s) { const int n = s.x; [] { return n; }; }",
       "problem.not_captured"},
      {"struct S { int x; void f(); };\nvoid f() { this->x = 1; }", "problem.stray_this"},
      {"#include <iostream>\nvoid f() { std::cout << std::fixed(2); }",
       "problem.setting_takes_nothing"},
      {"#include <sstream>\nvoid f(std::ostringstream& a) { a << a; }", "problem.stream_as_text"},
      {"#include <sstream>\nvoid f(std::ostringstream& a) { std::ostream b = a; }",
       "problem.copies_stream"},
      {"#include <vector>\nvoid f(std::vector<bool> a) { a[0] |= true; }", "problem.operand_types"},
      {"#include <iostream.h>", "problem.misspelt_name"},
      {"#include <strings.h>", "unsupported"},
      {"#include <cuchar>", "unsupported"},
      {"main() {}", "unsupported.unsure"},
      {"auto f = [](auto, ...) {};", "unsupported"},
      {"#include <ranges>\nnamespace ranges = std::ranges;", "unsupported"},
      {"void f() { int n = 1\nint* p = new int(3); }", "problem.missing_semicolon"},
      {"#include <tuple>\nusing namespace std;\nint n = ratio;", "problem.unknown_name"},
      {"enum class Kind { moth };\nKind kind = Kind.moth;", "problem.misspelt_operator"},
      {"struct S { int size; int items[] = {1}; };", "problem.incomplete_type"},
      {"int grid[3][3];\nint n = grid[1, 2];", "unsupported.unsure"},
      {"struct V { V operator+(V); };\nV f(const V v) { return v + v; }",
       "problem.operator_needs_const"},
      {"struct Ship { int x; };\nvoid f() { Ship.x = 1; }", "problem.type_as_object"},
      {"#define SPEED = 5\nint n = SPEED;", "problem.macro_equals"},
      {"#include <vector>\nvoid f(const std::vector<int>& v) {\nstd::vector<int>::iterator i = "
       "v.begin(); }",
       "problem.const_iterator"},
      {"void f(int n) { int lives[n]; }", "unsupported.unsure"},
      {"int n = 3;\nint lives[n];", "problem.array_size_varies"},
      {"struct S { int size; char bytes[]; };", "unsupported.unsure"},
      {"struct S {};\nint n = sizeof(S());", "unsupported.unsure"},
      {"int ship🚀;", "unsupported.unsure"},
      {"void f() { void* place = &&end; end: return; }", "unsupported"},
      {"void main() {}", "problem.main_type"},
      {"#include <vector>\nvoid f() { destroy(1); }", "problem.no_such_function"},
      {"void f() { int n = m; int new = 1; }", "problem.unknown_name"},
      {"void f() { if not consteval {} }", "unsupported"},
      {"#include <pthread.h>", "unsupported"},
      {"#include <stdio.h>\ntypedef int FILE;", "unsupported.unsure"},
      {"#include <iostream>\nvoid f() { std::cout >> std::endl; }", "problem.arrows_reversed"},
      {"const int main() {}", "problem.main_type"},
      {"int f(int);\nauto f(int) { return 1; }", "problem.declared_twice"},
      {"constexpr int f();\nint f() { return 1; }", "problem.declared_otherwise"},
      {"int n;\nconstexpr int f() { return ++n; }", "problem.never_constant"},
      {"struct S { static const char c = 1e10; };", "problem.constant_fails"},
      {"void f(int n) { struct n; }", "problem.declared_twice"},
      {"struct S { S(int = 0) {} S(char) : S('a') {} };", "problem.delegates_to_itself"},
      {"#include <cassert>\nvoid f() { assert(1, 2); }", "problem.argument_count"},
      {"#include <stdbool.h>\n#ifdef __bool_true_false_are_defined\n#endif", "unsupported"},
      {"#include <cerrno>\n#ifdef ENOENT\n#endif", "unsupported"},
      {"#include <cmath>\nfloat half = M_PIf;", "unsupported"},
      {"#include __FILE__", "unsupported"},
      {"#define _b \"b\"\nconst char* s = \"a\"_b;", "unsupported"},
      {"#define H(...) __VA_OPT__(##)", "problem.unexpected"},
      {"unsigned __int128_t;", "unsupported"},
      {"int (*f)(int, ...);\nint n = f(1, 2);", "unsupported"},
      {"struct S { friend bool operator==(S, S); };\nbool operator==(S, S) = default;",
       "unsupported.unsure"},
      {"#include <iostream>;", "problem.unexpected"},
      {"#include <cmath>\nconst float M_PI = 3.14f;", "problem.macro_as_name"},
      {"#define SPEED 5;\nvoid f() { int x = SPEED * 2; }", "problem.macro_semicolon"},
      {"void f(int a = 1);\nvoid f(int a = 1) {}", "problem.default_twice"},
      {"void f(int n) { [=] { n++; }(); }", "problem.captured_copy"},
      {"struct S { int x; void f() const { x++; } };", "problem.in_const_function"},
      {"struct S { const int x; void f() { x++; } };", "problem.changes_const"},
      {"void f(const int n) { if (n = 1) {} }", "problem.is_const"},
      {"void f() { print(1); }", "problem.no_such_function"},
      {"#include <iostream>\nvoid f() { std::count << 1; }", "problem.misspelt_name"},
      {"using namespace std;\nbool b = i < static_cast<int>(1.5);", "problem.unknown_name"},
      {"using namespace std;\nint n = enemy::speed;", "problem.unknown_name"},
      {"#include <cstdio>\nint n = SEEK_SPEED;", "problem.unknown_name"},
      {"#include <cstdio>\nint n = SEEK_SET;", "unsupported"},
      {"#include <cstdint>\nint n = INT_FAST8_MAX;", "unsupported"}};
  for (const auto& [source, key] : slips) {
    CAPTURE(source);
    CHECK(interpret(source).problem.value().message.key == key);
  }
}

TEST_CASE("a slot is found before the braces that fill it are worked out, as in GCC") {
  CHECK(result_of("struct B { int id; }; B b[4] = {}; int i = 0; b[i++] = {i}; b[0].id") == 1);
  CHECK(result_of("struct B { int id, on; }; B b[4] = {}; int i = 0; b[i] = {i++, 5}; b[0].on") ==
        5);
  CHECK(result_of("int b[4] = {}; int i = 0; b[i++] = i; b[0]") == 0);
}

TEST_CASE("an answer may start with an attribute") {
  CHECK(result_of("[[nodiscard]] int two() { return 2; }\nreturn two();") == 2);
}

TEST_CASE("a source file may hold the slips that a learner is warned of") {
  CHECK(evaluate(defined("int f(int n) { return n ^ 2; }"), Sample{3}).value.whole == 1);
  CHECK(evaluate(defined("bool f(int n) { return 5 < n < 2; }"), Sample{9}).value.whole == 1);
  CHECK(parse_definition("1 + 2").problem.has_value());
}

TEST_CASE("arithmetic is C++'s") {
  expect_results({{"n / m", 3},
                  {"-n / m", -3},
                  {"-n % m", -1},
                  {"n / 2.", 3.5},
                  {"(int)-x", -1},
                  {"double(n) / m", 3.5},
                  {"static_cast<std::int64_t>(n) * 1'000'000'000", 7e9},
                  {"-1 < 1u", 0},
                  {"0.1f == 0.1", 0},
                  {"true + true", 2},
                  {"010 + 0x10 + 0b10", 26},
                  {"n ^ m", 5},
                  {"n ^ 1", 6},
                  {"(x < y) ^ (n > m)", 1},
                  {"not n or m and x", 1},
                  {"x < y == n < m", 1},
                  {"m == 2 ? n : x", 7},
                  {"1 / 0.0", INFINITY},
                  {"m == 2 || n / 0", 1},
                  {"m == 2 ? 1 : n / 0", 1},
                  {"n - -m", 9}});
}

TEST_CASE("library names work with or without their namespace") {
  expect_results({{"pi", pi},
                  {"M_PI - std::numbers::pi + π - ::shmup::pi", 0},
                  {"const double pi = 3; return pi + std::numbers::pi;", 3 + pi},
                  {"world_width + world_height + ticks_per_second", 1180},
                  {"abs(y) + std::abs(-n) / 2", 5},
                  {"min(x, n) + std::max(n, 9LL)", 10.5},
                  {"clamp(n, 0, x)", 1.5},
                  {"std::min({x, y, 0.0})", -2},
                  {"lerp(0, 10, x)", 15},
                  {"hypot(0, 0, 6)", 6},
                  {"sqrtf(m)", std::sqrt(2.0F)},
                  {"double min = 1; return std::min(min, x);", 1},
                  {"std::numeric_limits<double>::infinity()", INFINITY}});
}

TEST_CASE("answers may be lines, choices or a whole function") {
  expect_results(
      {{"x;", 1.5},
       {"return x", 1.5},
       {"/* a */ x // b", 1.5},
       {"const int a = x; a + 1", 2},
       {"constexpr auto a = n, b{2}; long const c(a / b); return c;", 3},
       {"if (x < 0) return 1; else if (y < 0) { return 2; } else return 3;", 2},
       {"double d = x; if (d > 1) d -= 360; d *= 2; ++d; return d;", -716},
       {"double d; if (n > m) { double x = 4; d = x; } else d = 0; return d + x;", 5.5},
       {"if (x > y) std::swap(x, y); return x - y;", -3.5},
       {"vector<bool> a{true, false}; swap(a[0], a[1]); return max(a[0], false) + 2 * a[1];", 2},
       {"double 距離 = x, θ = 2, スピード = 1; return 距離 * θ + スピード;", 4},
       {"int mine(int a, float b, int c, int d) { return a + b + c / 2.0; }", 2},
       {"#include <cmath>\nusing namespace std;\nnamespace game {\nconst double k = 2;\n"
        "[[nodiscard]] inline double f(const double& x, double y, int n, int m) noexcept {\n"
        "  return k * x;\n}\n}  // namespace game\n",
        3}});
}

TEST_CASE("answers may have helpers, loops, arrays, structs and macros") {
  expect_results(
      {{"double twice(double v) { return 2 * v; }\ntwice(x) + 1", 4},
       {"const double k = 3;\ndouble scaled(double v) { return k * v; }\ndouble d = x;\nscaled(d)",
        4.5},
       {"double d = x;\ndouble twice(double v) { return 2 * v; }\nreturn twice(d);", 3},
       {"double f(double x, double y, int n, int m) { return x; }\n"
        "double g(double a, double b, int c, int d) { return b; }\nint main() {}",
        1.5},
       {"double half(double);\ndouble g(float& a, double b, int c, int d) { return half(a); }\n"
        "double half(double v) { return v / 2; }",
        0.75},
       {"struct V { double x, y; };\nV operator+(V a, V b) { return {a.x + b.x, a.y + b.y}; }\n"
        "V v = V{x, y} + V{1, 1};\nv.x * v.y",
        -2.5},
       {"#define SQ(v) ((v) * (v))\nSQ(x + 1)", 6.25},
       {"int sum = 0; for (int i = 0; i < n; i++) sum += i; sum", 21},
       {"int a[] = {n, m}; a[0]++; return a[0] + a[1];", 10},
       {"vector<double> v = {x, y}; sort(v.begin(), v.end()); v[0]", -2},
       {"double max(double a, double b, double c) { return max(max(a, b), c); }\nmax(x, y, 0)",
        1.5},
       {"switch (m) { case 2: return 5; default: return 6; }", 5},
       {"const double pi = 3;\ndouble g(double a, double b, int c, int d) { return pi * a; }", 4.5},
       {"static double d = x; d += 1; return d;", 2.5},
       {"double new = x; const double M_PI = 3; long double k = 2.0L; return new + M_PI + k;",
        6.5}});
  expect_complaints({{"int a[2] = {}; return a[m];", "index a[m]"},
                     {"while (x > 1) y -= 1; return y;", "endless_loop.values while (x > 1)"},
                     {"double f(double a, double b, int c, int d) { return g(a); }\ndouble "
                      "g(double v) { return v; }",
                      "declared_below g"},
                     {"for (int i = 0; i < n; i++);\nreturn i;", "has_ended i"},
                     {"string s; return (s + n).size();", "text_plus_number +"},
                     {"struct V { int a; };\nV v();\nreturn v.a;", "is_a_function v"},
                     {"return sq(x);\ndouble sq(double v) { return v * v; }", "declared_below sq"},
                     {"for (i = 0; i < n; i++) x++; return x;", "undeclared_counter i"},
                     {"#define SQ(v) v * v;\nreturn SQ(x) + SQ(y) < 1;", "macro_semicolon SQ(x)"},
                     {"vector<int> v; return v.length();", "misspelt_member length"},
                     {"x / size", "unknown_name size"},
                     {"x - left", "unknown_name left"},
                     {"distance(x, y)", "unknown_function distance"},
                     {"int* p = new int; return 1;", "unsupported new"},
                     {"exit(0); return 1;", "exit "}});
}

TEST_CASE("full-width and typeset characters are read as what they mean") {
  expect_results({{"（ｘ　＋　１）＊２", 5},
                  {"n × 2 − 8 ÷ m", 10},
                  {"x ≤ 2 && n ≥ 7 && m ≠ 3", 1},
                  {"ｍａｘ（１。５、ｎ・２）ー１", 2},
                  {"\uFEFFint a\u00A0= 1;\r\nreturn a;\r\n", 1},
                  {"int r0 = 4; return r₀;", 4}});
  CHECK(complaint("（ｘ　＋　ｚｚ）") == "unknown_name ｚｚ");
}

TEST_CASE("each slip in typing has its own message and caret") {
  expect_complaints({{" // nothing", "empty "},
                     {"x + std::sqr(y)", "misspelt_name std::sqr"},
                     {"int g(double, double, int, int);\nint g(int a, int, int, int) { return a; }",
                      "never_defined g"},
                     {"sin((x + 1)", "unclosed_bracket ("},
                     {"x + 1)", "unopened_bracket )"},
                     {"[x + 1] * 2", "square_bracket ["},
                     {"x /* y", "unclosed_comment /*"},
                     {"x^2 + y^2", "power ^"},
                     {"n^2 + m^2", "power ^"},
                     {"2^n", "power ^"},
                     {"x^y", "power ^"},
                     {"x ** 2", "power **"},
                     {"x² + 1", "power ²"},
                     {"√x", "root_sign √"},
                     {"x = y", "single_equals ="},
                     {"x + 1 = y", "single_equals ="},
                     {"if (x = y) return 1;", "single_equals ="},
                     {"x =< y", "misspelt_operator =<"},
                     {"n mod m", "misspelt_operator mod"},
                     {"0 < x <= 1", "chained_comparison <="},
                     {"n == m == 2", "chained_comparison =="},
                     {"x % 2", "remainder_of_decimals %"},
                     {"x & y", "needs_integers &"},
                     {"pow(x)", "argument_count pow(x)"},
                     {"sin x", "call_needs_brackets sin"},
                     {"2x", "missing_times 2x"},
                     {"2(x)", "missing_times 2("},
                     {"2π", "missing_times 2π"},
                     {"(x)(y)", "missing_times )("},
                     {"x +", "missing_value +"},
                     {"* x", "not_a_pointer x"},
                     {"x, y", "unexpected ,"},
                     {"x ? 1", "expected 1"},
                     {"int a = 1\nreturn a;", "missing_semicolon 1"},
                     {"int a = 1;", "missing_return ;"},
                     {"x + 1; return y;", "unused_value x + 1"},
                     {"const a = 1;", "missing_type a"},
                     {"int = 1;", "missing_name ="},
                     {"short double a = 1;", "unknown_type short double"},
                     {"a = 1; return a;", "undeclared a"},
                     {"const int a = 1; a = 2; return a;", "is_const a"},
                     {"double x = 1;", "declared_twice x"},
                     {"(n + 1)++", "increment ++"},
                     {"goto end;", "unsupported goto"},
                     {"1.2.3", "bad_number 1.2.3"},
                     {"2f", "bad_number 2f"},
                     {"09", "bad_number 09"},
                     {"1e999", "number_too_large 1e999"},
                     {"9223372036854775808", "number_too_large 9223372036854775808"},
                     {"x @ y", "bad_character @"},
                     {"x \xFF", "bad_character \xFF"},
                     {"int f(int a) { return a; }", "argument_count f(int a)"}});
  CHECK(details_of("x \xFF") == std::vector<std::string>{"U+FFFD"});
  CHECK(details_of("PI * x") == std::vector<std::string>{"PI", "pi"});
  CHECK(details_of("sqr(x)") == std::vector<std::string>{"sqr", "sqrt"});
  CHECK(details_of("retrun x;") == std::vector<std::string>{"retrun", "return"});
}

TEST_CASE("undefined behaviour is a problem, with the caret on its cause") {
  expect_complaints({{"1 + n / (m - 2)", "division_by_zero n / (m - 2)"},
                     {"n % 0", "division_by_zero n % 0"},
                     {"x + 46341 * 46341", "overflow 46341 * 46341"},
                     {"-INT_MIN", "overflow -INT_MIN"},
                     {"abs(INT_MIN)", "overflow abs(INT_MIN)"},
                     {"INT_MIN % -1", "overflow INT_MIN % -1"},
                     {"9223372036854775807 + 1", "overflow 9223372036854775807 + 1"},
                     {"-9223372036854775807 - 2", "overflow -9223372036854775807 - 2"},
                     {"4294967296 * 4294967296", "overflow 4294967296 * 4294967296"},
                     {"(int)2147483648.0", "conversion (int)2147483648.0"},
                     {"(int)-2147483648.9", "none"},
                     {"int(sqrt(y))", "conversion int(sqrt(y))"},
                     {"unsigned(y)", "conversion unsigned(y)"},
                     {"1 << 32", "shift 1 << 32"},
                     {"clamp(x, 2, 1)", "clamp clamp(x, 2, 1)"},
                     {"int a; return a + 1;", "uninitialised a"},
                     {"if (x < 0) return 1;", "no_return ;"},
                     {"int unused = n / 0; return 1;", "division_by_zero n / 0"}});
  const auto key_for = [](const Sample& arguments) {
    return evaluate(typed("x"), arguments).problem.value_or(Problem{}).message.key;
  };
  CHECK(key_for({0, 0, NAN, 0}) == "problem.bad_argument");
  CHECK(key_for({0}) == "problem.argument_count");
}

TEST_CASE("length and nesting are limited, but flat chains are not") {
  expect_results({{repeated("1+", 2047) + "1 ", 2048},
                  {repeated("-", 4095) + "1", -1},
                  {repeated("!", 4095) + "1", 0},
                  {repeated("(int)", 819) + "x", 1},
                  {repeated("(", 64) + "1" + repeated(")", 64), 1}});
  expect_complaints({{repeated(" ", max_text_bytes) + "1", "size 1"},
                     {repeated("(", 65) + "1" + repeated(")", 65), "nesting ("},
                     {repeated("{", 2000) + repeated("}", 2000), "nesting {"},
                     {repeated("if(x)", 800) + "return 1;", "nesting )"},
                     {repeated("x?1:", 1000) + "1", "nesting ?"},
                     {repeated("abs(", 800) + "1" + repeated(")", 800), "nesting ("}});
}

}  // namespace shmup::cpp
