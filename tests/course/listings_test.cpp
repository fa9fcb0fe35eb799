// What the code pane says about the code: the C++ that it introduces, and its comments'
// translations.
#include <set>

#include "common/cpp/scan/lexer.h"
#include "common/lesson/code_words.h"
#include "common/lesson/constructs.h"
#include "common/text/text.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

using lesson::Language;
using WordSet = std::set<std::string>;

std::string constructs_of(std::string_view line) {
  std::vector<std::string> found;
  for (const auto& [construct, text] : lesson::constructs_in(line))
    found.push_back(std::string(construct->id) + " " + std::string(text));
  return join(found, " | ");
}

WordSet comments_of(const course::Chapter& chapter) {
  WordSet comments;
  for (const auto& [name, text] : chapter.files) {
    if (!name.starts_with("logic") && name != "bugs.cpp") continue;
    for (const cpp::Token& token : cpp::scan(text)) {
      if (token.kind != cpp::Token::Kind::comment || !token.text.starts_with("//")) continue;
      const std::string_view words = trim(token.text.substr(2));
      if (!words.starts_with("namespace") && !words.starts_with("clang-format"))
        comments.emplace(words);
    }
  }
  return comments;
}

WordSet members_read_in(const course::Chapter& chapter) {
  WordSet read;
  for (const auto& [name, text] : chapter.files) {
    if (!name.starts_with("logic") && name != "export/draw.cpp") continue;
    const cpp::Tokens tokens = cpp::scan_code(text);
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
      const cpp::Token& next = tokens[i + 1];
      if (tokens[i - 1].is(".") && !next.is("=") && !next.is("+=") && !next.is("-="))
        read.emplace(tokens[i].text);
      if (!cpp::spells(&tokens[i - 1], {"auto", "&", "["})) continue;
      for (const cpp::Token* bound = &next; !bound->is("]"); ++bound) read.emplace(bound->text);
    }
  }
  return read;
}

// With those of the chapter's structs that it holds.
WordSet members_of(const course::Chapter& chapter, std::string_view type) {
  WordSet members;
  for (const auto& [name, text] : chapter.files) {
    if (!name.starts_with("logic") || !name.ends_with(".h")) continue;
    const cpp::Tokens tokens = cpp::scan_code(text);
    for (const cpp::Token& token : tokens) {
      if (!cpp::spells(&token, {"struct", type, "{"})) continue;
      for (const cpp::Token* word = &token + 3; !word->is("}"); ++word) {
        if (word[1].is("=") || word[1].is(";") || word[1].is("{")) {
          members.emplace(word->text);
          while (!word->is(";")) ++word;
        } else if (word->kind == cpp::Token::Kind::name && !word[-1].is("::")) {
          members.merge(members_of(chapter, word->text));
        }
      }
    }
  }
  return members;
}

}  // namespace

TEST_CASE("pieces of C++ are told apart by what stands beside them") {
  CHECK(constructs_of("for (Shot& shot : state.shots) {") == "reference & | each : | member .");
  CHECK(constructs_of("return (long long)(a & b) ? 1.5 : f(x);  // auto") ==
        "return return | cast (long long) | choice ?");
  CHECK(constructs_of("auto [x, y] = std::max(a[0], {});") ==
        "auto auto | binding [ | std std:: | index [ | braces {");
  CHECK(constructs_of("void f(int) { std::span<Kind::moth>") ==
        "void void | int int | span std::span | scope ::");
  CHECK(constructs_of("(long").empty());
  for (const lesson::Construct& construct : lesson::constructs())
    CHECK(lesson::Translator().has("cpp." + std::string(construct.id)));
}

TEST_CASE("each piece of C++ is introduced by the step that first lists it") {
  WordSet known;
  for (const auto& chapter : catalog()) {
    if (chapter->has_rules) continue;
    for (const lesson::Step& step : chapter->lesson().steps) {
      WordSet fresh;
      for (const std::string& name : step.directives.words("code")) {
        const lesson::Region region = chapter->region(name);
        for (int i = region.definition; i <= region.last; ++i) {
          for (const lesson::ConstructUse& use : lesson::constructs_in(region.line(i))) {
            if (use.construct->needs_introducing && known.emplace(use.construct->id).second)
              fresh.emplace(use.construct->id);
          }
        }
      }
      const std::vector<std::string> named = step.directives.words("cpp");
      INFO(chapter->folder << " " << step.id
                           << " cpp: " << join({fresh.begin(), fresh.end()}, " "));
      for (const std::string& id : named) CHECK(lesson::find_construct(id) != nullptr);
      // A chapter that is put before this one may have introduced some already.
      for (const std::string& id : fresh) CHECK(std::count(named.begin(), named.end(), id) == 1);
    }
  }
}

TEST_CASE("every comment of the taught code has its Japanese, and none is left over") {
  for (const auto& chapter : testing::chapters_under_test()) {
    if (chapter->has_rules) continue;
    WordSet translated;
    for (const auto& entry : lesson::code_words_of(Language::ja, chapter->folder).comments)
      translated.insert(entry.first);
    CAPTURE(chapter->folder);
    CHECK(translated == comments_of(*chapter));
  }
}

TEST_CASE("all of a chapter's State is read by its logic, or drawn by its exported game") {
  for (const auto& chapter : testing::chapters_under_test()) {
    if (chapter->has_rules) continue;
    const WordSet read = members_read_in(*chapter);
    const WordSet members = members_of(*chapter, "State");
    CAPTURE(chapter->folder);
    CHECK(members.size() > 1);
    // The clock is there for a learner's version to use.
    for (const std::string& member : members) {
      CAPTURE(member);
      CHECK((read.contains(member) || member == "ticks"));
    }
  }
}

TEST_CASE("a translated listing has the same code on the same lines") {
  const course::Chapter& zigzag = course::find_chapter(catalog(), "zigzag");
  const lesson::Region english = zigzag.region("zigzag_y");
  const lesson::Region japanese = zigzag.region("zigzag_y", Language::ja);
  CHECK(japanese.first == english.first);
  CHECK(japanese.line(japanese.first) != english.line(english.first));
  CHECK(japanese.text_from(japanese.definition) == english.text_from(english.definition));
  CHECK(zigzag.symbol("base_y", Language::ja) != zigzag.symbol("base_y"));
  CHECK(zigzag.symbol("theta", Language::ja) == "θ");
}

}  // namespace shmup
