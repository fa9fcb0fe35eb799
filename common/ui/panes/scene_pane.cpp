#include "common/ui/panes/scene_pane.h"

#include <algorithm>
#include <cmath>

#include "common/ui/panes/timeline_bar.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

Rect fire_button_area(Rect scene) {
  return {scene.right() - 92, scene.bottom() - 42, 82, button_height};
}

bool has_fire_button(const course::Play& play) {
  return play.directives().lists("controls", "fire");
}

Rect draw_key_hint(Ui& ui, const course::Play& play, Rect area) {
  const bool moves = play.directives().lists("controls", "move");
  std::string words = ui.tr(!has_fire_button(play) ? "scene.keys_move"
                            : moves                ? "scene.keys_both"
                                                   : "scene.keys_fire");
  if (play.paused() && !waits_to_start(ui, play)) {
    words = ui.tr("scene.keys_paused");
  } else if (play.demonstrating()) {
    words = ui.tr("scene.demo", {words});
  }
  const Font font = ui.paint.fitted(words, fonts::small, area.w - 120);
  const Rect box = {area.x + 6, area.bottom() - 26, ui.paint.width(words, font) + 12, 20};
  ui.paint.fill(box, ui.theme.scene.faded(0.8), 4);
  ui.paint.text(box.centre(), words, font, ui.theme.muted, Align::centre);
  return box;
}

Rect banner(Ui& ui, Vec2 top_right, const std::string& words, Colour colour, double room) {
  const Font font = ui.paint.fitted(words, fonts::small, room - 16);
  const double width = ui.paint.width(words, font) + 16;
  const Rect box = {top_right.x - width, top_right.y, width, 22};
  ui.paint.fill(box, ui.theme.card, 5);
  ui.paint.text(box.centre(), words, font, colour, Align::centre);
  return box;
}

// What the learner's formula and the reference give for the scene as it stands.
Rect own_formula_banner(Ui& ui, const course::Study& study, Vec2 top_right, double room) {
  const std::string& id = study.formula()->id;
  const bool from_file = study.running_files().contains(id);
  // The last text that could be read is still running, but it must not be praised.
  if (!from_file && study.attempt().problem)
    return banner(ui, top_right, ui.tr("scene.own_unfinished"), ui.theme.muted, room);
  const cpp::Function& reference = *study.formula()->function;
  const auto arguments = study.chapter().arguments(reference.signature, study.play().world());
  const cpp::Value expected = cpp::evaluate(reference, arguments).value;
  const cpp::Outcome got = study.own_answer(arguments);
  const bool same =
      !got.problem && std::abs(got.value.as_double() - expected.as_double()) <= formula::tolerance;
  const bool passed = from_file ? study.own_file(id)->passed : study.attempt().verdict.passed;
  const bool fine = same || (passed && study.formula()->challenge->exercise.leaves_open(
                                           arguments, expected.as_double(), got.value.as_double()));
  const std::string words = ui.tr(
      !fine    ? "scene.own_differs"
      : !same  ? "scene.own_either"
      : passed ? "scene.own_agrees"
               : "scene.own_agrees_here",
      {cpp::to_text(expected), got.problem ? ui.tr("write.no_value") : cpp::to_text(got.value)});
  return banner(ui, top_right, words,
                !fine    ? ui.theme.bad
                : passed ? ui.theme.good
                         : ui.theme.muted,
                room);
}

// What has to be said about whose run this is; empty for nothing.
std::string whose_run(const Ui& ui, const course::Study& study) {
  const course::Play& play = study.play();
  if (play.watching()) {
    const std::size_t formulas = play.code().texts.size();
    const std::string words = ui.tr(play.hands().own_keys ? "replay.taken_over"
                                    : play.paused()       ? "replay.paused"
                                                          : "replay.watching");
    return formulas == 0 ? words : ui.tr("replay.with_formulas", {words, std::to_string(formulas)});
  }
  if (play.staged()) return ui.tr("scene.counterexample");
  // The chapter says so itself when a slider is visibly changed.
  const char* reason = course::why_no_high_score(play);
  const bool unsaid = reason != nullptr && reason != std::string_view("score.sliders") &&
                      play.hands().own_keys && !play.chapter().can.high_score.empty();
  return unsaid && (play.paused() || study.run_is_over()) ? ui.tr(reason) : "";
}

}  // namespace

