// The canvas's camera, backdrops and handles. Shapes and text have their own files.
#include "common/ui/canvas.h"
#include "common/course/code/stepper.h"

#include <algorithm>
#include <cmath>

#include "common/course/play.h"
#include "common/math/plane.h"
#include "common/math/random.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

std::vector<Vec2> history_of(const course::Chapter& chapter, const sim::Run& run,
                             std::string_view reading) {
  const std::size_t index = chapter.reading_index(reading).value();
  std::vector<Vec2> points;
  for (long long tick = run.history_start(); tick <= run.tick(); ++tick) {
    points.push_back({static_cast<double>(tick), run.reading_at(tick, index)});
  }
  return points;
}

double wrapped(double value, double length) {
  return value - length * std::floor(value / length);
}

// Further out, a pixel would be lost in the rounding.
double within_reach(double place) {
  constexpr double furthest = 1e8;
  return std::isnan(place) ? 0 : std::clamp(place, -furthest, furthest);
}

// A drag is worked out from the scene's values, and no parameter takes a NaN.
Drag only_numbers(Drag drag) {
  return [drag = std::move(drag)](Vec2 to) {
    std::vector<sim::Assignment> changes = drag(to);
    std::erase_if(changes, [](const sim::Assignment& change) { return std::isnan(change.value); });
    return changes;
  };
}

}  // namespace

Canvas::Canvas(Ui& ui, const course::Play& play, const sim::Run& run, Rect area, Role role)
    : ui_(ui), play_(play), run_(run), area_(area), role_(role) {
  // 13 px text becomes 12 or 11.
  if (ui.on_phone() && (area.w < 480 || area.h < 260))
    fineness_ = (area.w < 360 || area.h < 200 ? 11.0 : 12.0) / 13;
  look_at(whole_world);
}

bool Canvas::shows(std::string_view overlay) const {
  return play_.directives().lists("show", overlay);
}

std::string Canvas::tr(std::string_view key, const std::vector<std::string>& details) const {
  if (role_ == Role::thumbnail) return {};  // it shows no text
  return lesson::Translator{ui_.tr.language, play_.chapter().folder, ui_.by_finger()}(key, details);
}

std::string Canvas::value_text(std::string_view name, int decimals) const {
  const course::Chapter& chapter = play_.chapter();
  const std::string unit = chapter.unit_of(name);
  const sim::World& world = part_way() ? stepper_->world() : run_.world();
  const std::string number = pretty_number(chapter.measure(world, name).value(), decimals);
  return unit.empty() ? number : tr("unit." + unit, {number});
}

std::optional<double> Canvas::local_number(std::string_view function, std::string_view name) const {
  return part_way() ? stepper_->local_number(function, name) : std::nullopt;
}

std::vector<Vec2> Canvas::history(std::string_view reading) const {
  return history_of(play_.chapter(), run_, reading);
}

long long Canvas::tick() const {
  return run_.tick();
}

bool Canvas::paused() const {
  return play_.paused();
}

bool Canvas::reduced_motion() const {
  return ui_.reduced_motion;
}

std::any& Canvas::scratch_slot() const {
  return play_.view_scratch();
}

std::optional<Vec2> Canvas::clicked() const {
  if (!click_) return std::nullopt;
  return mapping_.from_screen(*click_);
}

bool Canvas::next_picked() {
  return ui_.take(Key::x);
}

void Canvas::explain(std::string formula, std::vector<double> arguments, std::string taught_with) {
  if (taught_with.empty()) taught_with = formula;
  explanation_ = {std::move(formula), std::move(arguments), std::move(taught_with)};
}

void Canvas::trace(std::string_view reading, Pen pen) {
  const sim::Timeline& timeline = play_.timeline();
  if (const sim::Run* ghost = timeline.ghost()) {
    polyline(history_of(play_.chapter(), *ghost, reading), {Tone::muted, 1.5, true});
  }
  const std::vector<Vec2> points = history(reading);
  polyline(points, pen);
  if (const sim::Run* twin = timeline.twin()) {
    const std::vector<Vec2> broken = history_of(play_.chapter(), *twin, reading);
    if (broken != points) polyline(broken, {Tone::bad, 1.5, true});
  }
  dot(points.back(), pen.ink);
}

void Canvas::record_as(std::string plot, std::string x_name, std::string y_name) {
  recorded_as_ = {std::move(plot), std::move(x_name), std::move(y_name)};
}

