#include "common/ui/studio/game_scene.h"

#include <algorithm>

#include "common/cpp/scan/lexer.h"
#include "common/cpp/tree/unit.h"
#include "common/math/world.h"
#include "common/ui/studio/picture_view.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

// An upright phone has the picture at the top, which leaves the rest for a thumb.
Rect world_of_scene(const Ui& ui, Rect area) {
  Rect world = world_in(area);
  if (ui.size_class() == SizeClass::upright) world.y = area.y;
  return world;
}

void draw_scene_note(Ui& ui, const std::string& words, Vec2 centre, double room) {
  const Font font = ui.paint.fitted(words, fonts::small, room - 24);
  ui.paint.fill(Rect::around(centre, {ui.paint.width(words, font) + 16, 22}),
                ui.theme.card.faded(0.85), 6);
  ui.paint.text(centre, words, font, ui.theme.text, Align::centre);
}

const char* keys_named_in(const studio::Build& build) {
  bool moves = false;
  bool fires = false;
  for (const cpp::Token& token : build.unit().tokens) {
    if (!build.is_own(token) || !cpp::spells(&token, {"Key", "::"})) continue;
    const cpp::Token& key = (&token)[2];
    moves = moves || key.is("left") || key.is("right") || key.is("up") || key.is("down");
    fires = fires || key.is("fire");
  }
  if (fires) return moves ? "scene.keys_both" : "studio.hint.fire";
  return moves ? "scene.keys_move" : nullptr;
}

const char* hint_for(const Ui& ui, const studio::GamePlay& play, bool picks, bool has_room) {
  const std::deque<Input>& inputs = play.timeline().recording().inputs;
  if (!play.has_code() || play.is_stopped() || ui.keyboard_is_up()) return nullptr;
  if (play.paused()) return picks ? "studio.hint.paused" : "studio.hint.resume";
  const auto keys = [&] { return keys_named_in(play.game_world().build()); };
  if (!ui.typing_in().empty()) return keys() != nullptr ? "studio.hint.typing" : nullptr;
  constexpr std::size_t ticks_shown = std::size_t{5} * ticks_per_second;
  const bool is_new =
      inputs.size() < ticks_shown &&
      std::none_of(inputs.begin(), inputs.end(), [](Input held) { return held.any(); });
  return is_new || has_room ? keys() : nullptr;
}

}  // namespace

std::optional<std::size_t> GameScene::take_input(Ui& ui, studio::GamePlay& play, Rect area,
                                                 bool picks) {
  ui.zone = Zone::scene;
  world_ = world_of_scene(ui, area);
  const double zoom = world_.w / world_width;
  hand_ = {};
  const Vec2 moved = ui.mouse() - std::exchange(last_mouse_, ui.mouse());
  // The label has a button, and the first control under the pointer gets it.
  if (label_.contains(ui.mouse())) return std::nullopt;
  const Touch touch = ui.touch("scene", area, Reach::mouse);
  picks_ = picks;
  if (!picks && touch.grabbed) play.set_paused(false);
  if (ui.by_finger() && !play.paused()) {
    if (touch.held) hand_ = {.fire = true, .drag = touch.grabbed ? Vec2() : moved / zoom};
    return std::nullopt;
  }
  // A click on a running game that takes the keyboard from the editor is meant to play it.
  if (!picks || !play.is_up_to_date() || (!play.paused() && !ui.typing_in().empty()) ||
      !(touch.hovered || touch.grabbed) || !world_.contains(ui.mouse()) ||
      (!touch.grabbed && !play.paused()))
    return std::nullopt;
  const std::optional<std::size_t> shape = play.picture().shape_at(
      (ui.mouse() - world_.top_left()) / zoom, (ui.by_finger() ? 22 : 8) / zoom);
  if (shape) ui.set_cursor(Cursor::hand);
  return touch.grabbed ? shape : std::nullopt;
}

