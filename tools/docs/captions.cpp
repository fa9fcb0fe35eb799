#include "tools/docs/captions.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/course/play.h"
#include "common/formula/typeset/working.h"
#include "common/text/text.h"

namespace shmup::docs {
namespace {

// Showing the formula would give the answer away.
bool asks_for_formula(const lesson::Step& step) {
  return std::any_of(step.tasks.begin(), step.tasks.end(), [](const lesson::Task& task) {
    return task.kind == lesson::Task::Kind::write;
  });
}

formula::Working working_in_figure(const course::Chapter& chapter, std::size_t step,
                                   const course::Formula& taught, lesson::Language language) {
  course::Play play(chapter, step);
  play.run_to(figure_tick(play.directives()));
  return formula::show_working(
      *taught.function, chapter.arguments(taught.function->signature, play.world()),
      [&](std::string_view name) { return chapter.symbol(name, language); });
}

std::string working_as_list(const course::Chapter& chapter, const std::string& id,
                            const formula::Working& working, const lesson::Translator& tr) {
  const auto text_of = [&](const formula::Box& box) {
    return formula::to_text(box, [&](std::string_view key) { return tr(key); });
  };
  const auto row = [&](formula::Box formula::Column::*part) {
    formula::Box whole;
    for (const formula::Column& column : working.columns) whole.children.push_back(column.*part);
    return text_of(whole);
  };
  std::string list;
  const auto add = [&](const char* key, const std::string& text) {
    list += fmt::format("- {}: `{}`\n", tr(key), trim(text));
  };
  add("formula.symbols", row(&formula::Column::symbols));
  for (const formula::Definition& line : working.definitions) {
    const std::string symbols = text_of(line.symbols);
    const std::string value = text_of(line.value);
    add("formula.where",
        text_of(line.name) + " = " + symbols + (symbols == value ? "" : " = " + value));
  }
  add("formula.numbers", row(&formula::Column::numbers));
  std::string answer = text_of(working.answer);
  if (working.outcome.value.type == cpp::Type::boolean) {
    const std::string word = working.outcome.value.whole != 0 ? "true" : "false";
    answer = row(&formula::Column::result) + " → " +
             tr(tr.has(id + "." + word) ? id + "." + word : "formula." + word);
  } else if (const course::Quantity* named = chapter.quantity(id)) {
    answer = chapter.symbol(named->name, tr.language) + " = " + answer;
  }
  add("formula.result", answer);
  return list;
}

}  // namespace

std::string formula_caption(const course::Chapter& chapter, std::size_t step,
                            lesson::Language language) {
  const lesson::Step& staged = chapter.lesson().steps[step];
  const course::Formula* taught = chapter.formula(staged.directives.text("formula"));
  if (taught == nullptr || asks_for_formula(staged)) return "";
  return working_as_list(chapter, taught->id, working_in_figure(chapter, step, *taught, language),
                         chapter.translator(language));
}

long long figure_tick(const lesson::Directives& directives) {
  const double usual = directives.text("paused").empty() ? 200 : 0;
  return static_cast<long long>(parse_number(directives.text("figure")).value_or(usual));
}

}  // namespace shmup::docs