void Canvas::record(std::span<const Vec2> points, const Pen& pen) {
  if (!recorded_as_ || ui_.plotted == nullptr) return;
  const char* key = pen.curve != nullptr ? pen.curve : pen.ink.quantity;
  std::string name = key == nullptr ? recorded_as_->y : ui_.tr.has(key) ? ui_.tr(key) : key;
  // A dot is named for where it sits, so its ink may be that of the x axis.
  if (points.size() == 1) name = ui_.tr("save.dots");
  std::vector<Series>& plotted = *ui_.plotted;
  // Pieces of one curve, and a plot's dots, each make one series.
  auto series = std::find_if(plotted.begin(), plotted.end(), [&](const Series& earlier) {
    return earlier.plot == recorded_as_->plot && earlier.name == name;
  });
  if (series == plotted.end()) {
    series = plotted.insert(series, {recorded_as_->plot, recorded_as_->x, recorded_as_->y, name});
  }
  series->points.insert(series->points.end(), points.begin(), points.end());
}

void Canvas::look_at(Rect picture) {
  // The ghost is drawn through the main run's camera.
  if (role_ == Role::ghost) return;
  const double fitting = std::min(area_.w / picture.w, area_.h / picture.h);
  const double zoom = std::isnan(fitting) ? 1 : std::clamp(fitting, 1e-9, 1e6);
  const Vec2 centre = {within_reach(picture.centre().x), within_reach(picture.centre().y)};
  mapping_ = {area_.centre() - centre * zoom, {zoom, zoom}};
}

void Canvas::set_mapping(const Mapping& mapping) {
  mapping_ = mapping;
  fineness_ = 1;
}

Rect Canvas::visible() const {
  const Vec2 a = mapping_.from_screen(area_.top_left());
  const Vec2 b = mapping_.from_screen(area_.bottom_right());
  return Rect::between({a.x, std::min(a.y, b.y)}, {b.x, std::max(a.y, b.y)});
}

double Canvas::pixels(double count) const {
  return count * fineness_ / mapping_.zoom.x;
}

void Canvas::grid(double spacing) {
  if (role_ == Role::ghost) return;
  const double step = spacing * mapping_.zoom.x;
  if (step >= 6) {
    const Vec2 first = {wrapped(mapping_.origin.x - area_.x, step),
                        wrapped(mapping_.origin.y - area_.y, step)};
    for (int i = 0; first.x + i * step < area_.w; ++i) {
      ui_.paint.fill({area_.x + first.x + i * step, area_.y, 1, area_.h}, ui_.theme.grid);
    }
    for (int i = 0; first.y + i * step < area_.h; ++i) {
      ui_.paint.fill({area_.x, area_.y + first.y + i * step, area_.w, 1}, ui_.theme.grid);
    }
  }
  legend_ = role_ == Role::full;
}

void Canvas::stars(Vec2 scrolled) {
  if (role_ == Role::ghost) return;
  // The stars are only decoration, so they can stand still.
  if (ui_.reduced_motion) scrolled = {};
  Random random{7};
  const int count = static_cast<int>(std::clamp(area_.w * area_.h / 2600, 30.0, 260.0));
  for (int i = 0; i < count; ++i) {
    const double nearness = (1 + i % 3) / 3.0;
    const Vec2 moved = scrolled * (nearness * mapping_.zoom.x);
    const Vec2 at = {wrapped(random.real(0, area_.w) + moved.x, area_.w),
                     wrapped(random.real(0, area_.h) + moved.y, area_.h)};
    const double size = nearness == 1 ? 2 : 1;
    ui_.paint.fill({area_.x + at.x, area_.y + at.y, size, size},
                   ui_.theme.muted.faded(0.2 + 0.3 * nearness));
  }
}

void Canvas::shade_outside(Rect picture, double alpha) {
  if (role_ == Role::ghost) return;
  const Rect inside = to_screen(picture);
  const Colour shade = ui_.theme.pane.faded(alpha);
  ui_.paint.fill({area_.x, area_.y, inside.x - area_.x, area_.h}, shade);
  ui_.paint.fill({inside.right(), area_.y, area_.right() - inside.right(), area_.h}, shade);
  ui_.paint.fill({inside.x, area_.y, inside.w, inside.y - area_.y}, shade);
  ui_.paint.fill({inside.x, inside.bottom(), inside.w, area_.bottom() - inside.bottom()}, shade);
  ui_.paint.outline(inside, ui_.theme.line);
}

Vec2 Canvas::kept_in_view(Vec2 on_screen) const {
  const Rect room = area_.grown(-std::min({12.0, area_.w / 2, area_.h / 2}));
  return {std::clamp(on_screen.x, room.x, room.right()),
          std::clamp(on_screen.y, room.y, room.bottom())};
}

