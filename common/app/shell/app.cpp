#include "common/app/shell/app.h"

#include <algorithm>
#include <array>

#include "common/app/shell/help.h"
#include "common/exercise/sources.h"
#include "common/platform/files/files.h"
#include "common/text/text.h"
#include "common/ui/widgets.h"
#include "common/workbook/library.h"

namespace shmup::app {
namespace {

using lesson::Language;
using platform::Key;

constexpr std::array<double, 8> text_sizes = {0.75, 0.875, 1, 1.125, 1.25, 1.5, 1.75, 2};
constexpr Vec2 presenter_layout = {960, 540};
// Hover, scrolling and pane heights each take a frame to follow an event.
constexpr int frames_to_settle = 4;
// Progress must reach the disk within a second, even when nothing else happens.
constexpr double longest_sleep = 0.25;

}  // namespace

Language usual_language(const std::string& saved_code) {
  return lesson::language_from(saved_code)
      .value_or(lesson::first_known_language(platform::system_languages()));
}

App::App(const course::Catalog& catalog, platform::Window& window, progress::Store& store,
         Language language)
    : catalog_(catalog),
      course_(workbook::whole_course(catalog)),
      window_(window),
      store_(store),
      language_(language),
      shelf_(store.folder()),
      formulas_(catalog, store.progress(), exercise::reader_of_files(catalog, store.progress())),
      launcher_(course_, store.progress(), formulas_) {
  ui_.tr = {language};
}

void App::go_to(const Destination& where) {
  ui_.notices.try_again(ui::Topic::place);
  frames_owed_ = frames_to_settle;
  ui_.set_typing_in("");
  ui_.hush_tooltips();
  tools_.close_menu();
  if (where.short_route) course::follow_short_route(store_.progress(), *where.short_route);
  const course::Play* left = parked_ ? &parked_->study().play() : nullptr;
  const bool to_parked = where.resume ? left != nullptr && &left->chapter() == where.chapter &&
                                            left->step_index() == where.step
                                      : where.chapter == nullptr && came_from_game_;
  if (where.studio) {
    show_studio(where);
    if (where.studio->kind == StudioPlace::Kind::borrowed) receive(where.studio->game);
  } else if (to_parked) {
    show(std::move(parked_), false);
    screen_->study().read_parts();
  } else if (where.chapter == nullptr) {
    show(nullptr, false);
  } else if (where.step < where.chapter->lesson().steps.size()) {
    open_step(where);
  } else {
    go_to({course::chapter_after(course_, *where.chapter)});
  }
}

void App::open_step(Destination where) {
  const workbook::Workbook* const files = where.chapter->workbook;
  const course::StepAt here = {files != nullptr ? &files->chapter() : where.chapter, where.step};
  if (here.chapter->part == course::Part::opened)
    launcher_.offer({files->shared_from_this(), here.chapter});
  if (workbook::runs_a_program(*here.chapter, here.step)) {
    show_studio(where);
  } else {
    if (files != nullptr) where.chapter = &files->chapter_for(here.step);
    show(std::make_unique<ChapterScreen>(catalog_, where, store_, layout_), where.detour);
    layout_.tab = Tab::lesson;
  }
  step()->way = course::way_from(here, store_.progress(), course_);
}

course::StepWork* App::step() {
  return tool_context().step();
}

void App::show(std::unique_ptr<ChapterScreen> next, bool detour) {
  // "Back to your game" leads to the course's own.
  if (screen_ &&
      (detour || (screen_->in_mid_run() && screen_->study().chapter().workbook == nullptr))) {
    screen_->study().play().set_paused(true);
    screen_->keep_run();
    parked_ = std::move(screen_);
  }
  screen_ = std::move(next);
  studio_.reset();
  layout_.laptop.plan_again();
  came_from_game_ =
      (came_from_game_ || detour) && screen_ && !screen_->study().chapter().can.take_over;
}

void App::show_studio(const Destination& where) {
  auto next = std::make_unique<StudioScreen>(shelf_, formulas_, store_.progress(), where, language_,
                                             received_);
  show(nullptr, false);
  studio_ = std::move(next);
}

bool App::frame() {
  const platform::Events events = window_.poll();
  const double now = window_.now();
  const double seconds = now - last_frame_at_.value_or(now);
  store_.keep(now);
  tell_of_saving(store_.take_notices());
  keep_tools();
  if (store_.take_arrival() || events.anything) frames_owed_ = frames_to_settle;
  // An event still gets its frame when minimised, so that the lost focus cancels a charge.
  const bool wanted = frames_owed_ > 0 || ((moving() || ui_.awake()) && !window_.minimised());
  last_frame_at_ = wanted ? std::optional(now) : std::nullopt;
  if (!wanted) return false;
  frames_owed_ = std::max(0, frames_owed_ - 1);
  present(events, seconds);
  return true;
}

void App::keep_tools() {
  with_tools([&](ToolContext& context) {
    if (tools_.keep(context)) frames_owed_ = frames_to_settle;
  });
  shelf_.keep(window_.now());
  tell_of_saving(shelf_.take_notices());
  if (studio_ && studio_->keep(ui_, window_.now())) frames_owed_ = frames_to_settle;
}

void App::tell_of_saving(const std::vector<Message>& notices) {
  for (const Message& notice : notices) ui_.notices.tell(ui::Topic::progress, notice);
  if (!notices.empty()) frames_owed_ = frames_to_settle;
}

void App::draw(const platform::Events& events, double seconds) {
  keep_tools();
  present(events, seconds);
}

void App::present(const platform::Events& events, double seconds) {
  lay_out_with_glyphs(events, seconds);
  window_.finish_frame(ui_.theme.window.packed());
  follow_requests(events);
}

void App::rehearse() {
  lay_out_with_glyphs({}, 0);
  window_.discard_frame();
}

void App::settle() {
  for (int frame = 0; frame < frames_to_settle; ++frame) {
    keep_tools();
    rehearse();
    follow_requests({});
  }
}

// A frame that met new glyphs is laid out again once they are baked, so it is never seen wrong.
void App::lay_out_with_glyphs(const platform::Events& events, double seconds) {
  lay_out(events, seconds);
  platform::Fonts& fonts = ui_.paint.font_store();
  for (int attempt = 0; fonts.stale() && attempt < 4; ++attempt) {
    window_.discard_frame();
    fonts.bake();
    window_.redraw_everything();
    lay_out({.held = events.held}, 0);
  }
}

void App::run() {
  window_.set_icon(platform::enlarge(ui_.paint.sheet("icon").image, 2));
  const double interval = 1 / window_.refresh_rate();
  double due = window_.now();
  while (!window_.closing()) {
    if (!frame()) {
      window_.wait(longest_sleep);
      continue;
    }
    // Where the driver ignores vsync, this keeps the app from drawing frames nobody sees.
    due = std::max(due + interval, window_.now() - interval);
    window_.sleep_until(due);
  }
}

void App::lay_out(const platform::Events& events, double seconds) {
  window_.begin_frame();
  ui_.chapter = screen_ ? &screen_->study().chapter() : nullptr;
  ui_.tr = {language_, ui_.chapter != nullptr ? ui_.chapter->folder : ""};
  ui_.begin_frame(events, window_.size(), scale(), window_.now(), window_.touchscreen());
  if (!tools_.covering() && ui_.take_even_if_typing(Key::f1)) help_open_ = !help_open_;
  if (ui_.take_even_if_typing(Key::f11)) window_.toggle_fullscreen();
  if (ui_.take_even_if_typing(Key::plus, true)) change_text_size(1);
  if (ui_.take_even_if_typing(Key::minus, true)) change_text_size(-1);
  if (ui_.take_even_if_typing(Key::zero, true)) change_text_size(0);

  const bool show_help = help_open_;
  const Rect top_bar = draw_shared_buttons();
  notice_board_.make_room(ui_, top_bar);
  std::optional<Destination> destination =
      screen_   ? screen_->frame(ui_, events, seconds, top_bar,
                               came_from_game_ ? "bar.to_game" : "bar.chapters")
      : studio_ ? studio_->frame(ui_, events, seconds, top_bar)
                : launcher_.frame(ui_, seconds, top_bar, game_waits());
  if (show_help) help_open_ = draw_help(ui_);
  ToolContext context = tool_context();
  ui_.enabled = !show_help && !screen_is_covered();
  tools_.draw(context, entries_left_off_the_bar());
  ui_.enabled = !show_help;
  if (!screen_ && !studio_ && !covered() && ui_.take_once(Key::escape)) window_.close();
  notice_board_.draw(ui_);
  ui_.end_frame();

  if (context.destination) destination = context.destination;
  if (!destination) return;
  // Someone stepping with the keyboard stays on Next or Back; any other focus has gone.
  if (step() == nullptr || destination->chapter == nullptr || !ui_.focus().starts_with("lesson.")) {
    ui_.set_focus("");
  }
  ui_.notices.noting_refusal(ui::Topic::place, [&] { go_to(*destination); });
}

void App::follow_requests(const platform::Events& events) {
  if (const auto link = std::exchange(ui_.link, std::nullopt); link && screen_) {
    go_to({.chapter = link->first, .step = link->second, .detour = true});
  }
  if (const auto replay = screen_ ? screen_->take_picked_replay() : std::nullopt) {
    open_replay_file(*replay);
  }
  // A lesson's programs come with it, and are no games of their own.
  std::vector<std::string> dropped = events.dropped_files;
  if (const auto lesson = std::find_if(dropped.begin(), dropped.end(), workbook::names_a_lesson);
      lesson != dropped.end())
    dropped = {std::string(*lesson)};
  for (const std::string& file : dropped) {
    bool taken = false;
    with_tools([&](ToolContext& context) { taken = tools_.take_file(context, file); });
    if (!taken) open_dropped_file(file);
  }
  with_tools([&](ToolContext& context) { tools_.act(context); });
}

void App::open_replay_file(const std::filesystem::path& path) {
  ui_.notices.try_again(ui::Topic::place);
  with_tools([&](ToolContext& context) { context.destination = open_replay(catalog_, path); });
}

// A replay is only the last thing that it might be, so a refusal must not call it one.
void App::open_dropped_file(const std::filesystem::path& path) {
  ui_.notices.try_again(ui::Topic::place);
  with_tools([&](ToolContext& context) {
    try {
      context.destination = open_replay(catalog_, path);
    } catch (const BadInput& refused) {
      const std::string& cause = refused.message.causes.front().key;
      if (cause != "replay.not_a_replay" && cause != "replay.too_large") throw;
      throw BadInput({"drop.unknown", {path.filename().string()}});
    }
  });
}

// "Play the game" leads to the last step, so only a run there can be resumed by it.
bool App::game_waits() const {
  return parked_ && parked_->in_mid_run() && parked_->study().chapter().workbook == nullptr &&
         parked_->study().play().step_index() + 1 ==
             parked_->study().chapter().lesson().steps.size();
}

ToolContext App::tool_context() {
  return {catalog_, window_, store_, ui_, shelf_, screen_.get(), studio_.get()};
}

void App::with_tools(const std::function<void(ToolContext&)>& use) {
  ToolContext context = tool_context();
  const std::vector<Message> notices = ui_.notices.waiting();
  ui_.notices.noting_refusal(ui::Topic::place, [&] {
    use(context);
    if (context.destination) go_to(*context.destination);
  });
  if (ui_.notices.waiting() != notices) frames_owed_ = frames_to_settle;
}

Rect App::bar_area() const {
  if (presenting()) return presenter_bar_area(ui_, ui_.screen().w - 6);
  const Rect body = body_of(ui_);
  const double height = ui_.target(ui::button_height);
  return {body.x, body.y - (top_bar_height + height) / 2, body.w, height};
}

// Returns the part of the bar that they leave free.
Rect App::draw_shared_buttons() {
  ui_.zone = ui::Zone::top_bar;
  const bool language_key = ui_.take_once(Key::l);
  ui_.enabled = !covered();
  std::vector<std::pair<std::string, std::string>> buttons = {
      {"bar.language", std::string(lesson::language_after(language_).name)},
      {"bar.smaller", "A−"},
      {"bar.larger", "A+"},
      {"bar.help", ui_.tr("bar.help")},
      {"bar.menu", ui_.tr("bar.menu")}};
  // A mouse that has enlarged the text into a phone's layout keeps the buttons that lead back.
  const bool keeps_sizes = ui_.size_class() == ui::SizeClass::sideways && !ui_.by_finger();
  if (ui_.on_phone()) buttons.erase(buttons.begin() + (keeps_sizes ? 3 : 1), buttons.end() - 1);
  if (presenting()) buttons = {buttons.back()};
  if (top_bar_is_hidden(ui_)) buttons.clear();
  const double gap = ui_.on_phone() ? 4 : 6;
  const auto width_of = [&](const std::string& id, const std::string& label) {
    if (!ui_.on_phone()) return ui::button_width(ui_, label);
    return id == "bar.menu" ? ui::finger_size : ui_.target(ui::button_width(ui_, label) - 12);
  };
  double width = 0;
  for (const auto& [id, label] : buttons) width += width_of(id, label) + gap;
  Rect free = bar_area();
  Rect row = ui::cut_right(free, width - gap, gap);
  std::string pressed;
  for (const auto& [id, label] : buttons) {
    const Rect area = ui::cut_left(row, width_of(id, label), gap);
    const std::string tip = id + "_tip";
    if (ui_.on_phone() && id == "bar.menu"
            ? ui::icon_button(ui_, id, area, ui::Icon::menu, tip.c_str())
            : ui::button(ui_, id, area, label, ui::Look::plain, tip.c_str()))
      pressed = id;
    if (id == "bar.larger" && ui_.now() < size_shown_until_) {
      ui_.tooltip(format_number(store_.progress().text_scale * 100, 0) + "%", area);
    }
  }
  if (pressed == "bar.language" || language_key) {
    language_ = lesson::language_after(language_);
    store_.progress().language = language_.code;
  }
  if (pressed == "bar.smaller") change_text_size(-1);
  if (pressed == "bar.larger") change_text_size(1);
  if (pressed == "bar.help") help_open_ = true;
  if (pressed == "bar.menu" || ui_.take_once(Key::m)) tools_.open_menu(ui_);
  return free;
}

// Zero steps goes back to 100%.
void App::change_text_size(int steps) {
  double& size = store_.progress().text_scale;
  const std::ptrdiff_t current =
      std::lower_bound(text_sizes.begin(), text_sizes.end(), size) - text_sizes.begin();
  const auto index = std::clamp<std::ptrdiff_t>(current + steps, 0, std::ssize(text_sizes) - 1);
  size = steps == 0 ? 1 : text_sizes[static_cast<std::size_t>(index)];
  size_shown_until_ = ui_.now() + 1.2;
  ui_.stay_awake(1.3);
}

std::vector<MenuEntry> App::entries_left_off_the_bar() {
  std::vector<MenuEntry> entries;
  if (screen_ && screen_->study().chapter().can.save_replays && !presenting()) {
    entries = {
        {"replay.save", [this](ToolContext&) { screen_->keep_replay(ui_); }, true, {}, "Ctrl+S"},
        {"replay.open", [this](ToolContext&) { screen_->pick_replay(); }, true, {}, "Ctrl+O"}};
  }
  if (!ui_.on_phone() && !presenting()) return entries;
  entries.push_back({"bar.help", [this](ToolContext&) { help_open_ = true; }, true, {}, "F1"});
  const bool can_grow =
      store_.progress().text_scale < text_sizes.back() && scale() < largest_scale();
  entries.push_back({.key = "menu.larger",
                     .act = [this](ToolContext&) { change_text_size(1); },
                     .enabled = can_grow,
                     .shortcut = "Ctrl +",
                     .why_not = "menu.largest"});
  entries.push_back(
      {"menu.smaller", [this](ToolContext&) { change_text_size(-1); }, true, {}, "Ctrl −"});
  return entries;
}

double App::scale() const {
  const Vec2 pixels = window_.size();
  const double to_fit = std::min(pixels.x / presenter_layout.x, pixels.y / presenter_layout.y);
  const double usual = std::max(window_.display_scale(), presenting() ? to_fit : 0);
  const double wanted = forced_scale_.value_or(usual * store_.progress().text_scale);
  return std::max(0.25, std::min(wanted, largest_scale()));
}

double App::largest_scale() const {
  return std::min(window_.size().x / ui::smallest_screen.x,
                  window_.size().y / ui::smallest_screen.y);
}

bool App::moving() const {
  return !covered() && (screen_   ? screen_->moving()
                        : studio_ ? studio_->moving()
                                  : launcher_.moving());
}

}  // namespace shmup::app
