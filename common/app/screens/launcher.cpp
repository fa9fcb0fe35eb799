#include "common/app/screens/launcher.h"

#include <algorithm>
#include <cmath>

#include "common/ui/layout/split.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

using course::Chapter;
using platform::Key;

constexpr double narrowest_card = 222;
constexpr double narrowest_phone_card = 310;
constexpr double card_text_height = 136;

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

std::string play_label(const ui::Ui& ui, bool game_waits) {
  return ui.tr(game_waits ? "launcher.resume" : "launcher.play");
}

ui::Font promise_font(const ui::Ui& ui) {
  return ui.on_phone() ? ui::fonts::control : ui::Font{ui::Face::sans, 14};
}

struct CardParts {
  Rect picture;
  Rect title;
  Rect promise;
  Rect progress;
};

// On a phone the picture is beside the words, so that several chapters are in view.
CardParts parts_of_card(const ui::Ui& ui, Rect card) {
  CardParts parts;
  Rect rest = ui::inset(card, 6, 6);
  if (ui.on_phone()) {
    parts.picture = ui::cut_left(rest, std::round(card.w * 0.3), 10);
    ui::cut_right(rest, 4);
  } else {
    parts.picture = ui::cut_top(rest, card.h - card_text_height - 6, 5);
    rest = ui::inset(rest, 8, 2);
  }
  parts.title = ui::cut_top(rest, ui.on_phone() ? 24 : 30, ui.on_phone() ? 0 : 2);
  parts.progress = ui::cut_bottom(rest, 20);
  parts.promise = rest;
  return parts;
}

}  // namespace

std::optional<Destination> Launcher::frame(ui::Ui& ui, double seconds, Rect top_bar,
                                           bool game_waits) {
  ui.zone = ui::Zone::lesson;
  thumbnails_.begin_frame();
  if (reduced_motion_ != ui.reduced_motion) paused_ = reduced_motion_ = ui.reduced_motion;
  if (ui.take_once(Key::p)) paused_ = !paused_;
  ui.paint.sprite(ui.paint.sheet("ship"), 0, {top_bar.x + 22, top_bar.centre().y}, 24, 0,
                  {0xffffff});
  const Rect name = ui.paint.text({top_bar.x + 44, top_bar.centre().y}, "Shmup Lab",
                                  ui::fonts::heading, ui.theme.text);

  std::optional<Destination> destination;
  Rect page = ui.screen();
  ui::cut_top(page, 2 * top_bar.centre().y);
  const Rect play = ui::cut_right(top_bar, ui::button_width(ui, play_label(ui, game_waits)));
  ui::cut_right(top_bar, 6);
  const Rect studio = ui::cut_right(top_bar, ui::button_width(ui, ui.tr("launcher.studio")));
  const auto offer_both = [&](Rect for_game, Rect for_studio) {
    if (auto game = offer_game(ui, for_game, game_waits)) destination = game;
    if (ui::button(ui, "launcher.studio", for_studio, ui.tr("launcher.studio"), ui::Look::plain,
                   "launcher.studio_tip"))
      destination = Destination{.studio = StudioPlace()};
  };
  const bool play_in_bar = studio.x > name.right() + 8;
  if (play_in_bar) offer_both(play, studio);

  ui::ScrollArea scroll(ui, "launcher", page, ui::Scrolling::by_focus);
  const double room = std::min(page.w - (ui.on_phone() ? 28 : 56), 1760.0);
  Vec2 at = scroll.origin() + Vec2{(page.w - room) / 2, ui.on_phone() ? 4.0 : 12.0};
  if (auto resumed = draw_welcome(ui, at, room)) destination = resumed;
  if (!play_in_bar) {
    const auto [left, right] = ui::split_columns({at.x, at.y, room, ui.target(ui::button_height)},
                                                 6, ui::at_least(play.w), ui::at_least(studio.w));
    offer_both(left, right);
    at.y = left.bottom() + 4;
  }
  if (auto opened = draw_cards(ui, at, room, ui.enabled && !paused_ ? seconds : 0))
    destination = opened;
  scroll.reach({at.x, at.y + 16});
  scroll.hint_at_more(ui.theme.window);
  return destination;
}

