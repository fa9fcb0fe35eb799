#include "common/ui/panes/timeline_bar.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/text/text.h"
#include "common/ui/layout/split.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

constexpr double narrow_width = 520;

double next_speed(double speed) {
  return speed == 1 ? 0.5 : speed == 0.5 ? 0.25 : speed == 0.25 ? 0.1 : 1;
}

struct Pressed {
  bool back = false;
  bool forward = false;
  bool speed = false;
  bool restart = false;
  bool what_if = false;
};

// Does what the buttons ask, and what their keys ask.
void run_transport(Ui& ui, sim::Transport& play, Pressed pressed, Input live) {
  if (ui.take_once(Key::p) || ui.take(Key::pad_start)) play.set_paused(!play.paused());
  if (pressed.back || ui.take(Key::comma)) {
    play.set_paused(true);
    play.seek(play.timeline().tick() - 1);
  }
  if (pressed.forward || ui.take(Key::period)) {
    play.set_paused(true);
    play.step_forward(live);
    play.touch();
  }
  if (pressed.speed || ui.take_once(Key::s)) play.set_speed(next_speed(play.speed()));
  if (pressed.restart || ui.take_once(Key::r)) play.restart();
  if (pressed.what_if || ui.take_once(Key::w)) play.what_if();
}

// Takes the buttons' room from the left of `row`.
void transport_buttons(Ui& ui, sim::Transport& play, Rect& row, Input live) {
  const auto next = [&](double width) { return cut_left(row, ui.target(width), 4); };
  if (!ui.on_phone()) pause_button(ui, play, next(40));
  Pressed pressed;
  pressed.back = icon_button(ui, "time.back", next(32), Icon::tick_back, "time.back");
  pressed.forward = icon_button(ui, "time.forward", next(32), Icon::tick_forward, "time.forward");
  pressed.speed = button(ui, "time.speed", next(52), format_number(play.speed()) + "×",
                         play.speed() == 1 ? Look::plain : Look::selected, "time.speed");
  pressed.restart = icon_button(ui, "time.restart", next(32), Icon::restart, "time.restart");
  if (!play.offers_what_if()) return run_transport(ui, play, pressed, live);
  const std::string what_if = ui.tr("time.what_if");
  const bool ghost = play.timeline().ghost() != nullptr;
  pressed.what_if = button(ui, "time.what_if", next(button_width(ui, what_if) - 4), what_if,
                           ghost && !play.ghost_has_other_code() ? Look::selected : Look::plain,
                           "time.what_if_tip");
  run_transport(ui, play, pressed, live);
  if (ghost && icon_button(ui, "time.drop_ghost", next(26), Icon::cross, "time.drop_ghost")) {
    play.drop_ghost();
  }
}

// Hits and near misses stand above the scrubber. Returns the tick of one that was chosen.
std::optional<double> draw_marks(Ui& ui, const sim::Timeline& timeline, Rect strip,
                                 const Touch& touch) {
  const std::deque<sim::Marked>& marks = timeline.main().marks();
  if (marks.empty()) return std::nullopt;
  const bool earlier = ui.take(Key::j);
  const bool later = ui.take(Key::k);
  const auto first = static_cast<double>(timeline.first_tick());
  const double per_tick =
      strip.w / std::max(1.0, static_cast<double>(timeline.last_tick()) - first);
  const sim::Marked* chosen = nullptr;
  const sim::Marked* pointed = nullptr;
  double nearest = 8;
  for (const sim::Mark kind : {sim::Mark::shot_hit, sim::Mark::near_miss, sim::Mark::ship_hit}) {
    const auto rank = static_cast<std::size_t>(kind) - 1;
    const std::array<Colour, 3> inks = {ui.theme.muted, ui.theme.hue(Hue::yellow), ui.theme.bad};
    const double height = strip.h * std::array{0.3, 0.65, 1.0}[rank];
    double last_drawn = -10;
    for (const sim::Marked& marked : marks) {
      if (marked.mark != kind) continue;
      const double x = strip.x + (static_cast<double>(marked.tick) - first) * per_tick;
      if (x - last_drawn >= 1.5) {
        ui.paint.fill({x - 1, strip.bottom() - height, rank == 2 ? 3.0 : 1.5, height}, inks[rank]);
        last_drawn = x;
      }
      // Where marks crowd together, the one that matters most gets the click.
      const double distance = std::abs(ui.mouse().x - x) - 2 * static_cast<double>(rank);
      if (distance < nearest) {
        nearest = distance;
        pointed = &marked;
      }
    }
  }
  for (const sim::Marked& marked : marks) {
    if (marked.mark == sim::Mark::shot_hit) continue;
    if (earlier && marked.tick < timeline.tick()) chosen = &marked;
    if (later && marked.tick > timeline.tick() && chosen == nullptr) chosen = &marked;
  }
  if (touch.hovered && pointed != nullptr) {
    ui.set_cursor(Cursor::hand);
    ui.tooltip(ui.tr("time.mark." + std::to_string(static_cast<int>(pointed->mark)),
                     {std::to_string(pointed->tick)}),
               strip);
    if (touch.clicked) chosen = pointed;
  }
  return chosen != nullptr ? std::optional(static_cast<double>(chosen->tick)) : std::nullopt;
}

