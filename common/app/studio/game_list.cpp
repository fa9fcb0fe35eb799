#include "common/app/studio/game_list.h"

#include <algorithm>
#include <cmath>

#include "common/app/studio/open_game.h"
#include "common/sim/time_limit.h"
#include "common/studio/examples.h"
#include "common/ui/rich_text.h"
#include "common/ui/studio/picture_view.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

constexpr double double_click_seconds = 0.5;

}  // namespace

GameList::GameList(studio::Shelf& shelf, studio::Formulas& formulas,
                   std::optional<studio::Game> received)
    : shelf_(shelf), formulas_(formulas), received_(std::move(received)) {
  look_again();
}

bool GameList::keep(double now) {
  constexpr double seconds_between_looks = 0.5;
  if (now - looked_at_ < seconds_between_looks) return false;
  looked_at_ = now;
  if (shelf_.names() == names_) return false;
  look_again();
  return true;
}

void GameList::look_again() {
  names_ = shelf_.names();
  removed_ = shelf_.removed_names();
  std::erase_if(thumbnails_, [](const auto& entry) { return entry.first.starts_with("game."); });
}

std::optional<Destination> GameList::frame(ui::Ui& ui, double seconds, Rect top_bar) {
  using Kind = StudioPlace::Kind;
  std::optional<Destination> destination;
  out_of_time_ = sim::time_limit(std::chrono::milliseconds(12));
  since_removal_ += std::min(seconds, 0.05);  // one slow frame must not part the two clicks
  moving_ = since_removal_ < double_click_seconds;
  const std::string way_out = ui.tr("bar.chapters");
  const Rect home =
      ui::cut_left(top_bar, ui.on_phone() ? ui::finger_size : ui::button_width(ui, way_out), 14);
  if ((ui.on_phone() ? ui::icon_button(ui, "bar.chapters", home, ui::Icon::chapters, "bar.chapters")
                     : ui::button(ui, "bar.chapters", home, way_out)) ||
      ui.take_once(ui::Key::escape) || ui.take(ui::Key::pad_back))
    destination = Destination();
  ui.paint.text({top_bar.x, top_bar.centre().y}, ui.tr("studio.title"), ui::fonts::heading,
                ui.theme.text);

  ui.zone = ui::Zone::lesson;
  Rect page = ui.screen();
  ui::cut_top(page, 2 * top_bar.centre().y);
  ui::ScrollArea scroll(ui, "games", page, ui::Scrolling::by_focus);
  const double room = std::min(page.w - (ui.on_phone() ? 28 : 56), 1500.0);
  Vec2 at = scroll.origin() + Vec2{(page.w - room) / 2, ui.on_phone() ? 4.0 : 12.0};
  const bool beside = ui.size_class() != ui::SizeClass::upright;
  const std::string fresh = ui.tr("studio.new");
  const double width = beside ? ui::button_width(ui, fresh) + 16 : room;
  const double text_room = beside ? room - width - 24 : room;
  const double top = at.y;
  at.y = ui::Paragraph(ui, ui.tr("studio.headline"), {ui::Face::bold, ui.on_phone() ? 21.0 : 28.0},
                       text_room)
             .draw(at, ui.theme.text) +
         2;
  at.y = ui::Paragraph(ui, ui.tr("studio.welcome"),
                       ui.on_phone() ? ui::fonts::control : ui::fonts::body, text_room)
             .draw(at, ui.theme.muted) +
         10;
  const Rect button = {at.x + room - width, beside ? top + 10 : at.y, width, ui.target(42)};
  at.y = std::max(at.y, button.bottom() + 10);
  if (ui::button(ui, "studio.new", button, fresh, ui::Look::primary))
    destination = Destination{.studio = StudioPlace{Kind::example, studio::blank_example}};

  std::vector<Card> own;
  own.reserve(names_.size());
  for (const std::string& name : names_) own.push_back({{Kind::own, name}, name});
  std::vector<Card> examples;
  examples.reserve(studio::example_ids.size());
  for (const std::string id : studio::example_ids) {
    examples.push_back(
        {{Kind::example, id}, ui.tr("example." + id), ui.tr("example." + id + ".about")});
  }
  const auto section = [&](const std::string& title, const std::vector<Card>& cards) {
    if (cards.empty()) return;
    ui::caption(ui, at, ui.tr(title));
    if (auto opened = draw_cards(ui, cards, at, room, ui.enabled ? seconds : 0))
      destination = opened;
  };
  if (received_) section("studio.received", {{{Kind::borrowed, "", *received_}, received_->name}});
  section("studio.your_games", own);
  draw_removed(ui, at, room);
  section("studio.examples", examples);
  // The second half of a double click meets whatever has moved up.
  if (since_removal_ < double_click_seconds) destination.reset();
  scroll.reach({at.x, at.y + 4});
  scroll.hint_at_more(ui.theme.window);
  return destination;
}

