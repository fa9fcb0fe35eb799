#include "tools/docs/captions.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/course/play.h"
#include "common/formula/typeset/working.h"
#include "common/studio/run/game_play.h"
#include "common/text/text.h"
#include "common/ui/rich_text.h"
#include "common/workbook/program/program_text.h"
#include "tools/docs/program_steps.h"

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

std::string working_as_list(const std::string& id, const std::string& result_symbol,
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
  } else if (!result_symbol.empty()) {
    answer = result_symbol + " = " + answer;
  }
  add("formula.result", answer);
  return list;
}

std::string caption_of_program(const course::Catalog& catalog, const workbook::Workbook& files,
                               std::size_t step, lesson::Language language) {
  const lesson::Directives& staging = files.chapter().lesson().steps[step].directives;
  const std::string id = staging.text("formula");
  studio::Formulas formulas(catalog);
  const studio::Game game = pictured_program(files, step, language);
  studio::GamePlay play(game, formulas, id);
  play.perform(sim::parse_script(staging.text("demo")), figure_tick(staging));
  play.catch_up();
  if (!play.picture().heard) return "";
  const workbook::Wording& wording = files.wording(language);
  const course::Quantity* const named =
      ui::quantity_named(wording.quantities(), {id, lesson::Span::Style::code});
  return working_as_list(
      id, named != nullptr ? wording.symbol(named->name) : "",
      formula::show_working(workbook::formula_in(game.source, id, catalog),
                            play.picture().heard.value(),
                            [&](std::string_view name) { return wording.symbol(name); }),
      {language});
}

}  // namespace

std::string formula_caption(const course::Catalog& catalog, const course::Chapter& chapter,
                            std::size_t step, lesson::Language language) {
  const lesson::Step& staged = chapter.lesson().steps[step];
  const std::string id = staged.directives.text("formula");
  if (id.empty() || asks_for_formula(staged)) return "";
  if (chapter.workbook != nullptr)
    return caption_of_program(catalog, *chapter.workbook, step, language);
  const course::Quantity* const named = chapter.quantity(id);
  return working_as_list(id, named != nullptr ? chapter.symbol(named->name, language) : "",
                         working_in_figure(chapter, step, *chapter.formula(id), language),
                         chapter.translator(language));
}

long long figure_tick(const lesson::Directives& directives) {
  const double usual = directives.text("paused").empty() ? 200 : 0;
  return static_cast<long long>(parse_number(directives.text("figure")).value_or(usual));
}

}  // namespace shmup::docs
