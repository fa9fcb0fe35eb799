#include "common/ui/editor/code_typing.h"

#include "tests/support/catch.h"

namespace shmup::ui {
namespace {

// The | marks the caret.
TextModel model_with_caret(std::string text) {
  const std::size_t caret = text.find('|');
  TextModel model;
  model.reset(text.erase(caret, 1));
  model.move_to(caret);
  return model;
}

std::string with_caret(const TextModel& model) {
  return std::string(model.text()).insert(model.caret(), "|");
}

std::string after_enter(const std::string& text) {
  TextModel model = model_with_caret(text);
  break_line(model);
  return with_caret(model);
}

std::string after_drag(std::string text, int steps) {
  const std::size_t pointer = text.find('|');
  const auto number = number_at(text.erase(pointer, 1), pointer);
  if (!number) return "no number";
  return text.replace(number->begin, number->end - number->begin,
                      dragged_number(text, *number, steps));
}

std::vector<std::string> names_offered(const std::string& text,
                                       std::vector<cpp::Suggestion> known) {
  std::vector<std::string> names;
  for (const cpp::Suggestion& one : completions(model_with_caret(text), std::move(known)))
    names.push_back(one.name);
  return names;
}

}  // namespace

TEST_CASE("a new line keeps its indent, and goes in after a brace") {
  CHECK(after_enter("  x = 1;|") == "  x = 1;\n  |");
  CHECK(after_enter("  if (x) {  // why|") == "  if (x) {  // why\n    |");
  CHECK(after_enter("  if (x) {|}") == "  if (x) {\n    |\n  }");
  CHECK(after_enter("  a;|   b;") == "  a;\n  |b;");
  CHECK(after_enter("  // {|") == "  // {\n  |");
}

TEST_CASE("a closing brace goes under the line that opened its block") {
  TextModel model = model_with_caret("  if (x) {\n    y = {1};\n    |");
  type_code(model, "}");
  CHECK(with_caret(model) == "  if (x) {\n    y = {1};\n  }|");
  type_code(model, "}");
  CHECK(model.text().ends_with("  }}"));
}

TEST_CASE("a bracket's partner is found past strings and comments") {
  const std::string text = "f(a[\")\"] /* ( */, b)";
  using Pair = std::pair<std::size_t, std::size_t>;
  CHECK(brackets_at(text, 1) == Pair(1, 19));
  CHECK(brackets_at(text, 20) == Pair(1, 19));
  CHECK(brackets_at(text, 8) == Pair(3, 7));
  CHECK_FALSE(brackets_at("f(a]", 2));
}

TEST_CASE("a dragged number moves by its last digit, and keeps its type") {
  CHECK(after_drag("x * |50", 7) == "x * 57");
  CHECK(after_drag("x * 0.|85", 15) == "x * 1.00");
  CHECK(after_drag("f(-|2.2)", 25) == "f(0.3)");
  CHECK(after_drag("f(-|2.2)", 22) == "f(0.0)");
  CHECK(after_drag("x-|1", -3) == "x- -2");
  CHECK(after_drag("|1.5f", 1) == "1.6f");
  for (const char* text : {"x|0", "// |5", "|0x10", "|1e3", "|010", "5| "})
    CHECK(after_drag(text, 1) == "no number");
}

TEST_CASE("names are offered by their start, then by a later word, and finish what is typed") {
  using Names = std::vector<std::string>;
  CHECK(names_offered("speed + sp|", {{"angular_speed"}, {"spawn"}}) ==
        Names{"spawn", "speed", "angular_speed"});
  CHECK(names_offered("x + enemy.|", {{"at"}}) == Names{"at"});
  CHECK(names_offered("si|", {}) == Names{"std::sin"});
  TextModel model = model_with_caret("1 + si|;");
  complete(model, {"std::sin", "(theta)", true});
  CHECK(with_caret(model) == "1 + std::sin(|);");
  model.undo();
  CHECK(model.text() == "1 + si;");
}

}  // namespace shmup::ui
