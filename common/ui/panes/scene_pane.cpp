#include "common/ui/panes/scene_pane.h"

#include <algorithm>
#include <cmath>

#include "common/math/plane.h"
#include "common/ui/layout/split.h"
#include "common/ui/panes/timeline_bar.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {

void draw_unseen(Ui& ui, const course::Play& play, const sim::World& world) {
  const Unseen unseen(ui);
  ui.paint.push_clip({});
  // A view keeps what it has worked out, and must neither skip it here nor keep this.
  std::any kept = std::exchange(play.view_scratch(), {});
  Canvas canvas(ui, play, play.timeline().main(), whole_world, Canvas::Role::full);
  play.chapter().draw(world, canvas);
  play.view_scratch() = std::move(kept);
  ui.paint.pop_clip();
}

double ScenePane::chrome_height(Ui& ui, const course::Study& study, double width) const {
  return chrome_.height(ui, study, width);
}

void ScenePane::take_input(Ui& ui, course::Play& play, Rect area) {
  ui.zone = Zone::scene;
  ui.paint.push_clip(area);
  const ScenePlaces& places = chrome_.places();
  fire_ = places.fire ? ui.touch("scene.fire", *places.fire, Reach::mouse) : Touch();
  order_handles(ui);
  active_handle_.clear();
  for (const Handle& handle : handles_) drag_handle(ui, play, handle);

  const Touch touch = ui.touch("scene", area, Reach::mouse);
  // A finger on a paused scene picks, as the mouse always does.
  const bool steers = ui.by_finger() && play.directives().lists("controls", "move") &&
                      (!play.paused() || waits_to_start(ui, play));
  const bool picks = touch.grabbed && !steers && places.picture.contains(ui.mouse());
  click_ = picks ? std::optional(ui.mouse()) : std::nullopt;
  hand_ = {.fire = fire_.held, .stride = stride_};
  if (steers && touch.held) {
    hand_.fire = play.directives().lists("controls", "fire");
    hand_.drag = touch.grabbed ? Vec2() : (ui.mouse() - last_mouse_) / mapping_.zoom.x;
  }
  last_mouse_ = ui.mouse();
  ui.paint.pop_clip();
}

// The first control under the pointer gets it.
void ScenePane::order_handles(const Ui& ui) {
  // A finger's grips are wide enough to overlap, so the nearest wins. For the mouse, knobs go
  // before the bodies that they sit on.
  const auto rank = [&](const Handle& handle) {
    const Vec2 apart = handle.grip.centre() - ui.mouse();
    return ui.by_finger() ? std::hypot(apart.x, apart.y) : handle.knob ? 0.0 : 1.0;
  };
  std::stable_sort(handles_.begin(), handles_.end(),
                   [&](const Handle& a, const Handle& b) { return rank(a) < rank(b); });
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

void ScenePane::draw(Ui& ui, const course::Study& study, Rect area,
                     const course::Stepper* stepper) {
  stepper_ = stepper;
  ui.zone = Zone::scene;
  const Rect picture = chrome_.arrange(ui, study, area).picture;
  for (const Rect& free :
       {Rect::between(area.top_left(), {picture.x, picture.bottom()}),
        Rect::between({picture.right(), area.y}, {area.right(), picture.bottom()}),
        Rect::between({area.x, picture.bottom()}, area.bottom_right())}) {
    ui.paint.fill(free, ui.theme.pane);
  }
  if (const sim::Run* twin = study.play().timeline().twin()) {
    draw_comparison(ui, study, *twin, picture);
  } else {
    draw_run(ui, study, study.play().timeline().main(), picture, Canvas::Role::full);
  }
  chrome_.draw(ui, study.play(), fire_);
}

void ScenePane::draw_run(Ui& ui, const course::Study& study, const sim::Run& run, Rect area,
                         Canvas::Role role) {
  const course::Play& play = study.play();
  const bool main = &run == &play.timeline().main();
  ui.paint.fill(area, ui.theme.scene);
  ui.paint.push_clip(area);
  Canvas canvas(ui, play, run, area, role);
  canvas.set_active_handle(active_handle_);
  const bool is_stepped = stepper_ != nullptr && &run == &stepper_->run();
  if (is_stepped) canvas.set_stepper(*stepper_);
  canvas.set_best_score(study.best_score());
  if (main) canvas.set_click(click_);
  play.chapter().draw(is_stepped ? stepper_->world() : run.world(), canvas);
  if (const sim::Run* old = main ? play.timeline().ghost() : nullptr) {
    Canvas ghost(ui, play, *old, area, Canvas::Role::ghost);
    ghost.haunt(canvas);
    play.chapter().draw(old->world(), ghost);
  }
  // A picture at rest depends on its tick alone.
  std::vector<LabelPlace>& labels = main ? main_labels_ : twin_labels_;
  if (!play.paused() || ui.mouse_down()) canvas.keep_labels_at(std::move(labels));
  canvas.finish();
  labels = canvas.label_places();
  ui.paint.pop_clip();
  if (!main) return;
  handles_ = canvas.handles();
  mapping_ = canvas.mapping();
  stride_ = canvas.stride();
  explanation_ = canvas.explanation();
}

void ScenePane::draw_comparison(Ui& ui, const course::Study& study, const sim::Run& twin,
                                Rect area) {
  const course::Play& play = study.play();
  ui.paint.fill(area, ui.theme.card);
  // A phone has room for the reason only under the bug's switch.
  if (!ui.on_phone()) {
    const Paragraph why(ui, ui.tr("bug." + play.bug()->id + ".why"), {Face::sans, 14}, area.w - 24);
    why.draw(cut_bottom(area, why.height() + 8).top_left() + Vec2{12, 4}, ui.theme.text);
  }
  const double half = std::floor(area.w / 2) - 2;
  const double middle = cut_top(area, 24).centre().y;
  for (const bool broken : {false, true}) {
    const double x = broken ? area.right() - half : area.x;
    const Colour ink = broken ? ui.theme.bad : ui.theme.good;
    draw_icon(ui, broken ? Icon::cross : Icon::tick, {x + 18, middle}, 12, ink);
    ui.paint.text({x + 32, middle}, ui.tr(broken ? "bug.broken" : "bug.right"), fonts::control,
                  ink);
    draw_run(ui, study, broken ? twin : play.timeline().main(), {x, area.y, half, area.h},
             Canvas::Role::half);
  }
}

}  // namespace shmup::ui
