#include "common/app/cli/game_commands.h"

#include "common/platform/process/console.h"
#include "common/studio/code/sliders.h"
#include "common/studio/run/game_trace.h"
#include "common/studio/work/game_file.h"
#include "common/text/text.h"
#include "common/workbook/library.h"
#include "common/workbook/program/program_text.h"

namespace shmup::app {

bool names_a_game(const std::string& name) {
  return name.find_first_of("./\\") != std::string::npos && !parse_number(name) &&
         !workbook::names_a_lesson(name);
}

bool names_a_program(const course::Catalog& catalog, const std::string& name) {
  return names_a_game(name) || workbook::chapter_named(catalog, name)->workbook != nullptr;
}

studio::Game last_program_of(const course::Chapter& chapter, lesson::Language language) {
  const std::vector<lesson::Step>& steps = chapter.lesson().steps;
  if (!workbook::runs_a_program(chapter, steps.size() - 1))
    throw BadInput({"error.worksheet_has_no_program", {steps.back().directives.text("scene")}});
  return {chapter.id, chapter.workbook->wording(language).translated(
                          workbook::staged_program(*chapter.workbook, steps.back()))};
}

studio::Game requested_program(const course::Catalog& catalog, const std::string& name,
                               const Request& request) {
  if (names_a_game(name)) return requested_game(name, request);
  if (request.code) throw BadInput({"error.program_options"});
  studio::Game game = last_program_of(*workbook::chapter_named(catalog, name), request.language);
  game.source = studio::with_sliders_at(game.source, sim::parse_assignments(request.assignments));
  return game;
}

studio::Game requested_game(const std::string& file, const Request& request) {
  if (request.step != "1" || !request.bug.empty() || !request.history.empty() || request.code ||
      !request.edits.empty() || !request.chapter.empty() || !request.sheet.empty())
    throw BadInput({"error.game_options"});
  std::vector<Message> warnings;
  studio::Game game = studio::read_game(file, warnings);
  for (const Message& warning : warnings)
    platform::print_error(lesson::Translator{request.language}(warning) + "\n");
  game.source = studio::with_sliders_at(game.source, sim::parse_assignments(request.assignments));
  return game;
}

std::shared_ptr<const studio::Build> built_game(const course::Catalog& catalog,
                                                const studio::Game& game, const std::string& file) {
  studio::Formulas formulas(catalog);
  auto build = std::make_shared<const studio::Build>(game, formulas);
  if (const std::optional<studio::Mistake>& mistake = build->mistake()) refuse_game(file, *mistake);
  return build;
}

void refuse_game(const std::string& file, const studio::Mistake& mistake) {
  throw course::BadCode(
      {mistake.tick ? "error.game_fault" : "error.game_mistake",
       {file, std::to_string(mistake.line), std::to_string(mistake.tick.value_or(0))},
       {mistake.message}});
}

sim::Script requested_holds(const Request& request) {
  sim::Script script;
  for (const std::string& hold : request.holds) script.holds.push_back(sim::parse_hold(hold));
  return script;
}

ExitStatus trace_game(const course::Catalog& catalog, const Request& request, std::string& out) {
  const long long last = requested_tick("--ticks", request);
  const sim::Script script = requested_holds(request);
  const auto build =
      built_game(catalog, requested_program(catalog, request.name, request), request.name);
  if (const auto fault = studio::trace_game(build, script, last, out))
    refuse_game(request.name, *fault);
  return exit_done;
}

}  // namespace shmup::app
