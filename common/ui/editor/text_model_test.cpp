#include "common/ui/editor/text_model.h"

#include <array>

#include "common/math/random.h"
#include "tests/support/catch.h"

namespace shmup::ui {
namespace {

TextModel typed_one_by_one(std::string_view letters) {
  TextModel model;
  for (const char letter : letters) model.type({&letter, 1});
  return model;
}

}  // namespace

TEST_CASE("the caret moves by whole characters, by words and by lines") {
  TextModel model;
  model.reset("dx_1 <= θ\nreturn");
  const auto stops = [&](Stride stride) {
    std::vector<std::size_t> found;
    for (model.move_to(0); model.caret() < model.text().size(); found.push_back(model.caret()))
      model.move_on(stride);
    return found;
  };
  CHECK(stops(Stride::word) == std::vector<std::size_t>{5, 8, 11, 17});
  CHECK(stops(Stride::character).size() == 16);
  CHECK(model.before(10, Stride::character) == 8);
  CHECK(model.before(8, Stride::word) == 5);
  CHECK(model.before(14, Stride::line) == 11);
  CHECK(model.before(11, Stride::line) == 11);
  CHECK(model.after(2, Stride::line) == 10);
  CHECK(model.word_at(4) == TextRange{0, 4});
  CHECK(model.word_at(6) == TextRange{5, 7});
}

TEST_CASE("an arrow goes to a selection's edge, and typing replaces the selection") {
  TextModel model;
  model.reset("a + b + c");
  model.select({2, 5});
  model.move_back(Stride::character);
  CHECK(model.selection() == TextRange{2, 2});
  model.move_on(Stride::word, true);
  model.type("*");
  CHECK(model.text() == "a *b + c");
  model.undo();
  CHECK(model.text() == "a + b + c");
  CHECK(model.selection() == TextRange{2, 4});
}

TEST_CASE("undo takes back a word, a run of erasing or one insertion") {
  TextModel model = typed_one_by_one("speed * time");
  model.insert("(");
  model.insert(")");
  for (int presses = 0; presses < 4; ++presses) model.erase_back(Stride::character);
  for (const char* earlier : {"speed * time()", "speed * time(", "speed * time", "speed * ", ""}) {
    model.undo();
    CHECK(model.text() == earlier);
  }
  CHECK_FALSE(model.can_undo());
  model.redo();
  model.type("2");
  CHECK(model.text() == "speed * 2");
  CHECK_FALSE(model.can_redo());
}

TEST_CASE("undo never brings back a text that was replaced from elsewhere") {
  TextModel model = typed_one_by_one("old text");
  model.undo();
  model.reset("new");
  const std::size_t revision = model.revision();
  model.undo();
  model.redo();
  model.erase_on(Stride::word);
  CHECK(model.text() == "new");
  CHECK(model.revision() == revision);
}

TEST_CASE("any edits can all be undone, and all be done again") {
  Random random{5};
  const auto pick = [&](std::size_t count) {
    return static_cast<std::size_t>(random.real(0, static_cast<double>(count)));
  };
  TextModel model;
  model.reset("x * 円\ny");
  for (int edit = 0; edit < 2000; ++edit) {
    const auto stride = static_cast<Stride>(pick(3));
    const std::size_t action = pick(8);
    if (action < 3) model.type(std::array{"a", " ", "é", "\n", "+"}[pick(5)]);
    if (action == 3) model.erase_back(stride);
    if (action == 4) model.erase_on(stride);
    if (action == 5) model.move_back(stride, pick(2) == 0);
    if (action == 6) model.move_on(stride, pick(2) == 0);
    if (action == 7) model.insert("f(円, 2)");
  }
  const std::string last = model.text();
  CHECK(as_code(last) == last);  // no character was split
  while (model.can_undo()) model.undo();
  CHECK(model.text() == "x * 円\ny");
  while (model.can_redo()) model.redo();
  CHECK(model.text() == last);
}

TEST_CASE("typed text is narrowed, and loses what does not print") {
  CHECK(as_code("ｘ　＋\t１\r\n\x01// 円") == "x +  1\n// 円");
  CHECK(as_code("ｆ（＂やった！＂）； // よし！\nｘ") == "f(\"やった！\"); // よし！\nx");
  CHECK(as_code("！", "f(\"a\\\"") == "！");
  CHECK(as_code("！", "f(\"//\", ") == "!");
  CHECK(as_code("！", "f('\"', ") == "!");
  CHECK(as_code("／＊ よし！\n（２） ＊／ ｘ；") == "/* よし！\n（２） */ x;");
  CHECK(as_code("！", "/* a\n") == "！");
  CHECK(as_code("！", "/* \" // */") == "!");
}

}  // namespace shmup::ui