std::optional<Destination> GameList::draw_cards(ui::Ui& ui, const std::vector<Card>& cards,
                                                Vec2& at, double room, double seconds) {
  const double gap = ui.on_phone() ? 8 : 14;
  const int columns = std::clamp(static_cast<int>((room + gap) / (380 + gap)), 1, 3);
  const double width = (room + gap) / columns - gap;
  const double height = ui.on_phone() ? (width < 350 ? 132 : 112) : std::round(width * 0.39);
  std::optional<Destination> destination;
  int column = 0;
  for (const Card& card : cards) {
    if (column == columns) at.y += height + gap;
    column %= columns;
    const Rect area = {std::round(at.x + column++ * (width + gap)), at.y, std::round(width),
                       height};
    if (draw_card(ui, card, area, seconds)) destination = Destination{.studio = card.place};
  }
  at.y += height + gap;
  return destination;
}

bool GameList::draw_card(ui::Ui& ui, const Card& card, Rect area, double seconds) {
  const bool is_own = card.place.kind == StudioPlace::Kind::own;
  const std::string id =
      card.place.name.empty() ? "game_received" : (is_own ? "game." : "example.") + card.place.name;
  Rect rest = ui::inset(area, 6, 6);
  const Rect picture = ui::cut_left(
      rest, std::round(std::min(rest.h * 4 / 3, rest.w * (ui.on_phone() ? 0.38 : 0.5))), 12);
  const Rect foot = ui::cut_bottom(rest, is_own ? ui.target(24) : 22);
  const bool is_seen = area.bottom() > 0 && area.y < ui.screen().h;
  ui.paint.fill(area, ui.hovers(area) ? ui.theme.card : ui.theme.pane, ui::pane_rounding);
  double right = foot.right();
  // The first control under the pointer gets it.
  if (is_own &&
      ui::link_from_right(ui, "remove." + id, right, foot.centre().y, ui.tr("studio.remove"))) {
    remove(ui, card.place.name);
    return false;
  }
  const ui::Touch touch = ui.touch(id, area);
  if (!is_seen) return touch.pressed();
  if (touch.hovered) ui.set_cursor(ui::Cursor::hand);
  if (touch.hovered) ui.paint.outline(area, ui.theme.accent, 1.5, ui::pane_rounding);

  ui.paint.fill(picture, ui::game_ground);
  if (const Thumbnail* thumbnail = thumbnail_of(ui, id, card.place, seconds);
      thumbnail != nullptr && thumbnail->play) {
    ui::draw_picture(ui, thumbnail->play->picture(), ui::world_in(picture));
    ui.paint.text({foot.x, foot.centre().y},
                  ui.tr("studio.lines", {std::to_string(thumbnail->lines)}), ui::fonts::small,
                  ui.theme.muted);
  }
  ui.paint.push_clip(rest);
  const ui::Font font = ui.on_phone() ? ui::Font{ui::Face::bold, 16} : ui::fonts::heading;
  const double below =
      ui::Paragraph(ui, card.title, font, rest.w - 4).draw(rest.top_left(), ui.theme.text);
  const double end = ui::Paragraph(ui, card.about, {ui::Face::sans, 14}, rest.w - 4)
                         .draw({rest.x, below}, ui.theme.muted);
  if (!is_own && end > rest.bottom() + 4) ui.misfits.insert("example: " + card.about);
  ui.paint.pop_clip();
  return touch.pressed();
}

void GameList::remove(ui::Ui& ui, const std::string& name) {
  if (std::exchange(since_removal_, 0) < double_click_seconds) return;
  if (ui.notices.noting_refusal(ui::Topic::files, [&] { shelf_.remove(name); }))
    ui.news = Message{"studio.removed_now", {name}};
  look_again();
}

// Null until there has been time to make it. It hurries to a tick at which most games are under
// way.
const GameList::Thumbnail* GameList::thumbnail_of(const ui::Ui& ui, const std::string& id,
                                                  const StudioPlace& place, double seconds) {
  constexpr long long under_way = 200;
  constexpr long long last_tick = 900;
  if (!thumbnails_.contains(id)) {
    moving_ = true;
    if (out_of_time_()) return nullptr;
    Thumbnail& made = thumbnails_[id];
    try {
      const studio::Game game = OpenGame(shelf_, place, lesson::Language::en).game();
      made.lines =
          static_cast<std::size_t>(std::count(game.source.begin(), game.source.end(), '\n'));
      made.play.emplace(game, formulas_).perform({}, under_way);
    } catch (const BadInput&) {
      return nullptr;  // opening it says why
    }
  }
  Thumbnail& thumbnail = thumbnails_[id];
  if (!thumbnail.play) return &thumbnail;
  studio::GamePlay& play = *thumbnail.play;
  play.set_paused(ui.reduced_motion);
  moving_ = moving_ || !play.paused() || !play.is_up_to_date();
  if (out_of_time_()) return &thumbnail;
  if (play.timeline().tick() > last_tick) play.seek(under_way);
  play.advance(
      seconds, [] { return Input(); }, [this] { return !out_of_time_(); });
  play.catch_up(out_of_time_);
  return &thumbnail;
}

void GameList::draw_removed(ui::Ui& ui, Vec2& at, double room) {
  if (removed_.empty()) return;
  ui::caption(ui, at, ui.tr("studio.removed"));
  if (const auto chosen = ui::option_buttons(ui, "bring_back", at, room, removed_, std::nullopt);
      chosen && since_removal_ >= double_click_seconds) {
    ui.notices.noting_refusal(ui::Topic::files, [&] { shelf_.bring_back(removed_[*chosen]); });
    look_again();
  }
  at.y += 12;
}

}  // namespace shmup::app
