#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/embedded/files.h"
#include "common/lesson/code_words.h"
#include "common/platform/files/test_support.h"
#include "common/text/text.h"
#include "tests/support/catch.h"
#include "tools/site/app_page.h"
#include "tools/site/html.h"
#include "tools/site/pages.h"

namespace shmup::site {
namespace {

using lesson::Language;

std::filesystem::path docs_folder() {
  return SHMUP_ROOT "/docs";
}

const Book& book_in(Language language) {
  static std::map<std::string_view, Book> books;
  if (!books.contains(language.code)) books[language.code] = read_book(docs_folder(), language);
  return books.at(language.code);
}

const std::map<std::string, std::string>& all_pages() {
  static const auto pages = [] {
    std::map<std::string, std::string> all;
    for (const Language& language : lesson::languages) all.merge(pages_of(book_in(language)));
    return all;
  }();
  return pages;
}

const Chapter& english_chapter(std::string_view id) {
  for (const Chapter& chapter : book_in(Language::en).chapters) {
    if (chapter.id == id) return chapter;
  }
  throw std::runtime_error("no such chapter");
}

bool is_a_figure(const std::string& address) {
  for (const Language& language : lesson::languages) {
    for (const Chapter& chapter : book_in(language).chapters) {
      for (const Exhibit& exhibit : chapter.exhibits) {
        if (exhibit.figure.address() == address) return exists(docs_folder() / exhibit.figure.path);
      }
    }
  }
  return false;
}

bool has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

struct Tag {
  std::string name;  // a closing tag's starts with "/"
  std::string text;

