#include "tools/docs/pages.h"

#include <fmt/core.h>

#include <array>
#include <map>
#include <set>

#include "common/text/text.h"

namespace shmup::docs {
namespace {

using course::Chapter;
using lesson::Language;

constexpr std::string_view opening = "<!-- generated -->";
constexpr std::string_view closing = "<!-- /generated -->";

std::string generated(const std::string& text) {
  return fmt::format("{}\n\n{}\n{}\n\n", opening, text, closing);
}

std::string step_block(const Chapter& chapter, std::size_t index, Language language,
                       const Caption& caption) {
  const lesson::Step& step = chapter.lesson(language).steps[index];
  const auto in_language = static_cast<std::size_t>(language);
  std::string text = fmt::format("![{}](../{})\n", caption.description[in_language],
                                 figure_path(chapter, index, language));
  if (!caption.formula[in_language].empty()) text += "\n" + caption.formula[in_language];
  for (const std::string& name : step.directives.words("code")) {
    const lesson::Region region = chapter.region(name);
    text += "\n```cpp\n" + region.text_from(region.first) + "```\n";
  }
  return generated(text);
}

// What the HTML lessons need to know of a chapter: its part, and the words that have each colour.
std::string facts_comment(const Chapter& chapter, Language language) {
  constexpr std::array<const char*, 3> parts = {"basics", "techniques", "game"};
  constexpr std::array<const char*, 8> hues = {"orange", "cyan",   "violet", "green",
                                               "pink",   "yellow", "blue",   "white"};
  const lesson::Translator tr = chapter.translator(language);
  std::map<course::Hue, std::set<std::string>> words;
  for (const course::Quantity& quantity : chapter.quantities) {
    std::vector<std::string> names = quantity.aliases;
    names.push_back(quantity.name);
    words[quantity.hue].insert(quantity.symbol);
    for (const std::string& name : names)
      words[quantity.hue].insert({name, tr.has(name) ? tr(name) : name});
  }
  std::string text = fmt::format("<!--\npart: {}\n", parts[static_cast<std::size_t>(chapter.part)]);
  for (const auto& [hue, set] : words) {
    text += fmt::format("{}: {}\n", hues[static_cast<std::size_t>(hue)],
                        join({set.begin(), set.end()}, " | "));
  }
  return text + "-->\n\n";
}

std::string links_text(const course::Catalog& catalog, const Chapter& chapter, Language language) {
  const lesson::Translator tr = chapter.translator(language);
  const Language other = language == Language::en ? Language::ja : Language::en;
  std::vector<std::string> links = {
      fmt::format("[{}](../../tutorial.md)", tr("docs.contents")),
      fmt::format("[{}](../{}/{}.md)", tr("bar.other_language"), lesson::code_of(other),
                  chapter.folder),
      fmt::format("[{}](../../chapters/{}/logic.cpp)", tr("docs.source"), chapter.folder)};
  for (const auto& next : catalog) {
    if (next->number != chapter.number + 1) continue;
    links.push_back(fmt::format(
        "[{}]({}.md)", tr("lesson.next_titled", {next->lesson(language).title}), next->folder));
  }
  return tr("docs.play", {"`./run open " + chapter.id + "`"}) + "\n\n" + join(links, " · ") + "\n";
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

std::string figure_path(const Chapter& chapter, std::size_t step, Language language) {
  return fmt::format("figures/{}/{}-{}.png", lesson::code_of(language), chapter.id,
                     chapter.lesson().steps[step].id);
}

std::string complete_lesson(const course::Catalog& catalog, const Chapter& chapter,
                            Language language, const std::vector<Caption>& captions,
                            std::string_view markdown) {
  const std::string links = links_text(catalog, chapter, language);
  std::string text;
  std::size_t steps_begun = 0;
  bool block_owed = false;
  bool skipping = false;
  for (const std::string_view line : split_lines(markdown)) {
    skipping = skipping || line == opening;
    if (skipping) {
      skipping = line != closing;
      continue;
    }
    if (line.empty() && text.ends_with("\n\n")) continue;
    if (line.starts_with("## ")) {
      if (steps_begun++ == 0) text += generated(facts_comment(chapter, language) + links);
      block_owed = true;
    }
    if (line.starts_with("### ") && block_owed) {
      text += step_block(chapter, steps_begun - 1, language, captions.at(steps_begun - 1));
      block_owed = false;
    }
    text.append(line).append("\n");
  }
  return std::string(trim(std::string(trim(text)) + "\n\n" + generated(links))) + "\n";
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

}  // namespace shmup::docs