void ScenePane::take_input(Ui& ui, course::Play& play, Rect area) {
  ui.zone = Zone::scene;
  ui.paint.push_clip(area);
  fire_held_ = fire_hovered_ = false;
  if (has_fire_button(play)) {
    const Touch fire = ui.touch("scene.fire", fire_button_area(area), Reach::mouse);
    fire_held_ = fire.held;
    fire_hovered_ = fire.hovered;
  }
  // The first control under the mouse gets it, so small knobs go before the bodies they sit on.
  std::stable_partition(handles_.begin(), handles_.end(),
                        [](const Handle& handle) { return handle.grip.w < 24; });
  active_handle_.clear();
  for (const Handle& handle : handles_) drag_handle(ui, play, handle);
  const bool clicked = ui.touch("scene", area, Reach::mouse).grabbed;
  click_ = clicked ? std::optional(ui.mouse()) : std::nullopt;
  last_mouse_ = ui.mouse();
  ui.paint.pop_clip();
}

void ScenePane::drag_handle(Ui& ui, course::Play& play, const Handle& handle) {
  const Touch touch = ui.touch("handle." + handle.id, handle.grip, Reach::arrows);
  if (!touch.lively()) return;
  active_handle_ = handle.id;
  ui.point_at(handle.quantity);
  if (!touch.focused) ui.set_cursor(Cursor::hand);
  if (touch.grabbed) {
    grab_mapping_ = mapping_;
    grab_offset_ = handle.at - mapping_.from_screen(ui.mouse());
  }
  const Vec2 arrows = touch.focused ? ui.take_arrows() : Vec2();
  if (!touch.held && arrows == Vec2()) return;
  const Vec2 to = touch.held ? grab_mapping_.from_screen(ui.mouse()) + grab_offset_
                             : handle.at + arrows * handle.key_step;
  // A still mouse on a paused scene changes nothing, and must not fill the recording.
  if (touch.held && ui.mouse() == last_mouse_ && !touch.grabbed && play.paused()) return;
  const sim::Parameters& parameters = play.chapter().parameters;
  for (const auto& [key, value] : handle.drag(to)) {
    play.set({key, parameters[sim::index_of(parameters, key)].snap(value)}, sim::Setting::pin);
  }
}

void ScenePane::draw(Ui& ui, const course::Study& study, Rect area) {
  ui.zone = Zone::scene;
  if (study.play().timeline().twin() != nullptr) {
    draw_comparison(ui, study, area);
  } else {
    draw_run(ui, study, study.play().timeline().main(), area, Canvas::Role::full);
  }
}

