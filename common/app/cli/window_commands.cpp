// The commands that draw: the window itself, and `shot`.
#include "common/app/cli/commands.h"
#include "common/app/cli/game_commands.h"
#include "common/app/cli/sprite_command.h"
#include "common/app/shell/app.h"
#include "common/app/shell/still.h"
#include "common/app/tools/scene_link/scene_link.h"
#include "common/platform/files/files.h"
#include "common/platform/process/console.h"
#include "common/text/text.h"
#include "common/ui/wardrobe.h"
#include "common/workbook/workbook.h"

namespace shmup::app {
namespace {

platform::WindowOptions hidden_window(const std::string& typed_size) {
  std::string size = lower_case(narrow_text(typed_size));
  if (const std::size_t times = size.find("×"); times != std::string::npos) {
    size.replace(times, std::string_view("×").size(), "x");
  }
  const std::size_t cross = size.find('x');
  if (cross == std::string::npos) throw BadInput({"error.bad_size", {typed_size}});
  return {static_cast<int>(number_in_range("--size W", size.substr(0, cross), 360, 7680)),
          static_cast<int>(number_in_range("--size H", size.substr(cross + 1), 340, 4320)), true};
}

// Like the destination, it is checked before any window opens.
std::optional<sprites::Sheet> requested_sheet(const Request& request) {
  if (request.sheet.empty()) {
    if (request.cutting != SheetOptions()) throw BadInput({"sheet.option_alone"});
    return std::nullopt;
  }
  sprites::Sheet read = sprites::read_sheet(request.sheet);
  sprites::Choice choice{.file = request.sheet};
  apply_sheet_options(request.cutting, read, choice);
  return read;
}

// The file of --sheet, with the settings that it had `before` as the enemy, and then the options.
sprites::Choice sheet_choice(const Request& request, const sprites::Sheet& read,
                             const std::optional<sprites::Choice>& before) {
  std::error_code ignored;
  sprites::Choice choice{.file = std::filesystem::absolute(request.sheet, ignored)};
  sprites::choose_first_sprite(read, choice);
  if (before && std::filesystem::equivalent(before->file, choice.file, ignored)) choice = *before;
  apply_sheet_options(request.cutting, read, choice);
  const lesson::Translator tr = {request.language};
  if (!sprites::chosen_grid(read, choice).sure)
    platform::print_error(tr("sprite.doubtful_command") + "\n");
  for (const Message& note : read.notes) platform::print_error(tr(note) + "\n");
  return choice;
}

// With `--set`, a game is opened as a copy, and its file stays as it is.
Destination requested_place(const course::Catalog& catalog, const Request& request) {
  const bool is_game = names_a_game(request.name);
  if (!is_game) {
    Destination where = request.name == "studio" ? Destination{.studio = StudioPlace()}
                                                 : requested_scene(catalog, request);
    const bool is_program =
        where.chapter != nullptr && workbook::runs_a_program(*where.chapter, where.step);
    if (!is_program && !request.holds.empty()) throw BadInput({"error.hold_needs_a_game"});
    return where;
  }
  using Kind = StudioPlace::Kind;
  return {.fill_window = request.fill,
          .paused = request.paused,
          .tick = requested_tick("--tick", request),
          .studio = StudioPlace{request.assignments.empty() ? Kind::file : Kind::unsaved,
                                std::filesystem::absolute(request.name).lexically_normal().string(),
                                requested_game(request.name, request)}};
}

ExitStatus run_window(const course::Catalog& catalog, const Request& request,
                      const Destination& where) {
  std::optional<sprites::Sheet> sheet = requested_sheet(request);
  platform::Window window({.open_later = true});
  progress::Store store(platform::data_folder());
  const progress::Progress as_saved = store.progress();
  if (sheet) {
    sprites::Preferences& preferences = store.progress().preferences;
    const auto before = sprites::remembered_choice(preferences, sprites::Part::enemy);
    sprites::remember_choice(preferences, sprites::Part::enemy,
                             sheet_choice(request, *sheet, before));
    sheet.reset();
  }
  App app(catalog, window, store, request.language);
  try {
    window.open_during([&] {
      app.go_to(where);
      if (request.paused) pause(app);
      app.rehearse();
    });
  } catch (const platform::Unavailable&) {
    // The learner has been nowhere, and there is no window for what the store has to say.
    store.progress() = as_saved;
    for (const Message& notice : store.take_notices())
      platform::print_error(lesson::Translator{request.language}(notice) + "\n");
    throw;
  }
  app.run();
  return exit_done;
}

}  // namespace

// The scene is checked before any window opens, so that a slip is named even with no display.
ExitStatus open_window(const course::Catalog& catalog, const Request& request) {
  platform::leave_own_console();
  return run_window(catalog, request, requested_place(catalog, request));
}

ExitStatus play_replay(const course::Catalog& catalog, const Request& request, std::string& out) {
  if (!request.json) platform::leave_own_console();
  const Destination where = open_replay(catalog, request.name);
  if (!request.json) return run_window(catalog, request, where);
  progress::Progress nothing_saved;
  course::Study study(catalog, *where.chapter, where.step, nothing_saved);
  study.watch(*where.replay);
  study.play().seek(study.play().timeline().last_tick());
  study.play().catch_up();
  out += readings_json(*where.chapter, study.play().world(), study.play().timeline().tick());
  return exit_done;
}

ExitStatus take_shot(const course::Catalog& catalog, const Request& request) {
  Destination where = requested_place(catalog, request);
  const sim::Script keys = requested_holds(request);
  if (names_a_game(request.name)) built_game(catalog, where.studio.value().game, request.name);
  where.tick = 0;  // a still plays its ticks at once
  const long long tick = requested_tick("--tick", request);
  const double scale = number_in_range("--scale", request.scale, 0.75, 6, false);
  const platform::WindowOptions options = hidden_window(request.size);

  const std::optional<sprites::Sheet> sheet = requested_sheet(request);
  platform::Window window(options);
  // A small slide is not a phone.
  constexpr int widest_phone = 440;
  window.pretend({.in_use = std::min(options.width, options.height) / scale <= widest_phone});
  progress::Store no_progress;
  App app(catalog, window, no_progress, request.language);
  if (sheet) {
    app.ui().paint.wardrobe().wear(
        sprites::Part::enemy,
        std::make_shared<sprites::Art>(make_art(*sheet, sheet_choice(request, *sheet, {}))));
  }
  app.set_scale(scale);
  draw_still(app, where, tick, keys);
  const std::error_code error =
      platform::write_atomically(request.out, platform::encode_png(window.capture()));
  if (error) throw BadInput({"error.cannot_write", {request.out, error.message()}});
  if (GameScreen* game = where.studio ? app.studio_screen()->game_screen() : nullptr) {
    if (const auto fault = game->play().fault()) refuse_game(request.name, *fault);
  }
  if (request.code)
    requested_code(*where.chapter, request)
        .value()
        .refuse_fault(app.chapter_screen()->study().play().world());
  return exit_done;
}

}  // namespace shmup::app
