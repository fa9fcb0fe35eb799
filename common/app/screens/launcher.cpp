#include "common/app/screens/launcher.h"

#include <algorithm>
#include <cmath>

#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

using course::Chapter;
using platform::Key;

constexpr double card_gap = 14;
constexpr double card_text_height = 136;
constexpr long long thumbnail_loop_ticks = 60LL * ticks_per_second;
constexpr long long still_thumbnail_tick = 100;

std::string card_id(const Chapter& chapter) {
  return "card." + chapter.id;
}

Destination fresh_game(const Chapter& game) {
  Destination where = {&game, game.lesson().steps.size() - 1, {}, true};
  // Sliders left over from an experiment would change the game, and bar a high score.
  for (const sim::Parameter& parameter : game.parameters)
    where.changes.push_back({parameter.key, parameter.initial});
  return where;
}

// How many chapters in a row, from this one on, are under the same heading.
int run_length(const course::Catalog& catalog, const Chapter& first) {
  int length = 0;
  for (const Chapter* chapter = &first; chapter != nullptr && chapter->part == first.part;
       chapter = course::chapter_after(catalog, *chapter)) {
    ++length;
  }
  return length;
}

// The step marked `thumbnail: yes`, or else the last.
std::size_t thumbnail_step(const Chapter& chapter) {
  const std::vector<lesson::Step>& steps = chapter.lesson().steps;
  std::size_t step = 0;
  while (step + 1 < steps.size() && steps[step].directives.text("thumbnail").empty()) ++step;
  return step;
}

}  // namespace

std::optional<Destination> Launcher::frame(ui::Ui& ui, double seconds, Rect top_bar,
                                           bool game_waits) {
  ui.zone = ui::Zone::lesson;
  ++frames_;
  ui.paint.sprite(ui.paint.sheet("ship"), 0, {top_bar.x + 22, top_bar.centre().y}, 24, 0,
                  {0xffffff});
  ui.paint.text({top_bar.x + 44, top_bar.centre().y}, "Shmup Lab", ui::fonts::heading,
                ui.theme.text);

  std::optional<Destination> destination;
  const Chapter* game = course::main_game(catalog_);
  const std::string play = ui.tr(game_waits ? "launcher.resume" : "launcher.play");
  const double play_width = ui::button_width(ui, play);
  if (game != nullptr &&
      (ui::button(ui, "launcher.play",
                  {top_bar.right() - play_width, top_bar.y, play_width, top_bar.h}, play,
                  ui::Look::primary) ||
       ui.take(Key::pad_start))) {
    destination = fresh_game(*game);
    destination->resume = game_waits;
  }

  const Rect screen = ui.screen();
  const double room = std::min(screen.w - 56, 1760.0);
  const int columns = std::clamp(static_cast<int>((room + card_gap) / 236), 1, 5);
  const double width = (room + card_gap) / columns - card_gap;
  const double height =
      std::round(std::min(width * 0.6, 166.0 * screen.h / 900 + 10)) + card_text_height;
  move_selection(ui, columns);
  if (reduced_motion_ != ui.reduced_motion) paused_ = reduced_motion_ = ui.reduced_motion;
  if (ui.take_once(Key::p)) paused_ = !paused_;

  ui::ScrollArea scroll(ui, "launcher", {0, top_bar_height, screen.w, screen.h - top_bar_height},
                        ui::Scrolling::by_focus);
  Vec2 at = scroll.origin() + Vec2{(screen.w - room) / 2, 12};
  if (auto resumed = draw_welcome(ui, at, room)) destination = resumed;
  std::optional<course::Part> part;
  int column = 0;
  for (const auto& chapter : catalog_) {
    // A short part shares the last row of the one before it, if there is room.
    const bool new_part = part != chapter->part;
    if (part && column + (new_part ? run_length(catalog_, *chapter) : 1) > columns) {
      at.y += height + card_gap;
      column = 0;
    }
    if (column == 0) at.y += 30;
    if (new_part) {
      part = chapter->part;
      Vec2 above = {at.x + column * (width + card_gap), at.y - 26};
      ui::caption(ui, above, ui.tr("part." + course::name_of(*part)));
    }
    const Rect card = {std::round(at.x + column++ * (width + card_gap)), at.y, std::round(width),
                       height};
    if (draw_card(ui, *chapter, card, ui.enabled && !paused_ ? seconds : 0)) {
      destination = Destination{chapter.get(), course::resume_step(progress_, *chapter)};
    }
  }
  scroll.reach({at.x, at.y + height + 16});
  scroll.hint_at_more(ui.theme.window);
  return destination;
}

std::optional<Destination> Launcher::draw_welcome(ui::Ui& ui, Vec2& at, double room) const {
  const auto [visited, step] = course::step_to_continue(progress_, catalog_);
  const Chapter& chapter = visited != nullptr ? *visited : *catalog_.front();
  const std::string label =
      visited == nullptr ? ui.tr("launcher.start")
                         : ui.tr("launcher.continue",
                                 {chapter.lesson(ui.tr.language).title, std::to_string(step + 1)});
  const double width = ui::button_width(ui, label) + 16;
  const bool beside = room - width > 520;
  const double text_room = beside ? room - width - 24 : room;

  const double top = at.y;
  at.y = ui::Paragraph(ui, ui.tr("launcher.headline"), {ui::Face::bold, 28}, text_room)
             .draw(at, ui.theme.text) +
         2;
  at.y = ui::Paragraph(ui, ui.tr("launcher.welcome"), ui::fonts::body, text_room)
             .draw(at, ui.theme.muted) +
         12;
  const Rect area =
      beside ? Rect{at.x + room - width, top + 10, width, 42} : Rect{at.x, at.y, width, 42};
  at.y = std::max(at.y, area.bottom() + 12);
  const bool pressed = ui::button(ui, "launcher.continue", area, label, ui::Look::primary);
  if (pressed || (ui.focus().empty() && (ui.take_once(Key::enter) || ui.take(Key::pad_a)))) {
    return Destination{&chapter, step};
  }
  return std::nullopt;
}

