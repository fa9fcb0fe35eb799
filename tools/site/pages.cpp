#include "tools/site/pages.h"

#include <fmt/core.h>

#include "common/lesson/page_names.h"
#include "tools/site/html.h"

namespace shmup::site {
namespace {

using lesson::Language;

constexpr std::string_view page_frame = R"(<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Shmup Lab</title>
<meta name="description" content="{summary}">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="lessons.css">
</head>
<body>
<header class="bar">
<a class="skip" href="#text">{skip}</a>
<span class="name" lang="en">Shmup Lab</span>
<nav aria-label="{site}">
<a href="{index}">{contents}</a>
<a href="../index.html?lang={language}">{open_app}</a>
{other_languages}</nav>
</header>
<main id="text">
{main}</main>
</body>
</html>
)";

std::string image_html(const Figure& figure, std::string_view description) {
  return fmt::format(R"(<img src="{}" alt="{}" width="{}" height="{}" loading="lazy">)",
                     escaped(figure.address()), escaped(description), figure.width, figure.height);
}

const Figure& thumbnail_of(const Chapter& chapter) {
  for (std::size_t i = 0; i < chapter.exhibits.size(); ++i) {
    if (!chapter.lesson.steps[i].directives.text("thumbnail").empty())
      return chapter.exhibits[i].figure;
  }
  return chapter.exhibits.front().figure;
}

class PageWriter {
 public:
  explicit PageWriter(const Book& book) : book_(book) {}

  std::string index_page() const {
    std::string html = fmt::format(
        "<h1>{}</h1>\n<p class=\"promise\">{}</p>\n<p>{}</p>\n<p>{}</p>\n", tr("launcher.headline"),
        tr("launcher.welcome"), tr("docs.about"), tr("docs.world"));
    for (auto chapter = book_.chapters.begin(); chapter != book_.chapters.end();) {
      const std::string& part = chapter->part;
      html += fmt::format("<h2 class=\"part\">{}</h2>\n<ul class=\"cards {}\">\n",
                          tr("part." + part), escaped(part));
      for (; chapter != book_.chapters.end() && chapter->part == part; ++chapter)
        html += card(*chapter);
      html += "</ul>\n";
    }
    return framed("index", tr("docs.contents"), tr("launcher.headline"), html);
  }