std::optional<Destination> Launcher::offer_game(ui::Ui& ui, Rect button, bool game_waits) const {
  const Chapter* game = course::main_game(catalog_);
  if (game == nullptr || !(ui::button(ui, "launcher.play", button, play_label(ui, game_waits)) ||
                           ui.take(Key::pad_start))) {
    return std::nullopt;
  }
  Destination where = fresh_game(*game);
  where.resume = game_waits;
  return where;
}

double Launcher::card_height(ui::Ui& ui, double width) const {
  if (!ui.on_phone())
    return std::round(std::min(width * 0.6, 166.0 * ui.screen().h / 900 + 10)) + card_text_height;
  const Rect flat = parts_of_card(ui, {0, 0, width, 0}).promise;
  double tallest = 0;
  for (const auto& chapter : cards_) {
    const std::string& promise = chapter->lesson(ui.tr.language).promise;
    tallest = std::max(tallest, ui::Paragraph(ui, promise, promise_font(ui), flat.w).height());
  }
  return tallest - flat.h;
}

std::optional<Destination> Launcher::draw_cards(ui::Ui& ui, Vec2& at, double room, double seconds) {
  const double card_gap = ui.on_phone() ? 8 : 14;
  const double pitch = (ui.on_phone() ? narrowest_phone_card : narrowest_card) + card_gap;
  const int columns = std::clamp(static_cast<int>((room + card_gap) / pitch), 1, 5);
  const double width = (room + card_gap) / columns - card_gap;
  const double height = card_height(ui, std::round(width));
  move_selection(ui, columns);
  std::optional<Destination> destination;
  std::optional<course::Part> part;
  int column = 0;
  for (const auto& chapter : cards_) {
    // A short part shares the last row of the one before it, if there is room.
    const bool new_part = part != chapter->part;
    const int wanted = !new_part ? 1 : ui.on_phone() ? columns : run_length(cards_, *chapter);
    if (part && column + wanted > columns) {
      at.y += height + card_gap;
      column = 0;
    }
    if (column == 0 && (new_part || !ui.on_phone())) at.y += 30;
    if (new_part) {
      part = chapter->part;
      Vec2 above = {at.x + column * (width + card_gap), at.y - 26};
      ui::caption(ui, above, ui.tr("part." + course::name_of(*part)));
    }
    const Rect card = {std::round(at.x + column++ * (width + card_gap)), at.y, std::round(width),
                       height};
    if (draw_card(ui, *chapter, card, seconds)) {
      destination = Destination{chapter.get(), course::resume_step(progress_, *chapter)};
      if (chapter->part != course::Part::opened) destination->short_route = false;
    }
  }
  at.y += height;
  return destination;
}

std::optional<Destination> Launcher::draw_welcome(ui::Ui& ui, Vec2& at, double room) const {
  const auto [visited, step] = course::step_to_continue(progress_, catalog_);
  const Chapter& chapter = visited != nullptr ? *visited : *catalog_.front();
  const std::string label =
      visited == nullptr ? ui.tr("launcher.start")
                         : ui.tr("launcher.continue",
                                 {chapter.lesson(ui.tr.language).title, std::to_string(step + 1)});
  const bool beside = ui.size_class() != ui::SizeClass::upright;
  const double width = beside ? std::min(ui::button_width(ui, label) + 16, room / 2) : room;
  const double text_room = beside ? room - width - 24 : room;
  const double gap = ui.on_phone() ? 8 : 12;

  const double top = at.y;
  const std::string headline = ui.tr("launcher.headline");
  const ui::Font large =
      ui.paint.fitted(headline, {ui::Face::bold, ui.on_phone() ? 21.0 : 28.0}, text_room - 2);
  at.y = ui::Paragraph(ui, headline, large, text_room).draw(at, ui.theme.text) + 2;
  at.y = ui::Paragraph(ui, ui.tr("launcher.welcome"),
                       ui.on_phone() ? ui::fonts::control : ui::fonts::body, text_room)
             .draw(at, ui.theme.muted) +
         gap;
  const Rect area = {at.x + room - width, beside ? top + gap - 2 : at.y, width, ui.target(42)};
  const bool pressed = ui::button(ui, "launcher.continue", area, label, ui::Look::primary);
  const Rect below = {at.x, area.bottom() + 2, room, ui.target(26)};
  at.y = std::max(at.y, below.bottom() - (ui.on_phone() ? 0 : 20));
  if (auto on_route = offer_short_route(ui, below)) return on_route;
  if (pressed || (ui.focus().empty() && (ui.take_once(Key::enter) || ui.take(Key::pad_a)))) {
    return Destination{&chapter, step};
  }
  return std::nullopt;
}

