#include "common/app/cli/game_commands.h"

#include "common/platform/process/console.h"
#include "common/studio/code/sliders.h"
#include "common/studio/run/game_trace.h"
#include "common/studio/work/game_file.h"
#include "common/text/text.h"

namespace shmup::app {

bool names_a_game(const std::string& name) {
  return name.find_first_of("./\\") != std::string::npos && !parse_number(name);
}

studio::Game requested_game(const std::string& file, const Request& request) {
  if (request.step != "1" || !request.bug.empty() || !request.history.empty() || request.code ||
      !request.edits.empty() || !request.chapter.empty() || !request.sheet.empty())
    throw BadInput({"error.game_options"});
  std::vector<Message> warnings;
  studio::Game game = studio::read_game(file, warnings);
  for (const Message& warning : warnings)
    platform::print_error(lesson::Translator{request.language}(warning) + "\n");
  game.source = studio::with_sliders_at(game.source, parse_assignments(request.assignments));
  return game;
}

std::shared_ptr<const studio::Build> built_game(const course::Catalog& catalog,
                                                const studio::Game& game, const std::string& file) {
  const progress::Progress nothing_saved;
  studio::Formulas formulas(catalog, nothing_saved);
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
  const auto last = static_cast<long long>(number_in_range("--ticks", request.tick, 0, most_ticks));
  const sim::Script script = requested_holds(request);
  const auto build = built_game(catalog, requested_game(request.name, request), request.name);
  if (const auto fault = studio::trace_game(build, script, last, out))
    refuse_game(request.name, *fault);
  return exit_done;
}

}  // namespace shmup::app
