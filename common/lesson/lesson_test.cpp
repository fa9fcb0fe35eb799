#include "common/lesson/lesson.h"

#include "common/lesson/line_breaks.h"
#include "common/lesson/source.h"
#include "common/text/text.h"
#include "tests/support/catch.h"

namespace shmup::lesson {
namespace {

std::vector<std::string> wrapped(const std::string& markdown, double letters) {
  const RichText text = parse_markdown(markdown).at(0).text;
  std::vector<std::string> lines;
  for (const Fragment& piece :
       wrap(text, letters, [](std::size_t, std::string_view) { return 1; })) {
    lines.resize(static_cast<std::size_t>(piece.line) + 1);
    lines.back() += piece.text;
  }
  return lines;
}

using Lines = std::vector<std::string>;

constexpr std::string_view sample_source = R"(double twice(double x);

// Says why.
double twice(double x) {
  if (x > 0) {
    return 2 * x;
  }
  return 0;
}

namespace broken {
double twice(double x) {
  if (x > 0) {
    return 3 * x;
  }
  return 0;
}
}
)";

constexpr std::string_view sample_lesson = R"(# Title

A promise.

## One
<!--
step: one
show: a b
-->

Some **bold
words**.

<!-- generated -->

Not for the app.

<!-- /generated -->

### Predict
<!--
choices: yes no
answer: no
-->

Well?

- Yes
- No

1. Because.
2. Indeed.
)";

}  // namespace

TEST_CASE("a span gives a finger other words, and everyone else its own") {
  const RichText text = parse_markdown(
                            "Fly\n<span data-touch=\"by dragging\">with **the\nkeys**</span>, and "
                            "stop<span data-touch=\"\"> with P</span>.")
                            .at(0)
                            .text;
  CHECK(plain_text(text) == "Fly with the keys, and stop with P.");
  CHECK(plain_text(for_finger(text)) == "Fly by dragging, and stop.");
}

TEST_CASE("Japanese closing marks never start a line, and opening marks never end one") {
  CHECK(wrapped("あいうえ。かき", 4) == Lines{"あいう", "え。かき"});
  CHECK(wrapped("あいう「かき」", 4) == Lines{"あいう", "「かき」"});
  CHECK(wrapped("あいうショット", 4) == Lines{"あいう", "ショット"});
  CHECK(wrapped("あい**自機**、か", 4) == Lines{"あい", "自機、か"});
}

TEST_CASE("English breaks at spaces, keeps a number with its unit, and cuts only a huge word") {
  CHECK(wrapped("move 50 px now", 8) == Lines{"move ", "50 px ", "now"});
  CHECK(wrapped("abcdefgh", 3) == Lines{"abc", "def", "gh"});
}

TEST_CASE("a line end in the file is a space only in English") {
  CHECK(wrapped("one\ntwo", 99) == Lines{"one two"});
  CHECK(wrapped("一つ、\n二つ", 99) == Lines{"一つ、二つ"});
}

TEST_CASE("a region is a definition with its comment, never a declaration") {
  const Region right = find_region("a.cpp", sample_source, "twice").value();
  CHECK(right.first == 2);
  CHECK(right.definition == 3);
  CHECK(right.last == 8);
  CHECK_FALSE(find_region("a.cpp", sample_source, "wice").has_value());

  const Region wrong = find_region("a.cpp", sample_source, "twice", "broken").value();
  const std::vector<DiffLine> lines = differences(right, wrong);
  REQUIRE(lines.size() == 7);
  CHECK(lines[2].kind == DiffLine::Kind::removed);
  CHECK(trim(wrong.line(lines[3].line)) == "return 3 * x;");
}

