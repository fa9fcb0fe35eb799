// Every lesson is complete, in both languages, and points only at things that exist.
#include <algorithm>
#include <set>

#include "common/embedded/files.h"
#include "common/text/text.h"
#include "common/ui/rich_text.h"
#include "common/workbook/check/check.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

using lesson::Language;

bool must_be_complete(Language language) {
  return language == Language::en || language == Language::ja;
}

void check_strings(const std::string& folder, Language language) {
  const lesson::Strings& english = lesson::strings_of(Language::en, folder);
  const lesson::Strings& own = lesson::strings_of(language, folder);
  CHECK_FALSE(english.empty());
  for (const auto& entry : english) {
    CAPTURE(entry.first);
    if (must_be_complete(language)) CHECK(own.contains(entry.first));
  }
  for (const auto& entry : own) {
    const std::string& key = entry.first;
    CAPTURE(key);
    REQUIRE(english.contains(key));
    for (const char* placeholder : {"{0}", "{1}", "{2}", "{3}"}) {
      CHECK((english.at(key).find(placeholder) == std::string::npos) ==
            (entry.second.find(placeholder) == std::string::npos));
    }
    CHECK_NOTHROW(lesson::Translator{language, folder}(key, {"a", "b", "c", "d", "e", "f"}));
  }
}

bool names_a_quantity(const course::Chapter& chapter, const lesson::Step& step, Language language) {
  for (const lesson::Block& block : step.body) {
    for (const lesson::Span& span : block.text) {
      if ((chapter.workbook != nullptr
               ? ui::quantity_named(chapter.workbook->wording(language).quantities(), span)
               : ui::quantity_named(chapter, chapter.translator(language), span)) != nullptr)
        return true;
    }
  }
  return false;
}

// Free play offers every bug and slider. One extra step may follow it, with sliders of its own.
void check_free_play(const course::Chapter& chapter) {
  const std::vector<lesson::Step>& steps = chapter.lesson().steps;
  const lesson::Directives& last = steps.back().directives;
  const lesson::Directives& free_play =
      last.text("bugs") == "all" ? last : steps[steps.size() - 2].directives;
  CHECK(free_play.text("bugs") == "all");
  CHECK(free_play.text("set").empty());
  for (const sim::Parameter& parameter : chapter.parameters) {
    if (parameter.control == sim::Control::handle) continue;
    CAPTURE(parameter.key);
    CHECK((free_play.lists("sliders", parameter.key) || last.lists("sliders", parameter.key)));
  }
}

}  // namespace

TEST_CASE("every lesson is whole in both languages, and check-lesson has no fault or advice") {
  for (const auto& chapter : testing::lessons_under_test()) {
    CAPTURE(chapter->id);
    std::string findings;
    for (const workbook::Finding& finding : workbook::check_lesson(*chapter, catalog()))
      findings += lesson::Translator()(finding.described()) + "\n";
    CHECK(findings == "");  // NOLINT(readability-container-size-empty): a failure prints them
    const std::vector<lesson::Step>& steps = chapter->lesson().steps;
    CHECK(steps.size() >= 6);
    CHECK(steps.size() <= 11);
    for (const Language language : lesson::languages) {
      for (const lesson::Step& step : chapter->lesson(language).steps) {
        CAPTURE(step.id, language.code);
        if (must_be_complete(language)) CHECK_FALSE(step.untranslated);
        if (!step.untranslated) CHECK(names_a_quantity(*chapter, step, language));
      }
    }
    CHECK(chapter->lesson(Language::ja).title != chapter->lesson().title);
    CHECK(chapter->lesson(Language::ja).promise != chapter->lesson().promise);
    CHECK(steps.front().directives.text("paused").empty());
    // `trace` plays the last step, and `list` must give its true defaults.
    CHECK(steps.back().directives.text("set").empty());
    if (chapter->workbook == nullptr) check_free_play(*chapter);
  }
}

TEST_CASE("taught source stays short and narrow enough to read") {
  for (const auto& chapter : testing::chapters_under_test()) {
    for (const lesson::Step& step : chapter->lesson().steps) {
      for (const std::string& name : step.directives.words("code")) {
        const lesson::Region region = chapter->region(name);
        CAPTURE(region.path);
        CHECK(region.file_lines.size() <= 170);
        for (const std::string_view line : region.file_lines) {
          CAPTURE(std::string(line));
          CHECK(count_characters(line) <= 64);
        }
      }
    }
  }
}

TEST_CASE(
    "every string is in English and Japanese, and in any language has the same placeholders") {
  std::vector<std::string> folders = {""};
  for (const auto& chapter : catalog()) folders.push_back(chapter->folder);
  for (const std::string& folder : folders) {
    for (const Language& language : lesson::languages) {
      CAPTURE(folder, std::string(language.code));
      check_strings(folder, language);
    }
  }
  CHECK(embedded::find("templates/export/README.ja.md").has_value());
}

}  // namespace shmup
