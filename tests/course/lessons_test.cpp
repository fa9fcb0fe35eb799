// Every lesson is complete, in both languages, and points only at things that exist.
#include <algorithm>
#include <set>

#include "common/embedded/files.h"
#include "common/text/text.h"
#include "common/ui/rich_text.h"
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

void check_directive_names(const lesson::Directives& directives, const std::string& allowed) {
  const std::vector<std::string> names = split_words(allowed);
  for (const auto& [key, value] : directives.values) {
    CAPTURE(key);
    CHECK(std::count(names.begin(), names.end(), key) == 1);
  }
}

void check_staging(const course::Chapter& chapter, const lesson::Directives& directives) {
  check_directive_names(directives,
                        "step alt set sliders show formula code cpp focus demo controls bugs "
                        "paused thumbnail figure step_into counts runs");
  for (const std::string& key : directives.words("sliders")) {
    if (key != "all") CHECK_NOTHROW(sim::index_of(chapter.parameters, key));
  }
  for (const std::string& id : directives.words("bugs")) {
    if (id != "all") CHECK_NOTHROW(course::find_bug(&chapter, id));
  }
  if (!directives.text("formula").empty()) {
    CHECK(chapter.formula(directives.text("formula")) != nullptr);
  }
  std::string listing;
  for (const std::string& name : directives.words("code")) {
    const lesson::Region region = chapter.region(name);
    listing += region.text_from(region.definition);
  }
  CHECK_FALSE(listing.empty());
  if (!directives.text("focus").empty()) CHECK(lesson::in_focus(listing, directives.text("focus")));
}

void check_prose(const course::Chapter& chapter, const lesson::Step& step, Language language) {
  std::string prose;
  bool names_a_quantity = false;
  for (const lesson::Block& block : step.body) {
    prose += lesson::plain_text(block.text) + " ";
    for (const lesson::Span& span : block.text) {
      names_a_quantity |=
          ui::quantity_named(chapter, chapter.translator(language), span) != nullptr;
    }
  }
  CHECK(names_a_quantity);
  CHECK(split_words(prose).size() <= 125);
  if (language == Language::ja) CHECK(count_characters(prose) <= 330);
  for (const lesson::Task& task : step.tasks) {
    for (const lesson::Block& block : task.prompt) prose += lesson::plain_text(block.text);
    for (const lesson::RichText& note : task.notes) prose += lesson::plain_text(note);
  }
  // Markdown leaves ** in place when it stands between punctuation and a Japanese letter.
  CAPTURE(prose);
  CHECK(prose.find("**") == std::string::npos);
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

TEST_CASE("every lesson is whole in both languages") {
  for (const auto& chapter : testing::chapters_under_test()) {
    CAPTURE(chapter->id);
    const std::vector<lesson::Step>& steps = chapter->lesson().steps;
    CHECK(steps.size() >= 6);
    CHECK(steps.size() <= 11);
    std::set<std::string> ids;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      CAPTURE(steps[i].id);
      CHECK(ids.insert(steps[i].id).second);
      check_staging(*chapter, steps[i].directives);
      for (const lesson::Task& task : steps[i].tasks) {
        check_directive_names(task.directives,
                              "goal meter target once solution without demo_counts choices answer "
                              "play check bug write");
      }
      for (const Language language : lesson::languages) {
        CAPTURE(language.code);
        const lesson::Step& step = chapter->lesson(language).steps[i];
        if (must_be_complete(language)) CHECK_FALSE(step.untranslated);
        if (!step.untranslated) check_prose(*chapter, step, language);
      }
    }
    CHECK(chapter->lesson(Language::ja).title != chapter->lesson().title);
    CHECK(chapter->lesson(Language::ja).promise != chapter->lesson().promise);
    CHECK(steps.front().directives.text("paused").empty());
    // `trace` plays the last step, and `list` must give its true defaults.
    CHECK(steps.back().directives.text("set").empty());
    check_free_play(*chapter);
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