void scrubber(Ui& ui, sim::Transport& play, Rect area) {
  const sim::Timeline& timeline = play.timeline();
  Rect rail = {area.x, area.y, area.w - 78, area.h};
  const bool marked = play.marks_ticks();
  const Rect strip = {rail.x + 8, rail.centre().y - 17, rail.w - 16, 13};
  Touch on_marks;
  if (marked && !ui.on_phone()) {
    if (!timeline.main().marks().empty())
      on_marks = ui.touch("time.marks", strip.grown(2), Reach::mouse);
    rail = {rail.x, rail.centre().y - 2, rail.w, 18};
  }
  const Touch touch = ui.touch("time.scrub", rail, Reach::arrows);
  // A finger is too wide to tell the marks from the rail, so a tap near one takes it.
  if (ui.on_phone() && touch.clicked && !ui.has_swiped()) on_marks = touch;
  std::optional<double> wanted;
  if (marked) wanted = draw_marks(ui, timeline, strip, on_marks);
  const bool at_a_mark = wanted.has_value();
  const auto first = static_cast<double>(timeline.first_tick());
  const double length = static_cast<double>(timeline.last_tick()) - first;
  const auto now = static_cast<double>(timeline.tick());
  if (touch.focused) {
    if (const double ticks = ui.take_arrows().x; ticks != 0) wanted = now + 6 * ticks;
    if (ui.take(Key::home)) wanted = first;
    if (ui.take(Key::end)) wanted = first + length;
  }
  const double fraction = length > 0 ? (wanted.value_or(now) - first) / length : 1;
  if (const auto dragged =
          track(ui, touch, rail, std::clamp(fraction, 0.0, 1.0), ui.theme.accent)) {
    if (!at_a_mark) wanted = first + *dragged * length;
  }
  if (wanted) {
    play.set_paused(true);
    play.seek(std::llround(*wanted));
  }
  if (touch.hovered && !touch.held && !ui.by_finger()) ui.tooltip(ui.tr("time.scrub"), rail);
  const std::string tick = ui.tr("time.tick", {std::to_string(timeline.tick_reached())});
  ui.paint.text({area.right(), area.centre().y}, tick, ui.paint.fitted(tick, fonts::small, 76),
                ui.theme.muted, Align::right);
}

}  // namespace

void pause_button(Ui& ui, sim::Transport& play, Rect area) {
  if (icon_button(ui, "time.pause", area, play.paused() ? Icon::play : Icon::pause,
                  play.paused() ? "time.play" : "time.pause"))
    play.set_paused(!play.paused());
}

double timeline_bar_height(double width) {
  return width < narrow_width ? 66 : 40;
}

void timeline_bar(Ui& ui, sim::Transport& play, Rect area, Input live) {
  ui.zone = Zone::timeline;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  if (!ui.on_phone()) ui.paint.fill({area.x, area.y, area.w, pane_rounding}, ui.theme.pane);
  Rect rest = inset(area, 6, 5);
  Rect row = cut_top(rest, ui.target(30), 2);
  transport_buttons(ui, play, row, live);
  scrubber(ui, play, inset(rest.h > 0 ? rest : row, 4, 0));
}

void timeline_keys(Ui& ui, sim::Transport& play, Input live) {
  run_transport(ui, play, {}, live);
}

bool waits_to_start(const Ui& ui, const course::Play& play) {
  return ui.reduced_motion && play.paused() && play.timeline().last_tick() == 0 &&
         play.directives().text("paused").empty();
}

}  // namespace shmup::ui
