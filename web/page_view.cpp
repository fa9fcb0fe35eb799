#include "web/page_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "common/app/tools/scene_link/scene_link.h"
#include "common/app/tools/scene_link/scene_moment.h"
#include "common/lesson/page_names.h"
#include "common/platform/web/page.h"
#include "common/text/text.h"
#include "web/visit_note.h"

namespace shmup::web {
namespace {

const course::Play* play_of(app::App& app) {
  return app.chapter_screen() != nullptr ? &app.chapter_screen()->study().play() : nullptr;
}

app::GameScreen* game_screen_of(app::App& app) {
  return app.studio_screen() != nullptr ? app.studio_screen()->game_screen() : nullptr;
}

std::string json_text(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    const bool special = byte == '"' || byte == '\\' || (byte >= 0 && byte < ' ');
    escaped += special ? fmt::format("\\u{:04x}", static_cast<int>(byte)) : std::string(1, byte);
  }
  return '"' + escaped + '"';
}

std::string json_field(std::string_view name, double value) {
  return json_text(name) + ":" + (std::isfinite(value) ? exact_number(value) : "null");
}

std::string game_fields(app::GameScreen& screen) {
  const studio::GamePlay& play = screen.play();
  std::vector<std::string> watches;
  for (const studio::Watch& watch : play.game_world().watches())
    watches.push_back(json_field(watch.name, watch.value));
  std::vector<std::string> pictures;
  for (const auto& [name, art] : screen.game().art) pictures.push_back(json_text(name));
  return fmt::format(
      R"(,"game":{},"source":{},"pictures":[{}],"filled":{},"paused":{},"tick":{},"watches":{{{}}})",
      json_text(screen.game().name), json_text(screen.game().source), join(pictures, ","),
      screen.filled(), play.paused(), play.timeline().tick(), join(watches, ","));
}

// The top left of a control, in pixels; empty when it is not on the screen.
std::string corner_of(const ui::Ui& ui, const std::string& id) {
  const auto control = ui.controls.find(id);
  if (control == ui.controls.end()) return "";
  const Vec2 corner = control->second.top_left() * ui.paint.scale();
  return fmt::format("{} {}", corner.x, corner.y);
}

std::string latest_message(const ui::Ui& ui) {
  const std::vector<Message> waiting = ui.notices.waiting();
  return waiting.empty() ? "" : ui.tr(waiting.front());
}

}  // namespace

void PageView::update(lesson::Language usual) {
  update_address(usual);
  update_words();
  update_overlays();
}

// The address is always a link to the scene, so a reload or a bookmark comes back to it.
void PageView::update_address(lesson::Language usual) {
  if (app_.ui().mouse_down()) return;
  const lesson::Language language = app_.ui().tr.language;
  const std::string language_field = language != usual ? "lang=" + std::string(language.code) : "";
  if (const app::StudioScreen* studio = app_.studio_screen()) {
    const course::StepWork* const work = app_.step();
    if (work == nullptr) return update_studio_address(*studio, language_field);
    const std::string link = app::scene_link(
        {.chapter = &work->chapter(), .step = work->step_index(), .fill_window = studio->filled()},
        "", language);
    if (has_changed(link))
      set_address({.chapter = work->chapter().name_in_progress()}, {link, "own"});
    return;
  }
  const course::Play* play = play_of(app_);
  const course::Chapter* chapter = play != nullptr ? &play->chapter() : nullptr;
  std::string query = launcher_query(language_field);
  const bool filled = play != nullptr && app_.chapter_screen()->filled();
  if (play != nullptr) {
    const app::Destination scene{.chapter = chapter,
                                 .step = play->step_index(),
                                 .changes = play->changed_values(),
                                 .fill_window = filled,
                                 .paused = play->paused(),
                                 .tick = play->paused() ? play->timeline().tick() : 0,
                                 .bug = play->bug()};
    query =
        fmt::format("{} {} {} {} {}", app::scene_link(scene, "", language), play->staged(),
                    play->code().is_borrowed, play->timeline().ghost() != nullptr, hands_in(play));
  }
  if (!has_changed(query)) return;
  // The exact link takes a new world to work out, which is too much for every frame.
  if (play != nullptr) {
    app::Destination scene = app::scene_to_return_to(*play);
    scene.fill_window = filled;
    query = app::scene_link(scene, "", language);
  }
  set_address({.chapter = chapter != nullptr ? chapter->name_in_progress() : ""},
              {query, visit_note(play)});
}