bool GameScene::draw(Ui& ui, const studio::GamePlay& play, Rect area, const studio::GameWalk* walk,
                     const PickedShape* picked) {
  constexpr double unnoticed_seconds = 0.2;
  ui.zone = Zone::scene;
  world_ = world_of_scene(ui, area);
  label_ = {};
  if (world_.w < area.w - 1 || world_.h < area.h - 1) ui.paint.fill(area, ui.theme.pane);
  const bool is_stepped = walk != nullptr && picked == nullptr;
  draw_picture(
      ui, is_stepped ? walk->picture() : play.picture(), world_,
      is_stepped ? PictureLook{.solid = walk->drawn()} : PictureLook{.ghost = play.ghost()});

  const bool has_strip = area.bottom() - world_.bottom() > 30;
  const Vec2 foot = {world_.centre().x,
                     has_strip ? (world_.bottom() + area.bottom()) / 2 : world_.bottom() - 17};
  if (play.is_up_to_date() || up_to_date_at_ == 0) up_to_date_at_ = ui.now();
  if (ui.now() - up_to_date_at_ > unnoticed_seconds) {
    const sim::Timeline& timeline = play.timeline();
    draw_scene_note(ui,
                    ui.tr("studio.replaying", {std::to_string(timeline.tick_reached()),
                                               std::to_string(timeline.tick())}),
                    foot, world_.w);
  } else if (const char* hint = hint_for(ui, play, picks_, has_strip);
             hint != nullptr && walk == nullptr && ui.view != View::picture) {
    draw_scene_note(ui, ui.tr(hint), foot, world_.w);
  }
  if (picked == nullptr) return false;
  const double zoom = world_.w / world_width;
  const Rect bounds = play.picture().bounds_of(play.picture().shapes[picked->shape]);
  const Rect around =
      Rect::around(world_.top_left() + bounds.centre() * zoom, bounds.size() * zoom).grown(4);
  ui.paint.push_clip(world_);
  ui.paint.outline(around, {0xffffff}, 1.5, std::min({around.w / 2, around.h / 2, 16.0}));
  ui.paint.pop_clip();
  return draw_label(ui, *picked, around);
}

bool GameScene::draw_label(Ui& ui, const PickedShape& picked, Rect around) {
  const std::optional<studio::Made> made = picked.search ? picked.search->made() : std::nullopt;
  std::string heading = ui.tr("studio.drawn_by", {std::to_string(picked.drawn.line)});
  if (const auto& element = picked.drawn.element)
    heading = element->row.name + "[" + std::to_string(element->index) + "] · " + heading;
  std::string words = ui.tr(picked.is_searching    ? "studio.searching"
                            : picked.drawn.element ? "studio.made_long_ago"
                                                   : "studio.not_an_element");
  if (made) {
    words = ui.tr("studio.made_on", {std::to_string(made->tick), std::to_string(made->line),
                                     made->counter.empty() ? "" : ", " + made->counter});
  }
  const double row = made ? ui.target(24) : 20;
  const double width = std::min(
      world_.w - 8,
      std::max(ui.paint.width(heading, fonts::small), ui.paint.width(words, fonts::small)) + 24);
  Rect box = {around.centre().x - width / 2, around.y - row - 34, width, row + 28};
  if (box.y < world_.y + 4) box.y = around.bottom() + 6;
  box = moved_inside(box, world_.grown(-4));
  label_ = box;
  ui.paint.fill(box, ui.theme.card, 6);
  ui.paint.outline(box, ui.theme.line, 1, 6);
  ui.paint.text({box.centre().x, box.y + 14}, heading,
                ui.paint.fitted(heading, fonts::small, width - 8), ui.theme.text, Align::centre);
  const Rect below = {box.x + 3, box.y + 25, box.w - 6, row};
  if (made) return button(ui, "studio.made", below, words, Look::link);
  ui.paint.text(below.centre(), words, ui.paint.fitted(words, fonts::small, below.w),
                ui.theme.muted, Align::centre);
  return false;
}

}  // namespace shmup::ui