std::optional<Destination> Launcher::offer_short_route(ui::Ui& ui, Rect row) const {
  const std::vector<course::StepAt> route = course::short_route(catalog_);
  const auto is_open = [&](course::StepAt at) {
    return !course::step_finished(progress_, *at.chapter, at.step);
  };
  const auto left = std::count_if(route.begin(), route.end() - 1, is_open);
  const bool has_begun = course::follows_short_route(progress_) || left + 1 < std::ssize(route);
  const std::string label =
      ui.tr(has_begun ? "launcher.route_left" : "launcher.route", {std::to_string(left)});
  const double width = ui.size_class() == ui::SizeClass::upright
                           ? row.w
                           : ui::button_width(ui, label, ui::note_font(ui));
  const bool has_arrived = left == 0 || !is_open(route.back());
  if (has_arrived || !ui::button(ui, "launcher.route", ui::cut_right(row, width), label,
                                 ui::Look::link, "launcher.route_tip"))
    return std::nullopt;
  Destination where = destination_at(*std::find_if(route.begin(), route.end(), is_open));
  where.short_route = true;
  return where;
}

bool Launcher::draw_card(ui::Ui& ui, const Chapter& chapter, Rect card, double seconds) {
  const ui::Touch touch = ui.touch(card_id(chapter), card);
  const bool opened = touch.pressed() || (touch.focused && ui.take(Key::pad_a));
  if (card.bottom() < 0 || card.y > ui.screen().h) return opened;
  if (touch.hovered) ui.set_cursor(ui::Cursor::hand);

  const CardParts parts = parts_of_card(ui, card);
  ui.paint.fill(card, touch.lively() ? ui.theme.card : ui.theme.pane, ui::pane_rounding);
  thumbnails_.draw(ui, chapter, parts.picture, seconds);
  if (touch.hovered) ui.paint.outline(card, ui.theme.accent, 1.5, ui::pane_rounding);

  const lesson::Lesson& lesson = chapter.lesson(ui.tr.language);
  const std::string title = chapter.heading(ui.tr.language);
  const ui::Font font = ui.on_phone() ? ui::Font{ui::Face::bold, 16} : ui::fonts::heading;
  ui.paint.text({parts.title.x, parts.title.centre().y}, title,
                ui.paint.fitted(title, font, parts.title.w), ui.theme.text);
  const ui::Paragraph promise(ui, lesson.promise, promise_font(ui), parts.promise.w);
  ui.paint.push_clip(parts.promise.grown(1));
  promise.draw(parts.promise.top_left(), ui.theme.muted);
  ui.paint.pop_clip();
  if (promise.height() > parts.promise.h) ui.misfits.insert("promise: " + lesson.promise);
  draw_progress(ui, chapter, parts.progress);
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
  const auto current = std::find_if(cards_.begin(), cards_.end(),
                                    [&](const auto& chapter) { return card_id(*chapter) == from; });
  const std::ptrdiff_t index =
      current == cards_.end() ? 0 : current - cards_.begin() + (picking ? moved : 0);
  const std::ptrdiff_t last = std::ssize(cards_) - 1;
  ui.set_focus(
      card_id(*cards_[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, last))]));
}

void Launcher::offer(std::shared_ptr<const Chapter> opened) {
  if (cards_.back() == opened) return;
  if (cards_.size() > catalog_.size()) thumbnails_.forget(cards_.back().get());
  cards_.resize(catalog_.size());
  cards_.push_back(std::move(opened));
}

}  // namespace shmup::app
