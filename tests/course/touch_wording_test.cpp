// Someone who is using a finger is never told to press a key, click, or drop a file.
#include <algorithm>
#include <array>
#include <regex>

#include "tests/support/course.h"

namespace shmup {
namespace {

using lesson::Language;

bool needs_keys_or_mouse(const std::string& text) {
  // A lone capital is a key, except A and B (two boxes), C (C++), I, "an S" and "X-ray".
  static const std::regex words(
      R"((^|[^\w+/])(?!X-ray)[FJKLMNPRVWXZ]([^\w+/]|$)|\b(Ctrl|Esc|Shift|Space|Tab|F\d+)\b|)"
      R"((Press|press|with|or) Enter|[Aa]rrow keys|(with|use) the (arrows|keys)|\bArrows move|)"
      R"(game key|\b[Cc]lick|\b[Mm]ouse|\b[Hh]over|Point at|[Dd]rop (a|your) (own|\w+ (file|sheet))|)"
      R"([Dd]rop (a GIF|it here|or choose)|矢印キー|クリック|マウス|ドロップ|キー操作)");
  return std::regex_search(text, words);
}

// The terminal, an exported game and the page round the app have no finger. Tooltips and the list
// of keys are not shown to one.
bool reaches_a_finger(const std::string& key) {
  constexpr std::array elsewhere = {"cli.",         "docs.",     "export.play.", "export.ideas",
                                    "starter.",     "page.",     "help.",        "time.play",
                                    "time.pause",   "time.back", "time.forward", "time.speed",
                                    "time.restart", "card.move", "card.fire",    "card.start"};
  return !key.ends_with("_tip") && std::none_of(elsewhere.begin(), elsewhere.end(),
                                                [&](auto start) { return key.starts_with(start); });
}

std::vector<lesson::RichText> texts_of(const lesson::Step& step) {
  std::vector<lesson::RichText> texts = {{{step.title}}};
  for (const lesson::Block& block : step.body) texts.push_back(block.text);
  for (const lesson::Task& task : step.tasks) {
    for (const lesson::Block& block : task.prompt) texts.push_back(block.text);
    texts.insert(texts.end(), task.choices.begin(), task.choices.end());
    texts.insert(texts.end(), task.notes.begin(), task.notes.end());
  }
  return texts;
}

}  // namespace

TEST_CASE("no lesson names a key to a finger") {
  for (const auto& chapter : testing::lessons_under_test()) {
    for (const Language language : {Language::en, Language::ja}) {
      for (const lesson::Step& step : chapter->lesson(language).steps) {
        for (const lesson::RichText& text : texts_of(step)) {
          const std::string shown = lesson::plain_text(lesson::for_finger(text));
          CAPTURE(chapter->id, step.id, shown);
          CHECK_FALSE(needs_keys_or_mouse(shown));
          CHECK(shown.find("span>") == std::string::npos);
        }
      }
    }
  }
}

TEST_CASE("no string names a key to a finger") {
  std::vector<std::string> folders = {""};
  for (const auto& chapter : catalog()) folders.push_back(chapter->folder);
  for (const std::string& folder : folders) {
    for (const Language language : {Language::en, Language::ja}) {
      const lesson::Translator tr = {language, folder, true};
      for (const auto& entry : lesson::strings_of(language, folder)) {
        const std::string& key = entry.first;
        const std::string shown = tr(key, {"a", "b", "c", "d", "e", "f"});
        CAPTURE(folder, key, shown);
        if (reaches_a_finger(key)) CHECK_FALSE(needs_keys_or_mouse(shown));
      }
    }
  }
}

TEST_CASE("a keyboard's owner is still told the keys") {
  for (const Language language : {Language::en, Language::ja}) {
    CHECK(needs_keys_or_mouse(lesson::Translator{language}("replay.paused")));
    const lesson::Step& first =
        course::find_chapter(catalog(), "movement").lesson(language).steps[0];
    CHECK(needs_keys_or_mouse(lesson::plain_text(first.body[0].text)));
  }
}

}  // namespace shmup
