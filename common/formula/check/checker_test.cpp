#include "common/formula/check/checker.h"

#include <algorithm>
#include <cmath>

#include "common/cpp/test_support.h"
#include "common/math/world.h"
#include "tests/support/catch.h"

namespace shmup::formula {
namespace {

using namespace examples;
using Arguments = std::span<const double>;

struct Quiz {
  Quiz(std::string_view source, const Compiled& reference, const Exercise& rules)
      : signature(defined(source).signature),
        exercise(rules),
        checker(signature, reference, rules) {}

  Verdict judge(std::string_view text) const {
    return checker.check(must_parse(parse_answer(signature, text)));
  }
  Counterexample counterexample(std::string_view text) const {
    return judge(text).counterexample.value_or(Counterexample{});
  }

  Signature signature;
  Exercise exercise;
  Checker checker;
};

double circles_reference(Arguments a) {
  const double dx = a[3] - a[0];
  const double dy = a[4] - a[1];
  return dx * dx + dy * dy <= (a[2] + a[5]) * (a[2] + a[5]) ? 1 : 0;
}

Inputs touching_circles(Random& random) {
  constexpr double triangles[][3] = {{3, 4, 5}, {5, 12, 13}, {8, 15, 17}, {0, 2, 2}};
  const auto& sides = triangles[random.whole(0, 3)];
  const double scale = random.whole(1, 3);
  const double x = random.whole(0, 400) / 2.0;
  const double y = random.whole(0, 400) / 2.0;
  return {x, y, scale, x + sides[0] * scale, y + sides[1] * scale, (sides[2] - 1) * scale};
}

const Quiz& circles_quiz() {
  static const Quiz quiz(
      circles_source, circles_reference,
      {.ranges = {{-100, 740}, {-100, 580}, {1, 100}, {-100, 740}, {-100, 580}, {1, 100}},
       .cases = {{0, 0, 2, 3, 4, 2.999}, {0, 0, 1, 46341, 0, 1}},
       .boundary = touching_circles,
       .mistakes = {{"touching", "pow(x1 - x0, 2) + pow(y1 - y0, 2) < pow(r0 + r1, 2)"},
                    {"not_squared", "pow(x1 - x0, 2) + pow(y1 - y0, 2) <= r0 + r1"}}});
  return quiz;
}

const Quiz& rects_quiz() {
  const Range place{-100, 700};
  const Range size{1, 200};
  static const Quiz quiz(rects_source,
                         [](Arguments a) {
                           return a[4] < a[0] + a[2] && a[5] < a[1] + a[3] && a[0] < a[4] + a[6] &&
                                  a[1] < a[5] + a[7];
                         },
                         {.ranges = {place, place, size, size, place, place, size, size},
                          .mistakes = {{"two_conditions", "bx < ax + aw && by < ay + ah"}}});
  return quiz;
}

const Quiz& frame_quiz() {
  static const Quiz quiz(
      frame_source,
      [](Arguments a) {
        return static_cast<double>(std::llround(a[0]) * std::llround(a[1]) / 1000 %
                                   std::llround(a[2]));
      },
      {.ranges = {{0, 1e9}, {1, 60}, {1, 16}},
       .mistakes = {{"rounded_cell", "(int)(t_ms / (1000.0 / fps)) % frames", {500, 30, 16}},
                    {"integer_cell", "t_ms / (1000 / fps) % frames"}}});
  return quiz;
}

double zigzag_reference(Arguments a) {
  return a[0] + a[1] * std::sin(a[2] * pi / 180);
}

const Quiz& zigzag_quiz() {
  static const Quiz quiz(zigzag_source, zigzag_reference,
                         {.ranges = {{0, 480}, {0, 150}, {-360, 360}},
                          .mistakes = {{"degrees", "base_y + amplitude * sin(angle_deg)"}}});
  return quiz;
}

void expect_right(const Quiz& quiz, std::initializer_list<std::string> answers) {
  for (const std::string& answer : answers) {
    CAPTURE(answer);
    const Verdict verdict = quiz.judge(answer);
    CAPTURE(verdict.counterexample.value_or(Counterexample{}).inputs);
    CHECK(verdict.passed);
    CHECK_FALSE(verdict.counterexample.has_value());
    CHECK(verdict.cases_tried > 500);
  }
}

struct WrongAnswer {
  std::string text;
  std::string hint;
  double largest_input = 10;  // the counterexample has whole numbers up to this; 0 for any
};

void expect_wrong(const Quiz& quiz, std::initializer_list<WrongAnswer> answers) {
  for (const WrongAnswer& answer : answers) {
    const Verdict verdict = quiz.judge(answer.text);
    const Counterexample shown = verdict.counterexample.value_or(Counterexample{});
    CAPTURE(answer.text, shown.inputs);
    CHECK_FALSE(verdict.passed);
    CHECK(verdict.hint.key == answer.hint);
    CHECK((shown.got.problem || shown.got.value.as_double() != shown.expected.as_double()));
    if (answer.largest_input == 0) continue;
    for (std::size_t i = 0; i < shown.inputs.size(); ++i) {
      const double input = shown.inputs[i];
      CHECK((input == std::floor(input) && std::abs(input) <= answer.largest_input));
      CHECK((input >= quiz.exercise.ranges[i].low && input <= quiz.exercise.ranges[i].high));
    }
  }
}

std::string with_gaps(const std::string& test, const std::string& type = "double") {
  return type + " dx = x1 - x0, dy = y1 - y0, r = r0 + r1; return " + test;
}

}  // namespace

TEST_CASE("every way of testing circles passes") {
  expect_right(circles_quiz(),
               {std::string(circles_source), with_gaps("sqrt(dx * dx + dy * dy) <= r"),
                with_gaps("r >= hypot(dy, dx)"), with_gaps("!(dx * dx > r * r - dy * dy)"),
                with_gaps("hypot(dx, dy) - r0 - r1 <= 0"), with_gaps("hypot(dx, dy) < r + 1e-9"),
                with_gaps("pow(dx / r, 2) + pow(dy / r, 2) <= 1"),
                with_gaps("sqrtf(dx * dx + dy * dy) <= r", "float"),
                "if (hypot(x1 - x0, y1 - y0) > r0 + r1) { return false; } else { return true; }"});
}

TEST_CASE("wrong circle tests get a small counterexample and a hint") {
  expect_wrong(circles_quiz(),
               {{with_gaps("hypot(dx, dy) < r"), "touching"},
                {with_gaps("pow(dx / r, 2) + pow(dy / r, 2) < 1"), "touching"},
                {with_gaps("r >= dx * dx + dy * dy"), "not_squared"},
                {with_gaps("dx * dx + dy * dy <= r0 * r0 + r1 * r1"), "hint.false_too_often"},
                {with_gaps("abs(dx) <= r && abs(dy) <= r"), "hint.true_too_often"},
                {with_gaps("dx * dx + dy * dy <= r * r + 1"), "hint.true_too_often"},
                {with_gaps("hypot(dx, dy) <= r * 1.001"), "hint.true_too_often", 100},
                {with_gaps("hypot(dx, dy) > r"), "hint.opposite"},
                {with_gaps("dx * dx + dy * dy <= r * r", "long long"), "hint.dropped_fraction", 0},
                {with_gaps("dx * dx + dy * dy <= r * r", "int"), "fault.overflow", 0},
                {"true", "hint.always_true"},
                {"0.1 + 0.2 > 0.3", "hint.always_true"},
                {"r0 < 0", "hint.always_false"}});
}

TEST_CASE("rectangle tests are judged at their edges without a boundary maker") {
  const std::string centres_across = "abs(ax + aw / 2 - bx - bw / 2) < (aw + bw) / 2";
  const std::string across = "bx < ax + aw && ax < bx + bw";
  expect_right(rects_quiz(),
               {std::string(rects_source),
                "!(bx >= ax + aw || by >= ay + ah || ax >= bx + bw || ay >= by + bh)",
                centres_across + " && abs(ay + ah / 2 - by - bh / 2) < (ah + bh) / 2",
                "max(ax, bx) < min(ax + aw, bx + bw) and max(ay, by) < min(ay + ah, by + bh)",
                "(" + across + ") & (by - ay < ah) & (ay - by < bh)"});
  expect_wrong(
      rects_quiz(),
      {{"ax + aw > bx && ay + ah > by", "two_conditions"},
       {across + " && by <= ay + ah && ay < by + bh", "hint.only_boundary"},
       {across + " && by < ay + ah && ay <= by + bh", "hint.only_boundary"},
       {across + " && by < ay + aw && ay < by + bh", "hint.unused"},
       {"bx <= ax + aw && by <= ay + ah && ax <= bx + bw && ay <= by + bh", "hint.only_boundary"},
       {across + " && by + 1 <= ay + ah && ay < by + bh", "hint.only_fractions", 0},
       {"bx >= ax && bx < ax + aw && by >= ay && by < ay + ah", "hint.false_too_often"},
       {across, "hint.true_too_often"}});
}

TEST_CASE("whole-number results must be exact") {
  expect_right(frame_quiz(),
               {"t_ms * fps / 1000 % frames", "fmod(floor(t_ms * fps / 1000.0), frames)",
                "t_ms * fps % (1000 * frames) / 1000", "(int)(1.0 * fps * t_ms / 1000) % frames"});
  expect_wrong(frame_quiz(),
               {{"int ms = 1000 / fps; return (t_ms / ms) % frames;", "integer_cell", 100},
                {"(int)floor(t_ms / (1000.0 / fps)) % frames", "rounded_cell", 500},
                {"(int)(t_ms / 1000.0 * fps) % frames", "hint.rounding", 0},
                {"t_ms * fps / 1000 % frames + 1", "hint.too_high_by"},
                {"t_ms * fps / 1000", "hint.unused", 100},
                {"(int)t_ms * fps / 1000 % frames", "fault.overflow", 0},
                {"t_ms * fps / 1000 % (frames - 1)", "fault.division_by_zero"}});
  const Counterexample shown = frame_quiz().counterexample("(int)(t_ms / (1000.0 / fps)) % frames");
  CHECK(shown.inputs == Inputs{500, 30, 16});
  CHECK(to_text(shown.expected) == "15");
  CHECK(to_text(shown.got.value) == "14");
}

TEST_CASE("a double may be a little off, but never NaN") {
  const std::string right = "(base_y + amplitude * sin(angle_deg * pi / 180))";
  expect_right(zigzag_quiz(), {right, "base_y + amplitude * sin(angle_deg * 3.14159 / 180)",
                               "base_y + amplitude * cos((90 - angle_deg) / 180 * M_PI)",
                               "base_y + amplitude * sinf(angle_deg * 0.017453292f)"});
  expect_wrong(zigzag_quiz(),
               {{"sin(angle_deg) * amplitude + base_y", "degrees"},
                {"base_y + amplitude * sin(angle_deg * 3.14 / 180)", "hint.imprecise", 360},
                {"base_y - amplitude * sin(angle_deg * pi / 180)", "hint.differs"},
                {right + " - 0.002", "hint.too_low_by"},
                {"-" + right, "hint.wrong_sign"},
                {"2 * " + right, "hint.factor"},
                {"1.0001 * " + right, "hint.imprecise", 20},
                {"240", "hint.always_same"},
                {right + " * amplitude / amplitude", "hint.not_a_number"},
                {"1 / (base_y - base_y)", "hint.infinite"}});
  CHECK(zigzag_quiz().judge("2 * " + right).hint.details == std::vector<std::string>{"2"});
}

TEST_CASE("C++ that does not do what it seems to is named, and so is an unused argument") {
  const std::string wave = "amplitude * sin(angle_deg * pi / 180)";
  const std::string truncated = "base_y + amplitude * sin(angle_deg * pi * (1 / 180))";
  const std::string pasted = "double f(double b, double a, double d) { return 240 + 50 * sin(d); }";
  expect_wrong(zigzag_quiz(),
               {{truncated, "hint.whole_division"},
                {"if (amplitude == 0); return base_y; return base_y + " + wave, "hint.empty_if"},
                {"240 + " + wave, "hint.unused"},
                {pasted, "hint.unused"}});
  CHECK(zigzag_quiz().judge(truncated).hint.details == std::vector<std::string>{"1", "180", "0"});
  CHECK(zigzag_quiz().judge(pasted).hint.details == std::vector<std::string>{"base_y, amplitude"});
  expect_right(zigzag_quiz(), {"if (amplitude == 0); return 1 / 2 + base_y + " + wave});
}

TEST_CASE("compiled answers are judged too, and only on fair inputs within the ranges") {
  const auto fair = [](Arguments a) { return a[2] != 0 && a[1] != 1; };
  const Checker checker(defined(zigzag_source).signature, zigzag_reference,
                        {.ranges = {{100, 480}, {0.5, 150}, {-360, 360}}, .fair = fair});
  bool strayed = false;
  const auto scaled_by = [&](double scale) {
    return [&strayed, &fair, scale](Arguments a) {
      strayed = strayed || !fair(a) || a[0] < 100 || a[1] < 0.5 || std::abs(a[2]) > 360;
      return Outcome{make_value(Type::float64, scale * zigzag_reference(a))};
    };
  };
  CHECK(checker.check(scaled_by(1)).passed);
  CHECK(checker.check(scaled_by(3)).counterexample.value_or(Counterexample{}).inputs ==
        Inputs{100, 2, 1});
  CHECK_FALSE(strayed);
}

TEST_CASE("a faulty exercise is reported to its author") {
  const Signature signature = defined(zigzag_source).signature;
  const auto make = [&](const Exercise& exercise) {
    return Checker(signature, zigzag_reference, exercise);
  };
  const std::vector<Range> ranges(3, {0, 1});
  CHECK_THROWS_AS(make({}), std::invalid_argument);
  CHECK_THROWS_AS(make({.ranges = {{0, 1}, {0, 1}, {1, 0}}}), std::invalid_argument);
  CHECK_THROWS_AS(make({.ranges = ranges, .cases = {{1}}}), std::invalid_argument);
  CHECK_THROWS_AS(make({.ranges = ranges, .fair = [](Arguments) { return false; }}),
                  std::invalid_argument);
  CHECK_THROWS_AS(make({.ranges = ranges, .mistakes = {{"hint", "sin("}}}), std::invalid_argument);
}

}  // namespace shmup::formula