  std::string attribute(const std::string& key) const {
    const std::size_t at = text.find(" " + key + "=\"");
    if (at == std::string::npos) return "";
    const std::size_t start = at + key.size() + 3;
    return text.substr(start, text.find('"', start) - start);
  }
};

std::vector<Tag> tags_of(const std::string& html) {
  std::vector<Tag> tags;
  for (std::size_t at = html.find('<'); at != std::string::npos; at = html.find('<', at + 1)) {
    const std::string text = html.substr(at + 1, html.find('>', at) - at - 1);
    tags.push_back({text.substr(0, text.find(' ')), text});
  }
  return tags;
}

std::string without_tags(const std::string& html) {
  std::string text;
  bool in_tag = false;
  for (const char c : html) {
    if (!in_tag && c != '<') text += c;
    in_tag = c == '<' || (in_tag && c != '>');
  }
  return text;
}

// Empty when every tag is a known one and is closed in order, and no heading skips a level.
std::string fault_in_structure(const std::string& html) {
  static const std::set<std::string> single = {"!DOCTYPE", "meta", "link", "img", "input"};
  static const std::set<std::string> paired = {
      "html", "head", "title", "body", "header", "nav",     "main",    "section", "h1",     "h2",
      "h3",   "p",    "a",     "span", "strong", "code",    "pre",     "div",     "figure", "ul",
      "ol",   "li",   "dl",    "dt",   "dd",     "details", "summary", "label"};
  std::vector<std::string> open;
  char level = '0';
  for (const Tag& tag : tags_of(html)) {
    if (single.contains(tag.name)) continue;
    if (!open.empty() && tag.name == "/" + open.back()) {
      open.pop_back();
      continue;
    }
    if (!paired.contains(tag.name)) return "unexpected " + tag.name;
    open.push_back(tag.name);
    if (tag.name.size() != 2 || tag.name[0] != 'h') continue;
    if (tag.name[1] > level + 1) return "a level is skipped before " + tag.name;
    level = tag.name[1];
  }
  return open.empty() ? "" : "unclosed " + open.back();
}

bool leads_somewhere(const std::string& address, const std::string& from_html) {
  if (address.starts_with('#')) return has(from_html, "id=\"" + address.substr(1) + "\"");
  if (address.starts_with("figures/")) return is_a_figure(address);
  return all_pages().contains(address) || address.starts_with("../index.html?") ||
         address == "lessons.css" || address == "data:,";
}

}  // namespace

TEST_CASE("every page has its language, its landmarks and its headings in order, and no script") {
  CHECK(fault_in_structure("<h1></h1><h3></h3>") == "a level is skipped before h3");
  CHECK(fault_in_structure("<p><script></script></p>") == "unexpected script");
  CHECK(fault_in_structure("<p><a></p>") == "unexpected /p");
  REQUIRE(all_pages().size() >= 36);
  for (const auto& [name, html] : all_pages()) {
    INFO(name);
    CHECK(fault_in_structure(html).empty());
    std::map<std::string, int> counts;
    for (const Tag& tag : tags_of(html)) {
      ++counts[tag.name];
      const std::string infix = name.substr(name.find('.') + 1, 3);
      if (tag.name == "html")
        CHECK(tag.attribute("lang") + "." == (infix == "htm" ? "en." : infix));
      if (tag.name == "nav") CHECK_FALSE(tag.attribute("aria-label").empty());
    }
    for (const char* once : {"html", "title", "header", "main", "h1"}) CHECK(counts[once] == 1);
  }
  CHECK(lesson::missing_strings().empty());
}

TEST_CASE("every link and picture leads to something in the site") {
  for (const auto& [name, html] : all_pages()) {
    for (const Tag& tag : tags_of(html)) {
      if (tag.name != "a" && tag.name != "link" && tag.name != "img") continue;
      INFO(name << ": " << tag.text);
      CHECK(leads_somewhere(tag.attribute(tag.name == "img" ? "src" : "href"), html));
    }
  }
}

TEST_CASE("every step has its words, a described figure, its code and a link into the app") {
  std::set<std::string> descriptions;
  for (const Language& language : {Language::en, Language::ja}) {
    const std::string code(language.code);
    for (const Chapter& chapter : book_in(language).chapters) {
      const std::string& html = all_pages().at(chapter.id + (code == "en" ? ".html" : ".ja.html"));
      const std::string text = without_tags(html);
      for (std::size_t i = 0; i < chapter.lesson.steps.size(); ++i) {
        INFO(chapter.id << " " << code << " step " << i + 1);
        const Exhibit& exhibit = chapter.exhibits[i];
        CHECK(exhibit.figure.description.size() > 40);
        CHECK(exhibit.figure.address() ==
              fmt::format("figures/{}/{}-{}.png", code, chapter.id, chapter.lesson.steps[i].id));
        CHECK(descriptions.insert(exhibit.figure.description).second);
        CHECK(has(html, "alt=\"" + escaped(exhibit.figure.description) + "\""));
        CHECK(exhibit.figure.width > 450);
        CHECK(has(html, "../index.html?chapter=" + chapter.id +
                            "&amp;step=" + std::to_string(i + 1) + "&amp;lang=" + code));
        for (const lesson::Block& block : chapter.lesson.steps[i].body)
          CHECK(has(text, escaped(trim(lesson::plain_text(block.text)))));
        if (chapter.part == "own_game") continue;  // the `docs` test holds these to their programs
        CHECK_FALSE(exhibit.listings.empty());
        for (const std::string& listing : exhibit.listings) {
          CHECK(has(text, escaped(listing)));
          const auto files = embedded::content_files();
          CHECK(std::any_of(files.begin(), files.end(), [&](const embedded::File& file) {
            return file.path.starts_with("chapters/") &&
                   file.path.find("/logic") != std::string_view::npos &&
                   lesson::source_in(language, file.path).find(listing) != std::string_view::npos;
          }));
        }
      }
    }
  }
}

TEST_CASE("a formula is text, with the figure's numbers and its quantities' colours") {
  const std::string& html = all_pages().at("circle_hits.html");
  CHECK(has(without_tags(html), "dx² + dy² ≤ reach²"));
  CHECK(has(without_tags(html), "(−150)² + (−86)² ≤ 100²"));
  CHECK(has(html, R"(<span class="orange">dx</span>² + <span class="cyan">dy</span>²)"));
  CHECK(has(html, R"(<strong class="violet">reach</strong>)"));
  CHECK(formula_html("A right < A + Ab", {{"A", "pink"}, {"A right", "cyan"}}) ==
        R"(<span class="cyan">A right</span> &lt; <span class="pink">A</span> + Ab)");
}

TEST_CASE("a step that asks for a formula does not show it") {
  const Chapter& aiming = english_chapter("aiming");
  REQUIRE(aiming.lesson.steps.at(3).id == "write_aim");
  CHECK(aiming.exhibits[3].formula.empty());
}

TEST_CASE("each choice of a prediction hides its own verdict") {
  const std::string& html = all_pages().at("aiming.html");
  CHECK(has(html, R"(<details><summary>Down and right</summary><p><strong class="right">)"));
  CHECK(has(html, R"(<details><summary>At you</summary><p><strong class="wrong">)"));
}

TEST_CASE("markup in a lesson stays text, wherever it is") {
  const std::string markup = R"(<script>"{0}" & </p>)";
  const lesson::RichText rich = {
      {markup}, {markup, lesson::Span::Style::code}, {markup, lesson::Span::Style::strong}};
  lesson::Step step{.title = markup,
                    .body = {{.text = rich}, {lesson::Block::Kind::bullet, 0, rich}}};
  step.tasks.push_back({.prompt = step.body, .notes = {rich}});
  step.tasks.push_back({lesson::Task::Kind::predict, {{{"choices", "a"}}}, {}, {rich}, {rich}});
  const Chapter chapter{markup,
                        1,
                        "basics",
                        {{markup, markup}},
                        {markup, markup, {step}},
                        {{{markup, markup}, {{markup, markup}}, {markup}}}};
  for (const auto& [name, html] : pages_of({Language::en, {chapter}})) {
    CHECK(fault_in_structure(html).empty());
    CHECK_FALSE(has(html, "\"{0}\""));
    CHECK(has(html, "&lt;script&gt;&quot;{0}&quot; &amp; &lt;/p&gt;"));
  }
}

TEST_CASE("a missing figure is named") {
  const testing::ScratchFolder root;
  std::filesystem::create_directories(root / "docs/en");
  std::filesystem::copy(docs_folder() / "en/01_animation.md", root / "docs/en");
  std::string message;
  try {
    read_book(root / "docs", Language::en);
  } catch (const std::runtime_error& error) {
    message = error.what();
  }
  CHECK(has(message, "docs/figures/en/animation/flip_book.png"));
}

TEST_CASE("a language with no files of its own gets the English pages") {
  const Book book = read_book(docs_folder(), {"xx", "Other", 1.5, "sans_bold"});
  const std::string html = pages_of(book).at("zigzag.xx.html");
  CHECK(has(html, english_chapter("zigzag").lesson.steps.at(0).title));
  CHECK(has(html, R"(src="figures/en/zigzag-circle.png")"));
  CHECK(has(html, R"(<a href="zigzag.ja.html" lang="ja" hreflang="ja">日本語</a>)"));
}

TEST_CASE("the app's page has its words in every language") {
  const std::string page = app_page(testing::bytes_of(SHMUP_ROOT "/web/index.html"));
  CHECK(has(page, R"(data-languages="en ja)"));
  CHECK(has(page, R"(<span lang="en">Loading…</span>)"));
  CHECK(has(page, R"(href="lessons/index.ja.html">レッスンをふつうのページで読む</a>)"));
  CHECK(has(page, "<code>./run web</code>"));
  CHECK_FALSE(has(page, "page.not"));
  CHECK(lesson::missing_strings().empty());
}

}  // namespace shmup::site