bool Launcher::draw_card(ui::Ui& ui, const Chapter& chapter, Rect card, double seconds) {
  const ui::Touch touch = ui.touch(card_id(chapter), card);
  const bool opened = touch.pressed() || (touch.focused && ui.take(Key::pad_a));
  if (card.bottom() < top_bar_height || card.y > ui.screen().h) return opened;
  if (touch.hovered) ui.set_cursor(ui::Cursor::hand);

  const Rect picture = {card.x + 6, card.y + 6, card.w - 12, card.h - card_text_height - 6};
  ui.paint.fill(card, touch.lively() ? ui.theme.card : ui.theme.pane, ui::pane_rounding);
  course::Play& play = thumbnail(chapter);
  // A still thumbnail shows its scene under way, because many start out empty.
  if (ui.reduced_motion && play.timeline().tick() == 0) play.run_to(still_thumbnail_tick);
  // Thumbnails take turns to move, each on every other frame, which halves what is redrawn.
  double& owed = owed_seconds_[&chapter];
  owed += seconds;
  if ((frames_ + chapter.number) % 2 == 0)
    play.advance(std::exchange(owed, 0), [] { return Input(); });
  if (play.timeline().tick() > thumbnail_loop_ticks) play.reset();
  ui.paint.fill(picture, ui.theme.scene);
  ui.paint.push_clip(picture);
  ui::Canvas canvas(ui, play, play.timeline().main(), picture, ui::Canvas::Role::thumbnail);
  chapter.draw(play.world(), canvas);
  ui.paint.pop_clip();
  if (touch.hovered) ui.paint.outline(card, ui.theme.accent, 1.5, ui::pane_rounding);

  const lesson::Lesson& lesson = chapter.lesson(ui.tr.language);
  const double room = card.w - 28;
  const std::string title = std::to_string(chapter.number) + " · " + lesson.title;
  ui.paint.text({card.x + 14, picture.bottom() + 22}, title,
                ui.paint.fitted(title, ui::fonts::heading, room), ui.theme.text);
  const ui::Paragraph promise(ui, lesson.promise, {ui::Face::sans, 14}, room);
  if (promise.draw({card.x + 14, picture.bottom() + 39}, ui.theme.muted) > card.bottom() - 28) {
    ui.misfits.insert("promise: " + lesson.promise);
  }
  draw_progress(ui, chapter, {card.x + 14, card.bottom() - 28, room, 20});
  return opened;
}

void Launcher::draw_progress(ui::Ui& ui, const Chapter& chapter, Rect row) const {
  const std::size_t steps = chapter.lesson().steps.size();
  std::size_t done = 0;
  const double pitch = (row.w - 92) / static_cast<double>(steps);
  for (std::size_t step = 0; step < steps; ++step) {
    const bool finished = course::step_finished(progress_, chapter, step);
    done += finished ? 1 : 0;
    ui.paint.fill({row.x + pitch * static_cast<double>(step), row.centre().y - 2.5, pitch - 3, 5},
                  finished ? ui.theme.good : ui.theme.button_hover, 2);
  }
  const std::string count = ui.tr(done > 0 ? "launcher.done" : "launcher.steps",
                                  {std::to_string(steps), std::to_string(done)});
  ui.paint.text({row.right(), row.centre().y}, count, ui::fonts::small,
                done == steps ? ui.theme.good : ui.theme.muted, ui::Align::right);
}

void Launcher::move_selection(ui::Ui& ui, int columns) const {
  const Vec2 arrows = ui.take_arrows();
  const auto way = [&](double arrow, Key less, Key more) {
    return (arrow > 0 || ui.take(more) ? 1 : 0) - (arrow < 0 || ui.take(less) ? 1 : 0);
  };
  const int moved = way(arrows.x, Key::pad_left, Key::pad_right) +
                    way(arrows.y, Key::pad_up, Key::pad_down) * columns;
  if (moved == 0) return;
  // The first press picks the chapter that the learner has just left.
  const bool picking = ui.focus().starts_with("card.");
  const std::string from = picking ? ui.focus() : "card." + progress_.place.chapter;
  const auto current = std::find_if(catalog_.begin(), catalog_.end(),
                                    [&](const auto& chapter) { return card_id(*chapter) == from; });
  const std::ptrdiff_t index =
      current == catalog_.end() ? 0 : current - catalog_.begin() + (picking ? moved : 0);
  const std::ptrdiff_t last = std::ssize(catalog_) - 1;
  ui.set_focus(
      card_id(*catalog_[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, last))]));
}

void Launcher::run_to(long long tick) {
  for (const auto& chapter : catalog_) thumbnail(*chapter).run_to(tick % thumbnail_loop_ticks);
}

course::Play& Launcher::thumbnail(const Chapter& chapter) {
  return thumbnails_.try_emplace(&chapter, chapter, thumbnail_step(chapter)).first->second;
}

}  // namespace shmup::app