Rect Canvas::grip_around(Vec2 centre, Vec2 for_mouse) const {
  const double least = ui_.by_finger() ? finger_size : ui_.target(0);
  return Rect::around(centre, {std::max(for_mouse.x, least), std::max(for_mouse.y, least)});
}

void Canvas::handle(const std::string& id, Vec2 at, Ink ink, Drag drag, double key_step) {
  if (role_ == Role::ghost || role_ == Role::thumbnail) return;
  Vec2 centre = mapping_.to_screen(at);
  if (is_nowhere(centre)) return;
  if (!area_.contains(centre)) {
    centre = kept_in_view(centre);
    at = mapping_.from_screen(centre);
  }
  knobs_.emplace_back(handles_.size(), ink);
  handles_.push_back({id, at, grip_around(centre, {22, 22}), quantity_of(ink),
                      only_numbers(std::move(drag)), key_step, true});
}

void Canvas::draggable(const std::string& id, Vec2 at, Rect body, Drag drag, double key_step) {
  if (role_ == Role::ghost || role_ == Role::thumbnail) return;
  const Rect box = to_screen(body);
  if (is_nowhere(at) || is_nowhere(box.centre())) return;
  const Vec2 to_middle = body.centre() - at;
  const Vec2 least = mapping_.from_screen(kept_in_view(area_.top_left())) - to_middle;
  const Vec2 most = mapping_.from_screen(kept_in_view(area_.bottom_right())) - to_middle;
  Drag in_view = [drag = std::move(drag), least, most](Vec2 to) {
    return drag(
        {std::max(least.x, std::min(to.x, most.x)), std::max(least.y, std::min(to.y, most.y))});
  };
  if (!box.contains(kept_in_view(box.centre())) && !area_.contains(box.centre())) {
    const auto by_middle = [in_view, to_middle](Vec2 to) { return in_view(to - to_middle); };
    return handle(id, body.centre(), Tone::text, by_middle, key_step);
  }
  const Rect grip = grip_around(box.centre(), {std::max(box.w, 26.0), std::max(box.h, 26.0)});
  handles_.push_back({id, at, grip, nullptr, only_numbers(std::move(in_view)), key_step});
  if (id == active_handle_) ui_.paint.outline(grip.grown(2), ui_.theme.text.faded(0.5), 1, 6);
}

void Canvas::draw_knobs() {
  for (const auto& [index, ink] : knobs_) {
    const Handle& knob = handles_[index];
    const Vec2 centre = knob.grip.centre();
    ui_.paint.disc(centre, (knob.id == active_handle_ ? 13 : 10) * fineness_, colour_of(ink, 0.25));
    ui_.paint.disc(centre, 6.5 * fineness_, colour_of(ink));
    ui_.paint.disc(centre, 2.5 * fineness_, ui_.theme.scene);
  }
}

void Canvas::finish() {
  draw_knobs();
  for (const Words& words : words_) {
    if (!words.movable) draw_words(words);
  }
  keep_knobs_clear();
  if (legend_) draw_legend();
  for (const Words& words : words_) {
    if (words.movable) draw_words(words);
  }
}

const course::Quantity* Canvas::quantity_of(Ink ink) const {
  if (ink.quantity == nullptr) return nullptr;
  const course::Quantity* named = play_.chapter().quantity(ink.quantity);
  if (named == nullptr) ui_.misfits.insert(std::string("no quantity named ") + ink.quantity);
  return named;
}

Colour Canvas::colour_of(Ink ink, double alpha) const {
  const Theme& theme = ui_.theme;
  if (role_ == Role::ghost) return theme.muted.faded(0.4 * alpha);
  if (const course::Quantity* named = quantity_of(ink)) ink.hue = named->hue;
  if (ink.hue) return theme.hue(*ink.hue).faded(alpha);
  const std::array<Colour, 8> tones = {theme.text,  theme.muted,  theme.line, theme.card,
                                       theme.scene, theme.accent, theme.good, theme.bad};
  return tones[static_cast<std::size_t>(ink.tone)].faded(alpha);
}

Rect Canvas::to_screen(Rect box) const {
  const Vec2 a = mapping_.to_screen(box.top_left());
  const Vec2 b = mapping_.to_screen(box.bottom_right());
  return Rect::between({std::min(a.x, b.x), std::min(a.y, b.y)},
                       {std::max(a.x, b.x), std::max(a.y, b.y)});
}

std::vector<Vec2> Canvas::to_screen(std::span<const Vec2> points) const {
  std::vector<Vec2> on_screen;
  on_screen.reserve(points.size());
  for (const Vec2 point : points) on_screen.push_back(mapping_.to_screen(point));
  return on_screen;
}

}  // namespace shmup::ui
