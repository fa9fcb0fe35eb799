#include "common/formula/typeset/working.h"

#include <algorithm>
#include <cmath>

#include "common/cpp/test_support.h"
#include "tests/support/catch.h"

namespace shmup::formula {
namespace {

using namespace examples;

std::string box_text(const Box& box) {
  return to_text(box, [](std::string_view key) { return std::string(key.substr(8)); });
}

Working worked(const Function& function, const std::vector<double>& arguments) {
  return show_working(function, arguments, [](std::string_view name) {
    return std::string(name == "theta" ? "θ" : name);
  });
}

std::string row_text(const Working& working, Box Column::*row, std::string_view between = "") {
  std::string line;
  for (const Column& column : working.columns) {
    if (!line.empty()) line += between;
    line += box_text(column.*row);
  }
  return line;
}

// "symbols ; numbers ; result ; answer"
std::string all_rows(const Function& function, const std::vector<double>& arguments) {
  const Working working = worked(function, arguments);
  return row_text(working, &Column::symbols) + " ; " + row_text(working, &Column::numbers) + " ; " +
         row_text(working, &Column::result) + " ; " + box_text(working.answer);
}

std::string symbols_of(std::string_view text) {
  return row_text(worked(typed(text), {1.5, -2, 7, 2}), &Column::symbols);
}

std::string numbers_of(std::string_view text) {
  return row_text(worked(typed(text), {1.5, -2, 7, 2}), &Column::numbers);
}

std::string definition_text(const Definition& definition) {
  return box_text(definition.name) + " = " + box_text(definition.symbols) + " = " +
         box_text(definition.value);
}

int box_depth(const Box& box) {
  int deepest = 0;
  for (const Box& child : box.children) deepest = std::max(deepest, box_depth(child));
  return deepest + 1;
}

}  // namespace

TEST_CASE("what helpers, structs and loops give is shown by its own name") {
  const auto rows_of = [](std::string_view text) { return all_rows(typed(text), {1.5, -2, 7, 2}); };
  CHECK(rows_of("double twice(double v) { return 2 * v; } twice(x) + 1") ==
        "twice(x) + 1 ; 3 + 1 ; 3 + 1 ; 4");
  CHECK(rows_of("struct V { double x; } d = {y}; d.x * d.x") == "d.x² ; (−2)² ; (−2)² ; 4");
  CHECK(rows_of("double d = n; while (d > 2) d -= 2; return d - x;") ==
        "d − x ; 1 − 1.5 ; 1 − 1.5 ; −0.5");
  CHECK(rows_of("for (int i = 0; i < n; i++) if (i > m) return i + 10; return 0;") ==
        "i + 10 ; 3 + 10 ; 3 + 10 ; 13");
  CHECK(rows_of("for (int i = 0; i < m; i++) if (i > m) return i; return n;").starts_with("n ; 7"));
  CHECK(symbols_of("#define K 2.5\nK * x") == "K × x");
}

TEST_CASE("the circle test is split at its comparison") {
  const Working working = worked(defined(circles_source), {0, 0, 50, 120, -90, 50});
  CHECK(row_text(working, &Column::symbols, "|") == "dx² + dy²| ≤ |reach²");
  CHECK(row_text(working, &Column::numbers, "|") == "120² + (−90)²| ≤ |100²");
  CHECK(row_text(working, &Column::result, "|") == "22500| ≤ |10000");
  CHECK(box_text(working.answer) == "false");
  REQUIRE(working.definitions.size() == 3);
  CHECK(definition_text(working.definitions[1]) == "dy = y1 − y0 = −90");
  CHECK(working.columns[2].symbols.children.at(0).name == "reach");
  CHECK(working.columns[2].numbers.children.at(0).name == "reach");
}

TEST_CASE("named tests are written out, even those that && skips") {
  const Working working = worked(defined(rects_source), {0, 0, 10, 10, 10, 0, 10, 10});
  CHECK(working.definitions.empty());
  CHECK(working.columns.size() == 7);
  CHECK(row_text(working, &Column::symbols) ==
        "bx < ax + aw and by < ay + ah and ax < bx + bw and ay < by + bh");
  CHECK(row_text(working, &Column::result) == "10 < 10 ✗ and 0 < 10 ✓ and 0 < 20 ✓ and 0 < 10 ✓");
}

TEST_CASE("the other taught functions read as maths") {
  CHECK(all_rows(defined(frame_source), {15545, 10, 4}) ==
        "cells mod frames ; 155 mod 4 ; 155 mod 4 ; 3");
  CHECK(definition_text(worked(defined(frame_source), {15545, 10, 4}).definitions.at(0)) ==
        "cells = ⌊t_ms × fps / 1000⌋ = 155");
  CHECK(all_rows(defined(zigzag_source), {240, 50, 270}) ==
        "base_y + amplitude × sin(θ) ; 240 + 50 × sin(4.71) ; 240 + (−50) ; 190");
  CHECK(definition_text(worked(defined(zigzag_source), {240, 50, 90}).definitions.at(0)) ==
        "θ = angle_deg × π / 180 = 1.57");
  CHECK(all_rows(defined(charge_source), {375, 1500, 5}) ==
        "1 + ⌊capped_ms × (levels − 1) / charge_ms⌋ ; 1 + ⌊375 × (5 − 1) / 1500⌋ ; 1 + 1 ; 2");
}

TEST_CASE("operators become their maths signs") {
  CHECK(symbols_of("(x + y) * (x + y)") == "(x + y)²");
  CHECK(symbols_of("2 * x * x * x") == "2 × x³");
  CHECK(symbols_of("(long long)n * n") == "n²");
  CHECK(symbols_of("pow(x / y, n + 1)") == "(x / y)^(n + 1)");
  CHECK(symbols_of("sqrt(abs(x - y))") == "√(|x − y|)");
  CHECK(symbols_of("fmod(x + 1, 360)") == "(x + 1) mod 360");
  CHECK(symbols_of("(double)n / m") == "n / m");
  CHECK(symbols_of("(int)x + (int)y") == "⌊x⌋ + trunc(y)");
  CHECK(symbols_of("(int)floor(y)") == "⌊y⌋");
  CHECK(symbols_of("-n / m") == "trunc(−n / m)");
  CHECK(symbols_of("x * M_PI * 0.001f") == "x × π × 0.001");
  CHECK(symbols_of("!(x >= y || n != m)") == "not (x ≥ y or n ≠ m)");
  CHECK(symbols_of("n && m") == "n ≠ 0 and m ≠ 0");
}

TEST_CASE("only needed brackets are shown") {
  CHECK(symbols_of("((x)) + (y * n)") == "x + y × n");
  CHECK(symbols_of("x - (y - n)") == "x − (y − n)");
  CHECK(symbols_of("x / (y * n)") == "x / (y × n)");
  CHECK(symbols_of("1 + n % m") == "1 + (n mod m)");
  CHECK(symbols_of("x < y || (x > 1 && y > 1)") == "x < y or (x > 1 and y > 1)");
  CHECK(numbers_of("y * x - y") == "−2 × 1.5 − (−2)");
  CHECK(numbers_of("x + y * n") == "1.5 + (−2) × 7");
  CHECK(numbers_of("-y") == "−(−2)");
  CHECK(numbers_of("x < y") == "1.5 < −2");
  CHECK(numbers_of("sin(y)") == "sin(−2)");
}

TEST_CASE("digits are added where rounding would contradict a verdict or a floor") {
  CHECK(all_rows(defined(circles_source), {0, 0, 2, 3, 4, 2.999}) ==
        "dx² + dy² ≤ reach² ; 3² + 4² ≤ 4.999² ; 25 ≤ 24.99 ; false");
  CHECK(row_text(worked(defined(rects_source), {0, 0, 10, 10, 9.999, 0, 10, 10}), &Column::result)
            .starts_with("9.999 < 10 ✓"));
  CHECK(all_rows(typed("x > 0", Type::boolean), {1e-30, 0, 0, 0}) ==
        "x > 0 ; 1e-30 > 0 ; 1e-30 > 0 ; true");
  CHECK(all_rows(typed("x + y"), {1.23456, 1, 0, 0}) == "x + y ; 1.23 + 1 ; 1.23 + 1 ; 2.23");
  const Working floored = worked(typed("(int)(x / (1000.0 / n)) % m"), {500, 0, 30, 16});
  CHECK(row_text(floored, &Column::result) == "⌊14.999999999999998⌋ mod 16");
  const Working named = worked(typed("int c = x / (1000.0 / n); return c;"), {500, 0, 30, 16});
  CHECK(box_text(named.definitions.at(0).value) == "⌊14.999999999999998⌋ = 14");
}

TEST_CASE("redoing a row on a calculator gives the next one") {
  CHECK(all_rows(typed("x * y"), {0.399318, 220, 0, 0}) ==
        "x × y ; 0.3993 × 220 ; 0.3993 × 220 ; 87.85");
  CHECK(all_rows(typed("sin(x) * y"), {0.410773, 220, 0, 0}) ==
        "sin(x) × y ; sin(0.4108) × 220 ; 0.3993 × 220 ; 87.85");
  CHECK(all_rows(typed("x * x + y"), {120.3712, 0.5, 0, 0}) ==
        "x² + y ; 120.37² + 0.5 ; 14489 + 0.5 ; 14490");
  const Function crowded = typed("x * x * x * x * x * n + y * y * y * y * y * m");
  CHECK(box_text(worked(crowded, {0.912345, 0.876543, 500, 500})
                     .columns.at(0)
                     .numbers.children.at(0)
                     .children.at(0)) == "0.912");
  const Working named = worked(typed("double t = x / 3; return t * y;"), {1, 220, 0, 0});
  CHECK(definition_text(named.definitions.at(0)) == "t = x / 3 = 0.3333");
  CHECK(row_text(named, &Column::numbers) == "0.3333 × 220");
}

TEST_CASE("a const line shows only the branch taken, and only the lines that it needs") {
  const Function function =
      typed("double idle = n + m; double t = x != 0 ? y / x : idle; return t;");
  const Working moving = worked(function, {2, 6, 7, 1});
  REQUIRE(moving.definitions.size() == 1);
  CHECK(definition_text(moving.definitions[0]) == "t = y / x = 3");
  const Working still = worked(function, {0, 6, 7, 1});
  REQUIRE(still.definitions.size() == 2);
  CHECK(definition_text(still.definitions[1]) == "t = idle = 8");
  CHECK(worked(typed("double unused = x; return y;"), {1, 2, 0, 0}).definitions.size() == 1);
}

TEST_CASE("a guard is shown only when it decides") {
  CHECK(symbols_of("if (x == 0) return 0; return y / x;") == "y / x");
  CHECK(symbols_of("if (x == 0) { return 0; } else { return y / x; }") == "y / x");
  CHECK(symbols_of("if (x == 0) return 0; if (y < 0) return 1; return x;") == "y < 0 ✓ → 1");
  CHECK(symbols_of("if (x == 0) return 0; if (y > 0) return 1; return -1;") ==
        "x = 0 ✗, y > 0 ✗ → −1");
  CHECK(symbols_of("if (x < 0) x = 0; return x;") == "x < 0 ✗ → x");
}

TEST_CASE("a choice shows its conditions and the branch taken") {
  CHECK(all_rows(typed("if (x > y) return x - y; return 0;"), {5, 2, 0, 0}) ==
        "x > y ✓ → x − y ; 5 > 2 ✓ → 5 − 2 ; 5 > 2 ✓ → 5 − 2 ; 3");
  CHECK(symbols_of("x < 0 ? 0 : x > 9 ? 9 : x") == "x < 0 ✗, x > 9 ✗ → x");
  CHECK(symbols_of("1 + (x < y ? x : y)") == "1 + (x < y ? x : y)");
}

TEST_CASE("problems and values that are not finite are shown") {
  CHECK(all_rows(typed("1 + n / m"), {0, 0, 7, 0}) == "1 + ⌊n / m⌋ ; 1 + ⌊7 / 0⌋ ; 1 + ? ; ?");
  CHECK(all_rows(typed("int q = n / m; return x + q;"), {1, 0, 7, 0}) ==
        "x + q ; 1 + ? ; 1 + ? ; ?");
  CHECK(all_rows(typed("x + y"), {NAN, -INFINITY, 0, 0}) ==
        "x + y ; NaN + (−∞) ; NaN + (−∞) ; NaN");
  CHECK(symbols_of("if (x < 0) return 1;") == "x < 0 ✗ → ?");
  CHECK(worked(typed("n / m"), {0, 0, 7, 0}).outcome.problem.has_value());
}

TEST_CASE("huge formulas give boxes of a bounded size") {
  std::string doubling = "bool b0 = x < y;";
  for (int i = 1; i < 100; ++i) {
    const std::string before = "b" + std::to_string(i - 1);
    doubling.append("bool b")
        .append(std::to_string(i))
        .append("=")
        .append(before)
        .append("&&")
        .append(before)
        .append(";");
  }
  for (const std::string& text :
       {repeated("1+", 2047) + "1", repeated("-", 4095) + "1", repeated("x/", 2047) + "x",
        repeated("x*", 2047) + "x", repeated("(int)", 800) + "x", doubling + "return b99;"}) {
    const Working working = worked(typed(text), {1, 2, 3, 4});
    CHECK(row_text(working, &Column::symbols).size() < 1000);
    CHECK(box_depth(working.columns.at(0).symbols) < 100);
  }
}

}  // namespace shmup::formula