void PageView::update_studio_address(const app::StudioScreen& studio, const std::string& language) {
  const app::StudioPlace place = studio.place();
  // Packing a game is too much for every frame.
  if (!has_changed(fmt::format("{} {} {} {} {} {}", static_cast<int>(place.kind), place.name,
                               place.game.name, std::hash<std::string>()(place.game.source),
                               studio.filled(), language)))
    return;
  set_address({.studio = place.kind, .game = place.name.empty() ? place.game.name : place.name},
              studio_entry(place, studio.filled(), language));
}

bool PageView::has_changed(const std::string& rough_query) {
  return std::exchange(rough_query_, rough_query) != rough_query || !place_;
}

// Its first edit has made it the learner's own, or it has been renamed.
bool PageView::is_the_same_game(const Place& before, const Place& now) {
  using Kind = app::StudioPlace::Kind;
  if (now.studio != Kind::own || !before.studio || before.studio == Kind::list) return false;
  if (before.studio != Kind::own) return true;
  const std::vector<std::string> names = app_.shelf().names();
  return std::find(names.begin(), names.end(), before.game) == names.end();
}

void PageView::set_address(const Place& place, const HistoryEntry& entry) {
  const bool has_moved = place_ && place_ != place && !is_the_same_game(*place_, place);
  platform::page::call(has_moved ? "pushQuery" : "replaceQuery", entry.query, entry.note);
  place_ = place;
}

void PageView::update_words() {
  const lesson::Language language = app_.ui().tr.language;
  std::string title = "Shmup Lab";
  std::string lesson_page = lesson::html_file_name("index", language);
  if (const course::StepWork* work = app_.step()) {
    const course::Chapter& chapter = work->chapter();
    title = chapter.lesson(language).title + " · " + title;
    if (chapter.part != course::Part::opened)
      lesson_page = fmt::format("{}#step-{}", lesson::html_file_name(chapter.id, language),
                                work->step_index() + 1);
  } else if (const app::GameScreen* screen = game_screen_of(app_)) {
    title = screen->game().name + (screen->filled() ? "" : " · " + title);
  }
  platform::page::call("setLanguage", std::string(language.code));
  platform::page::call("setTitle", title);
  platform::page::call("linkToLessons", lesson_page);
  platform::page::call("announce", latest_message(app_.ui()));
}

void PageView::update_overlays() {
  const ui::Ui& ui = app_.ui();
  platform::page::call("followField", corner_of(ui, ui.typing_in()));
}

std::string PageView::description() {
  const ui::Ui& ui = app_.ui();
  std::vector<std::string> controls;
  for (const auto& [id, box] : ui.controls) {
    const double scale = ui.paint.scale();
    controls.push_back(fmt::format("{}:[{},{},{},{}]", json_text(id), box.x * scale, box.y * scale,
                                   box.w * scale, box.h * scale));
  }
  std::string text =
      fmt::format(R"({{"controls":{{{}}},"notice":{},"typingIn":{})", join(controls, ","),
                  json_text(latest_message(ui)), json_text(ui.typing_in()));
  if (ui.caret) {
    const Vec2 caret = ui.caret->centre() * ui.paint.scale();
    text += fmt::format(R"(,"caret":[{},{}])", caret.x, caret.y);
  }
  if (const course::StepWork* work = app_.step()) {
    text +=
        fmt::format(R"(,"chapter":{},"step":{},"finished":{})",
                    json_text(work->chapter().name_in_progress()), work->step_index() + 1,
                    course::step_finished(work->progress(), work->chapter(), work->step_index()));
  }
  if (app::GameScreen* screen = game_screen_of(app_)) return text + game_fields(*screen) + "}";
  if (app_.studio_screen() != nullptr) {
    std::vector<std::string> names = app_.shelf().names();
    for (std::string& name : names) name = json_text(name);
    return text + fmt::format(R"(,"games":[{}]}})", join(names, ","));
  }
  const course::Play* play = play_of(app_);
  if (play == nullptr) return text + "}";

  const course::Chapter& chapter = play->chapter();
  std::vector<std::string> values;
  const auto add_value = [&](const std::string& name) {
    values.push_back(json_field(name, chapter.measure(play->world(), name).value_or(0)));
  };
  for (const sim::Parameter& parameter : chapter.parameters) add_value(parameter.key);
  for (const course::Reading& reading : chapter.readings) add_value(reading.name);
  const course::Study& study = app_.chapter_screen()->study();
  text += fmt::format(R"(,"paused":{},"bug":{})", play->paused(),
                      json_text(play->bug() != nullptr ? play->bug()->id : ""));
  return text +
         fmt::format(R"(,"tick":{},"typed":{},"values":{{{}}}}})", play->timeline().tick(),
                     json_text(study.writable() || study.writing_loop() ? study.typed() : ""),
                     join(values, ","));
}

}  // namespace shmup::web
