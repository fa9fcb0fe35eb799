// `share`.
#include "common/app/cli/game_commands.h"
#include "common/app/share/game_page.h"
#include "common/app/studio/clip.h"
#include "common/platform/files/files.h"
#include "common/text/text.h"

namespace shmup::app {
namespace {

std::string clip_of(const std::shared_ptr<const studio::Build>& build, const Request& request) {
  constexpr double longest = 30 * ticks_per_second;
  const auto ticks =
      static_cast<long long>(number_in_range("--ticks", request.clip_ticks, 1, longest));
  const sim::Script script = requested_holds(request);
  std::vector<Input> inputs;
  for (long long tick = 0; tick < ticks; ++tick) inputs.push_back(script.input_at(tick));
  const platform::Window window(
      {static_cast<int>(world_width), static_cast<int>(world_height), true});
  ui::Ui ui;
  Clip clip(studio::GameWorld(build), inputs, 0);
  clip.film(ui, nullptr);
  if (const std::optional<studio::Mistake>& fault = clip.fault()) refuse_game(request.name, *fault);
  return clip.take_gif();
}

}  // namespace

ExitStatus share_game(const course::Catalog& catalog, const Request& request, std::string& out) {
  const std::string ending = lower_case(std::filesystem::path(request.out).extension().string());
  if (ending != ".gif" && ending != ".html") throw BadInput({"error.share_ending", {request.out}});
  const studio::Game game = requested_game(request.name, request);
  const auto build = built_game(catalog, game, request.name);
  const std::string bytes = ending == ".gif" ? clip_of(build, request) : game_page(game);
  if (const std::error_code error = platform::write_atomically(request.out, bytes))
    throw BadInput({"error.cannot_write", {request.out, error.message()}});
  out += lesson::Translator{request.language}("save.done", {request.out}) + "\n";
  return exit_done;
}

}  // namespace shmup::app