TEST_CASE("a region is not misled by comments, quotes, calls or inner namespaces") {
  constexpr std::string_view source = R"(/*
int half(int x) {
}
*/
const Pair both = { half(2), 1};
namespace broken {
namespace {
int one() { return '}'; }
}
int half(int x) {  // rounds down;
  return x / 2;
}
}
[[nodiscard]] std::function<int(int)> pick() { return half; }
)";
  CHECK(find_region("a.cpp", source, "half").value().definition == 9);
  CHECK(find_region("a.cpp", source, "half", "broken").value().last == 11);
  CHECK(find_region("a.cpp", source, "one").value().last == 7);
  CHECK(find_region("a.cpp", source, "pick").value().last == 13);
  CHECK(find_region("a.cpp", source, "both").value().last == 4);
  CHECK_FALSE(find_region("a.cpp", source, "both", "broken").has_value());
}

TEST_CASE("colouring knows every keyword, literal and comment, and covers the line") {
  using Kind = cpp::Token::Kind;
  const auto inked = [](std::string_view line, Kind ink) {
    Lines found;
    std::string whole;
    for (const cpp::Token& piece : colour_line(line)) {
      whole += piece.text;
      if (piece.kind == ink) found.emplace_back(piece.text);
    }
    CHECK(whole == line);
    return found;
  };
  constexpr std::string_view line = R"(  do switch (f("if // 1", 'a', 1e-3)) /* 弾 */ {} // end )";
  CHECK(inked(line, Kind::keyword) == Lines{"do", "switch"});
  CHECK(inked(line, Kind::number) == Lines{R"("if // 1")", "'a'", "1e-3"});
  CHECK(inked(line, Kind::comment) == Lines{"/* 弾 */", "// end "});
  CHECK(inked("x /* not closed", Kind::comment) == Lines{"/* not closed"});
  CHECK(inked("#include <cmath>", Kind::comment) == Lines{"#include <cmath>"});
  CHECK(inked("ｘ += ", Kind::symbol) == Lines{"ｘ += "});
  CHECK(inked("", Kind::symbol).empty());
}

TEST_CASE("a lesson has steps, staging and tasks, and skips generated text") {
  const Lesson lesson = parse_lesson(sample_lesson);
  CHECK(lesson.promise == "A promise.");
  const Step& step = lesson.steps.at(0);
  CHECK(step.directives.lists("show", "b"));
  REQUIRE(step.body.size() == 1);
  CHECK(step.body[0].text.at(1).text == "bold words");
  CHECK(step.tasks.at(0).kind == Task::Kind::predict);
  CHECK(plain_text(step.tasks[0].notes.at(1)) == "Indeed.");
}

TEST_CASE("the original stands in for a step that a translation lacks, or has let go stale") {
  const Lesson original =
      parse_lesson(std::string(sample_lesson) + "\n## Two\n<!--\nstep: two\nshow: c\n-->\n");
  const std::string second = "\n## 二\n<!-- step: two -->\n";
  for (const char* first : {"", "\n## 一\n<!-- step: one -->\n"}) {
    const Lesson partial = parse_translation(std::string("# 題\n") + first + second, original);
    CHECK(partial.title == "題");
    CHECK(partial.promise == "A promise.");
    REQUIRE(partial.steps.size() == 2);
    CHECK(partial.steps[0].untranslated);
    CHECK(partial.steps[0].title == "One");
    CHECK_FALSE(partial.steps[1].untranslated);
    CHECK(partial.steps[1].title == "二");
    CHECK(partial.steps[1].directives.text("show") == "c");
  }
  CHECK(parse_translation("", original).title == "Title");
  CHECK_THROWS(parse_lesson("# Title\n\n## No id\n"));
}

TEST_CASE("the first language that the course has is chosen, or else English") {
  CHECK(first_known_language({"", "xx", "ja", "en"}) == Language::ja);
  CHECK(first_known_language({"en", "ja"}) == Language::en);
  CHECK(first_known_language({"jam"}) == Language::en);
  CHECK(language_after(Language::en) == Language::ja);
  CHECK(language_after(languages.back()) == Language::en);
}

}  // namespace shmup::lesson
