#include "tools/docs/pages.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "common/embedded/files.h"
#include "common/lesson/constructs.h"
#include "common/studio/code/calls.h"
#include "common/studio/code/headers.h"
#include "common/text/text.h"
#include "tools/docs/captions.h"
#include "tools/docs/program_steps.h"

namespace shmup::docs {
namespace {

using course::Chapter;
using lesson::Language;

constexpr std::string_view opening = "<!-- generated -->";
constexpr std::string_view closing = "<!-- /generated -->";

std::string generated(const std::string& text) {
  return fmt::format("{}\n\n{}\n{}\n\n", opening, text, closing);
}

// From a chapter's page, a path that starts at the repository's root.
std::string link_from(const Chapter& chapter, Language language, const std::string& path) {
  const std::filesystem::path folder =
      std::filesystem::path(chapter.lesson_path(language)).parent_path();
  return std::filesystem::path(path).lexically_relative(folder).generic_string();
}

std::string step_block(const course::Catalog& catalog, const Chapter& chapter, std::size_t index,
                       Language language) {
  const lesson::Step& step = chapter.lesson(language).steps[index];
  std::string text =
      fmt::format("![{}]({})\n", step.alt.empty() ? step.title : step.alt,
                  link_from(chapter, language, "docs/" + figure_path(chapter, index, language)));
  const std::string formula = formula_caption(catalog, chapter, index, language);
  if (!formula.empty()) text += "\n" + formula;
  if (chapter.workbook != nullptr) {
    for (const std::string& listing : marked_definitions(catalog, chapter, index, language))
      text += "\n```cpp\n" + listing + "```\n";
    return generated(text + fmt::format("\n[{0}]({0})\n", step.directives.text("program")));
  }
  for (const std::string& name : step.directives.words("code")) {
    const lesson::Region region = chapter.region(name, language);
    text += "\n```cpp\n" + region.text_from(region.first) + "```\n";
  }
  std::string notes;
  for (const std::string& id : step.directives.words("cpp"))
    notes += fmt::format("- `{}` – {}\n", lesson::find_construct(id)->example,
                         chapter.translator(language)("cpp." + id));
  return generated(notes.empty() ? text : text + "\n" + notes);
}

// What the HTML lessons need to know of a chapter: its part, its place in the course, and the
// words that have each colour.
std::string facts_comment(const course::Catalog& catalog, const Chapter& chapter,
                          Language language) {
  const lesson::Translator tr = chapter.translator(language);
  std::map<course::Hue, std::set<std::string>> words;
  const workbook::Wording* const wording =
      chapter.workbook != nullptr ? &chapter.workbook->wording(language) : nullptr;
  for (const course::Quantity& quantity :
       wording != nullptr ? wording->quantities() : chapter.quantities) {
    std::vector<std::string> names = quantity.aliases;
    names.push_back(quantity.name);
    words[quantity.hue].insert(wording != nullptr ? wording->symbol(quantity.name)
                                                  : chapter.symbol(quantity.name, language));
    for (const std::string& name : names)
      words[quantity.hue].insert({name, tr.has(name) ? tr(name) : name});
  }
  const auto place = std::find_if(catalog.begin(), catalog.end(),
                                  [&](const auto& listed) { return listed.get() == &chapter; });
  std::string text = fmt::format("<!--\npart: {}\nplace: {}\n", course::name_of(chapter.part),
                                 place - catalog.begin() + 1);
  for (const auto& [hue, set] : words) {
    text += fmt::format("{}: {}\n", course::hue_names[static_cast<std::size_t>(hue)],
                        join({set.begin(), set.end()}, " | "));
  }
  return text + "-->\n\n";
}

// From the repository's root. It is the English lesson where the language has none.
std::string page_in(const Chapter& chapter, Language language) {
  return chapter.lesson_path(has_page(chapter, language) ? language : Language::en);
}

std::string links_text(const course::Catalog& catalog, const Chapter& chapter, Language language) {
  const lesson::Translator tr = chapter.translator(language);
  std::vector<std::string> links;
  const auto link = [&](std::string_view words, const std::string& path) {
    links.push_back(fmt::format("[{}]({})", words, link_from(chapter, language, path)));
  };
  link(tr("docs.contents"), "tutorial.md");
  for (const Language& other : lesson::languages) {
    if (other != language && has_page(chapter, other)) link(other.name, chapter.lesson_path(other));
  }
  if (chapter.workbook == nullptr)
    link(tr("docs.source"), "chapters/" + chapter.folder + "/logic.cpp");
  if (const Chapter* next = course::chapter_after(catalog, chapter))
    link(tr("lesson.next_titled", {next->lesson(language).title}), page_in(*next, language));
  return tr("docs.play", {"`./run open " + chapter.id + "`"}) + "\n\n" + join(links, " · ") + "\n";
}

std::string chapter_tables(const course::Catalog& catalog, Language language) {
  const lesson::Translator tr{language};
  std::string text;
  std::optional<course::Part> part;
  for (const auto& chapter : catalog) {
    if (std::exchange(part, chapter->part) != chapter->part) {
      text += fmt::format("\n### {}\n\n| | {} | {} |\n|---|---|---|\n",
                          tr("part." + course::name_of(chapter->part)), tr("docs.chapter_column"),
                          tr("docs.promise_column"));
    }
    const lesson::Lesson& lesson = chapter->lesson(language);
    text += fmt::format("| {} | [{}]({}) | {} |\n", chapter->number, lesson.title,
                        page_in(*chapter, language), lesson.promise);
  }
  return text + "\n";
}

// The translated step whose `step:` directive is on this line.
std::optional<std::size_t> step_named_in(std::string_view line, const lesson::Lesson& lesson) {
  const std::optional<std::string> id = lesson::step_id_in(line);
  for (std::size_t i = 0; id && i < lesson.steps.size(); ++i) {
    if (lesson.steps[i].id == id && !lesson.steps[i].untranslated) return i;
  }
  return std::nullopt;
}

std::string quoted_list(const std::vector<std::string>& names) {
  return "`" + join(names, "`, `") + "`";
}

std::string formula_row(const course::Formula& taught) {
  const cpp::Signature& signature = taught.function->signature;
  std::vector<std::string> arguments;
  std::vector<std::string> ranges;
  for (const cpp::Argument& argument : signature.arguments) {
    arguments.push_back(fmt::format("{} {}", cpp::type_name(argument.type), argument.name));
    if (!taught.challenge) continue;
    const formula::Range range = taught.challenge->exercise.ranges[ranges.size()];
    ranges.push_back(fmt::format("`{}` {} to {}", argument.name, pretty_number(range.low, 4),
                                 pretty_number(range.high, 4)));
  }
  return fmt::format("| `{} {}({})` | {} |\n", cpp::type_name(signature.result), taught.id,
                     join(arguments, ", "), join(ranges, "; "));
}

std::string chapter_reference(const Chapter& chapter) {
  std::string text = fmt::format(
      "\n## {} `{}`\n\n| Parameter | Range | Step | Default | Unit | Control "
      "|\n|---|---|---|---|---|---|\n",
      chapter.number, chapter.id);
  constexpr std::array<const char*, 4> controls = {"slider", "switch", "choice", "scene"};
  for (const sim::Parameter& parameter : chapter.parameters) {
    text += fmt::format("| `{}` | {} to {} | {} | {} | {} | {} |\n", parameter.key,
                        pretty_number(parameter.min, 4), pretty_number(parameter.max, 4),
                        exact_number(parameter.step), pretty_number(parameter.initial, 4),
                        parameter.unit, controls[static_cast<std::size_t>(parameter.control)]);
  }
  text += "\n| Formula | Ranges that `check` uses |\n|---|---|\n";
  for (const course::Formula& taught : chapter.formulas) text += formula_row(taught);
  std::vector<std::string> columns = {"tick"};
  for (const course::Reading& reading : chapter.readings) columns.push_back(reading.name);
  std::vector<std::string> bugs;
  bugs.reserve(chapter.bugs.size());
  for (const course::Bug& bug : chapter.bugs) bugs.push_back(bug.id);
  return text + "\nColumns of `trace`: " + quoted_list(columns) +
         ".\n\nBugs: " + quoted_list(bugs) + ".\n";
}

}  // namespace

bool has_page(const Chapter& chapter, Language language) {
  return embedded::find(chapter.lesson_path(language)).has_value();
}

std::string figure_path(const Chapter& chapter, std::size_t step, Language language) {
  return fmt::format("figures/{}/{}/{}.png", language.code, chapter.id,
                     chapter.lesson().steps[step].id);
}

std::string complete_lesson(const course::Catalog& catalog, const Chapter& chapter,
                            Language language, std::string_view markdown) {
  const std::string links = links_text(catalog, chapter, language);
  std::string text;
  bool steps_begun = false;
  std::optional<std::size_t> block_owed;
  bool skipping = false;
  for (const std::string_view line : split_lines(markdown)) {
    skipping = skipping || line == opening;
    if (skipping) {
      skipping = line != closing;
      continue;
    }
    if (line.empty() && text.ends_with("\n\n")) continue;
    if (line.starts_with("## ") && !std::exchange(steps_begun, true))
      text += generated(facts_comment(catalog, chapter, language) + links);
    if (const auto step = step_named_in(line, chapter.lesson(language))) block_owed = step;
    if (line.starts_with("### ") && block_owed) {
      text += step_block(catalog, chapter, *block_owed, language);
      block_owed.reset();
    }
    text.append(line).append("\n");
  }
  return std::string(trim(std::string(trim(text)) + "\n\n" + generated(links))) + "\n";
}

std::string complete_tutorial(const course::Catalog& catalog, std::string markdown) {
  for (const Language& language : lesson::languages) {
    const std::string marker = fmt::format("<!-- generated: chapters in {} -->\n", language.code);
    const std::size_t found = markdown.find(marker);
    if (found == std::string::npos) continue;
    const std::size_t start = found + marker.size();
    markdown.replace(start, markdown.find(closing, start) - start,
                     chapter_tables(catalog, language));
  }
  return markdown;
}

std::string reference_page(const course::Catalog& catalog) {
  std::string text =
      "# Parameters, formulas and columns\n\n"
      "Every name that the [commands](commands.md) take. `./run figures` writes this page from "
      "the\n"
      "chapters' own declarations. A formula with no ranges can be given to `eval`, but not to "
      "`check`.\n";
  for (const auto& chapter : catalog) text += chapter_reference(*chapter);
  return text;
}

std::string calls_page(const course::Catalog& catalog) {
  std::string text =
      "# What a game can call\n\n"
      "`./run figures` writes this page from [shmup.h](../templates/studio/shmup.h), which the\n"
      "[Studio](studio.md)'s **What can I call?** reads too. The header also brings `<cmath>`, "
      "`<vector>`,\n"
      "`<array>`, `<string>` and `<algorithm>`, and has `pi`, `world_width` and `world_height`.\n";
  const auto add_table = [&](const studio::CallGroup& group) {
    text += fmt::format("\n## {}\n\n| Call | What it is | Example |\n|---|---|---|\n", group.title);
    for (const studio::CallHelp& call : group.calls)
      text += fmt::format("| `{}` | {} | `{}` |\n", call.declaration, call.help, call.example);
  };
  for (const studio::CallGroup& group : studio::calls_of_header(Language::en)) add_table(group);
  std::vector<std::string> colours;
  for (const studio::NamedColour& colour : studio::colours_of_header())
    colours.push_back(colour.name);
  std::vector<std::string> sprites;
  for (const studio::NamedSprite& sprite : studio::sprites_with({}))
    sprites.push_back(fmt::format("`{}` ({})", sprite.name, sprite.cells));
  text +=
      fmt::format("\n## Colours and sprites\n\n{}.\n\nAfter `sprites::`, with their cells: {}.\n",
                  quoted_list(colours), join(sprites, ", "));
  for (const studio::CallGroup& group : studio::calls_of_course(catalog, Language::en))
    add_table(group);
  return text;
}

}  // namespace shmup::docs