void ScenePane::draw_run(Ui& ui, const course::Study& study, const sim::Run& run, Rect area,
                         Canvas::Role role) {
  const course::Play& play = study.play();
  const bool main = &run == &play.timeline().main();
  ui.paint.fill(area, ui.theme.scene);
  ui.paint.push_clip(area);
  Canvas canvas(ui, play, run, area, role);
  canvas.set_active_handle(active_handle_);
  canvas.set_best_score(study.best_score());
  if (main) canvas.set_click(click_);
  play.chapter().draw(run.world(), canvas);

  const double top = std::max(8.0, play.chapter().can.display_height * area.h);
  Vec2 corner = {area.right() - 8, area.y + top};
  const auto stack = [&](Rect box) {
    canvas.keep_clear(box);
    corner.y = box.bottom() + 4;
  };
  if (const sim::Run* old = main ? play.timeline().ghost() : nullptr) {
    Canvas ghost(ui, play, *old, area, Canvas::Role::ghost);
    ghost.haunt(canvas);
    play.chapter().draw(old->world(), ghost);
    stack(banner(ui, corner, ui.tr("scene.ghost"), ui.theme.muted, area.w - 16));
  }
  // A shorter way is over before it could be read.
  if (const sim::Timeline& timeline = play.timeline();
      main && timeline.tick() - timeline.tick_reached() > 10LL * ticks_per_second) {
    const std::string words = ui.tr("scene.catching_up", {std::to_string(timeline.tick_reached()),
                                                          std::to_string(timeline.tick())});
    stack(banner(ui, corner, words, ui.theme.accent, area.w - 16));
  }
  if (const std::string whose = main ? whose_run(ui, study) : ""; !whose.empty())
    stack(banner(ui, corner, whose, ui.theme.accent, area.w - 16));
  if (main && study.using_own()) stack(own_formula_banner(ui, study, corner, area.w - 16));
  if (main && study.loop() != nullptr && study.runs_mine(study.loop()->id)) {
    stack(banner(ui, corner, ui.tr("scene.own_loop", {study.loop()->id}),
                 study.own_file(study.loop()->id)->passed ? ui.theme.good : ui.theme.bad,
                 area.w - 16));
  }
  // Only at the start, because it covers the game's own display.
  if (main && !study.parts().empty() && !study.using_own() && study.own_count() > 0 &&
      play.timeline().tick() < 300) {
    stack(banner(ui, corner, ui.tr("scene.own_parts", {std::to_string(study.own_count())}),
                 ui.theme.accent, area.w - 16));
  }
  if (main && study.runs_a_failing_part() && !study.using_own()) {
    stack(banner(ui, corner, ui.tr("parts.warning"), ui.theme.bad, area.w - 16));
  }
  const bool interactive = role == Canvas::Role::full && ui.view != View::picture;
  if (interactive && waits_to_start(ui, play)) {
    stack(banner(ui, corner, ui.tr("view.waiting"), ui.theme.accent, area.w - 16));
  }
  if (interactive && !play.directives().text("controls").empty()) {
    if (has_fire_button(play)) canvas.keep_clear(draw_fire_button(ui, area));
    if (!play.chapter().can.name_its_keys || play.demonstrating())
      canvas.keep_clear(draw_key_hint(ui, play, area));
  }
  canvas.finish();
  ui.paint.pop_clip();
  if (!main) return;
  handles_ = canvas.handles();
  mapping_ = canvas.mapping();
  explanation_ = canvas.explanation();
}

void ScenePane::draw_comparison(Ui& ui, const course::Study& study, Rect area) {
  const course::Play& play = study.play();
  const double half = std::floor(area.w / 2) - 2;
  const double note_room = area.w - 24 - (has_fire_button(play) ? 92 : 0);
  const Paragraph why(ui, ui.tr("bug." + play.bug()->id + ".why"), {Face::sans, 14}, note_room);
  const double note_height = std::max(why.height() + 12, 50.0);
  ui.paint.fill(area, ui.theme.card);
  why.draw({area.x + 12, area.bottom() - (note_height + why.height()) / 2}, ui.theme.text);

  for (const bool broken : {false, true}) {
    const double x = broken ? area.right() - half : area.x;
    const Colour ink = broken ? ui.theme.bad : ui.theme.good;
    draw_icon(ui, broken ? Icon::cross : Icon::tick, {x + 18, area.y + 14}, 12, ink);
    ui.paint.text({x + 32, area.y + 14}, ui.tr(broken ? "bug.broken" : "bug.right"), fonts::control,
                  ink);
    draw_run(ui, study, broken ? *play.timeline().twin() : play.timeline().main(),
             {x, area.y + 28, half, area.h - 28 - note_height}, Canvas::Role::half);
  }
  if (has_fire_button(play) && ui.view != View::picture) draw_fire_button(ui, area);
}

Rect ScenePane::draw_fire_button(Ui& ui, Rect area) const {
  const Rect box = fire_button_area(area);
  ui.paint.fill(box, fire_held_ || fire_hovered_ ? ui.theme.primary_hover : ui.theme.primary, 6);
  if (fire_held_) ui.paint.outline(box.grown(2), ui.theme.text, 2, 8);
  ui.paint.text(box.centre(), ui.tr("scene.fire"), fonts::control, ui.theme.on_primary,
                Align::centre);
  return box;
}

}  // namespace shmup::ui