  std::string chapter_page(std::size_t index) const {
    const Chapter& chapter = book_.chapters[index];
    const lesson::Lesson& lesson = chapter.lesson;
    std::string html = fmt::format(
        "<h1><span class=\"kicker\">{} </span>{}</h1>\n<p class=\"promise\">{}</p>\n"
        "<nav class=\"steps\" aria-label=\"{}\">\n<ol>\n",
        tr("docs.chapter", {std::to_string(chapter.number)}), escaped(lesson.title),
        escaped(lesson.promise), tr("docs.steps"));
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
      html += fmt::format("<li><a href=\"#step-{}\">{}</a></li>\n", i + 1,
                          escaped(lesson.steps[i].title));
    }
    html += "</ol>\n</nav>\n";
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) html += step_section(chapter, i);
    html += fmt::format("<nav class=\"neighbours\" aria-label=\"{}\">\n", tr("docs.neighbours"));
    if (index > 0) html += neighbour_link(book_.chapters[index - 1], "prev", "docs.previous");
    if (index + 1 < book_.chapters.size())
      html += neighbour_link(book_.chapters[index + 1], "next", "docs.next");
    return framed(chapter.id, escaped(lesson.title), escaped(lesson.promise), html + "</nav>\n");
  }

 private:
  std::string tr(const std::string& key, const std::vector<std::string>& details = {}) const {
    return escaped(lesson::Translator{book_.language}(key, details));
  }

  std::string address(std::string_view page) const {
    return escaped(lesson::html_file_name(page, book_.language));
  }

  std::string language_links(std::string_view page) const {
    std::string html;
    for (const Language& other : lesson::languages) {
      if (other == book_.language) continue;
      html += fmt::format("<a href=\"{0}\" lang=\"{1}\" hreflang=\"{1}\">{2}</a>\n",
                          escaped(lesson::html_file_name(page, other)), other.code,
                          escaped(other.name));
    }
    return html;
  }

  // Every argument but `page` is HTML.
  std::string framed(std::string_view page, const std::string& title, const std::string& summary,
                     const std::string& main) const {
    using fmt::arg;
    return fmt::format(fmt::runtime(page_frame), arg("language", book_.language.code),
                       arg("title", title), arg("summary", summary), arg("skip", tr("docs.skip")),
                       arg("site", tr("docs.site")), arg("index", address("index")),
                       arg("contents", tr("docs.contents")), arg("open_app", tr("docs.open_app")),
                       arg("other_languages", language_links(page)), arg("main", main));
  }

  std::string card(const Chapter& chapter) const {
    return fmt::format(
        "<li><div class=\"thumbnail\">{}</div>\n<h3><a href=\"{}\">{} · "
        "{}</a></h3>\n<p>{}</p></li>\n",
        image_html(thumbnail_of(chapter), ""), address(chapter.id), chapter.number,
        escaped(chapter.lesson.title), escaped(chapter.lesson.promise));
  }

  std::string neighbour_link(const Chapter& chapter, const char* relation, const char* key) const {
    return fmt::format("<a rel=\"{}\" href=\"{}\"><span class=\"kicker\">{} </span>{}</a>\n",
                       relation, address(chapter.id), tr(key), escaped(chapter.lesson.title));
  }

  std::string step_section(const Chapter& chapter, std::size_t index) const {
    const lesson::Step& step = chapter.lesson.steps[index];
    const std::string number = std::to_string(index + 1);
    std::string html = fmt::format(
        "<section id=\"step-{}\">\n<h2><span class=\"kicker\">{} </span>{}</h2>\n", number,
        tr("lesson.step_of", {number, std::to_string(chapter.lesson.steps.size())}),
        escaped(step.title));
    const Exhibit& exhibit = chapter.exhibits[index];
    html += blocks_html(step.body, chapter.hues) + figure_html(exhibit.figure, number) +
            panes_html(exhibit, chapter.hues);
    for (const lesson::Task& task : step.tasks) html += task_html(task, chapter.hues);
    for (const lesson::Task& bug : step.bugs) {
      html += fmt::format("<div class=\"task\">\n<h3>{}: {}</h3>\n{}</div>\n", tr("task.bug"),
                          escaped(bug.title), blocks_html(bug.prompt, chapter.hues));
    }
    return html +
           fmt::format(
               "<p><a class=\"play\" "
               "href=\"../index.html?chapter={}&amp;step={}&amp;lang={}\">{}</a></p>\n</section>\n",
               escaped(chapter.id), number, book_.language.code, tr("docs.open_step", {number}));
  }

  // The box needs no script: lessons.css shows the picture at its full size while it is ticked.
  std::string figure_html(const Figure& figure, const std::string& step_number) const {
    return fmt::format(
        R"(<figure><input type="checkbox" id="enlarge-{0}"><label for="enlarge-{0}">{1}</label>)"
        "<div>{2}</div></figure>\n",
        step_number, tr("docs.enlarge"), image_html(figure, figure.description));
  }

  std::string panes_html(const Exhibit& exhibit, const Hues& hues) const {
    std::string html;
    if (!exhibit.formula.empty()) {
      html += fmt::format("<div class=\"pane\">\n<h3>{}</h3>\n<dl>\n", tr("formula.title"));
      std::string_view last_name;
      for (const auto& [name, text] : exhibit.formula) {
        if (name != last_name) html += "<dt>" + escaped(name) + "</dt>";
        html += "<dd>" + formula_html(text, hues) + "</dd>\n";
        last_name = name;
      }
      html += "</dl>\n</div>\n";
    }
    if (exhibit.listings.empty()) return html;
    html += fmt::format("<div class=\"pane\">\n<h3>{}</h3>\n", tr("docs.code"));
    for (const std::string& listing : exhibit.listings) html += listing_html(listing, hues);
    return html + "</div>\n";
  }

  std::string task_html(const lesson::Task& task, const Hues& hues) const {
    // A Build it's checks, or ideas.
    std::vector<lesson::Block> prompt = task.prompt;
    if (task.kind == lesson::Task::Kind::build || task.kind == lesson::Task::Kind::make) {
      for (const lesson::RichText& item : task.choices)
        prompt.push_back({lesson::Block::Kind::bullet, 0, item});
    }
    return fmt::format("<div class=\"task\">\n<h3>{}</h3>\n{}{}</div>\n",
                       tr("task." + std::string(lesson::name_of(task.kind))),
                       blocks_html(prompt, hues),
                       task.kind == lesson::Task::Kind::predict ? choices_html(task, hues)
                                                                : hints_html(task, hues));
  }

  // Each choice opens by itself, so that a wrong guess does not give the answer away.
  std::string choices_html(const lesson::Task& task, const Hues& hues) const {
    const std::vector<std::string> ids = task.directives.words("choices");
    std::string html;
    for (std::size_t i = 0; i < task.choices.size(); ++i) {
      const bool right = ids[i] == task.directives.text("answer");
      html += disclosure(
          text_html(task.choices[i], hues),
          fmt::format(R"(<strong class="{}">{}</strong> {})", right ? "right" : "wrong",
                      tr(right ? "task.right" : "task.not_quite"), text_html(task.notes[i], hues)));
    }
    return html;
  }

  std::string hints_html(const lesson::Task& task, const Hues& hues) const {
    std::string html;
    for (std::size_t i = 0; i < task.notes.size(); ++i) {
      const bool last = i + 1 == task.notes.size();
      html +=
          disclosure(last ? tr("task.solution") : tr("task.hint_number", {std::to_string(i + 1)}),
                     text_html(task.notes[i], hues));
    }
    return html;
  }

  static std::string disclosure(const std::string& summary, const std::string& body) {
    return fmt::format("<details><summary>{}</summary><p>{}</p></details>\n", summary, body);
  }

  const Book& book_;
};

}  // namespace

std::map<std::string, std::string> pages_of(const Book& book) {
  const PageWriter writer(book);
  std::map<std::string, std::string> pages = {
      {lesson::html_file_name("index", book.language), writer.index_page()}};
  for (std::size_t i = 0; i < book.chapters.size(); ++i) {
    pages[lesson::html_file_name(book.chapters[i].id, book.language)] = writer.chapter_page(i);
  }
  return pages;
}

}  // namespace shmup::site
