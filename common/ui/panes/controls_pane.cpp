#include "common/ui/panes/controls_pane.h"

#include <algorithm>
#include <cmath>

#include "common/studio/examples.h"
#include "common/text/text.h"
#include "common/ui/layout/split.h"
#include "common/ui/panes/parts_list.h"
#include "common/ui/panes/task_card.h"
#include "common/ui/plots.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

constexpr double phone_value_width = 84;
constexpr double column_gap = 24;

// A slider that was changed from outside the step is shown too, or the scene would be a riddle.
bool on_show(const course::Play& play, std::size_t index) {
  const sim::Parameter& parameter = play.chapter().parameters[index];
  return parameter.control != sim::Control::handle &&
         (play.directives().lists("sliders", parameter.key) ||
          play.world().value(index) != play.preset(index));
}

// A count that spans several powers of ten gets the same length of rail for each, with stops that
// can be doubled. Other sliders have none.
std::vector<double> stops_of(const sim::Parameter& parameter) {
  if (!parameter.whole || parameter.min != 1 || parameter.max < 10000) return {};
  std::vector<double> stops = {1, 2, 3, 4, 5, 6, 8};
  for (int scale = 1; stops.back() < parameter.max; scale *= 10) {
    for (const int stop : {10, 12, 16, 20, 24, 32, 40, 50, 64, 80}) {
      if (stops.back() < parameter.max)
        stops.push_back(std::min<double>(stop * scale, parameter.max));
    }
  }
  return stops;
}

// How far along its rail a value is, from 0 to 1; and the way back.
double share_of(const sim::Parameter& parameter, double value) {
  const std::vector<double> stops = stops_of(parameter);
  if (stops.empty()) return (value - parameter.min) / (parameter.max - parameter.min);
  const auto place = std::lower_bound(stops.begin(), stops.end(), value) - stops.begin();
  return static_cast<double>(place) / static_cast<double>(stops.size() - 1);
}

double value_at(const sim::Parameter& parameter, double share) {
  const std::vector<double> stops = stops_of(parameter);
  if (stops.empty()) return parameter.snap(parameter.min + share * (parameter.max - parameter.min));
  return stops[static_cast<std::size_t>(
      std::lround(share * static_cast<double>(stops.size() - 1)))];
}

double stepped(const sim::Parameter& parameter, double value, double steps) {
  const std::vector<double> stops = stops_of(parameter);
  if (stops.empty() || steps == 0) return parameter.snap(value + steps * parameter.step);
  if (steps > 0) return *std::upper_bound(stops.begin(), stops.end() - 1, value);
  return *(std::lower_bound(stops.begin() + 1, stops.end(), value) - 1);
}

void draw_slider_name(Ui& ui, const std::string& key, Vec2 at, double room) {
  const course::Quantity* named = ui.quantity(key);
  const std::string label = ui.tr(key);
  const bool has_symbol = named != nullptr && lower_case(named->symbol) != lower_case(label) &&
                          count_characters(named->symbol) <= 2;
  const std::string symbol = has_symbol ? " " + named->symbol : "";
  const Font font = ui.paint.fitted(label + symbol, fonts::control, room);
  const double width = ui.paint.width(label + symbol, font);
  if (width > room + 4) ui.misfits.insert("slider: " + label);
  ui.spotlight(named, {at.x, at.y - 9, width, 18});
  const Colour hue = named != nullptr ? ui.theme.hue(named->hue) : ui.theme.text;
  const Rect box = ui.paint.text(at, label, font, has_symbol ? ui.theme.text : hue);
  ui.paint.text({box.right(), at.y}, symbol, font, hue);
}

void draw_bugs(Ui& ui, course::Play& play, Vec2& at, double room) {
  bool titled = false;
  for (const course::Bug& bug : play.chapter().bugs) {
    if (!play.directives().lists("bugs", bug.id)) continue;
    if (!std::exchange(titled, true)) caption(ui, at, ui.tr("bug.title"));
    const bool on = play.bug() == &bug;
    if (checkbox(ui, "bug." + bug.id, at, room, ui.tr("bug." + bug.id), on)) {
      play.show_bug(on ? nullptr : &bug);
    }
    // A larger screen says it under the scene.
    if (on && ui.on_phone()) {
      const Paragraph why(ui, ui.tr("bug." + bug.id + ".why"), fonts::control, room);
      at.y = why.draw(at, ui.theme.text) + 6;
    }
  }
  if (titled) at.y += 8;
}

}  // namespace

void ControlsPane::draw(Ui& ui, course::Study& study, Rect area) {
  ui.zone = Zone::sliders;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  ScrollArea scroll(ui, "controls", inset(area, 0, 3));
  const Vec2 corner = scroll.origin() - Vec2{0, 3};
  scroll.reach(corner +
               Vec2{0, draw_content(ui, study, {corner.x, corner.y, area.w, area.h}).whole - 4});
  if (const auto field = ui.controls.find("type." + editing_);
      ui.keyboard_is_up() && field != ui.controls.end() && field->second.bottom() > area.bottom())
    scroll.scroll_to(field->second.y - corner.y - 8);
  if (frames_to_scroll_ > 0) {
    --frames_to_scroll_;
    scroll.scroll_to(0);
  }
  scroll.hint_at_more(ui.theme.pane);
}

Heights ControlsPane::heights_at(Ui& ui, course::Study& study, double width) {
  const Unseen unseen(ui);
  return draw_content(ui, study, {0, 0, width});
}

Heights ControlsPane::draw_content(Ui& ui, course::Study& study, Rect area) {
  course::Play& play = study.play();
  Rect rest = inset(area, ui.padding(), ui.on_phone() ? 3 : 8);
  // A wide pane has its plots beside its sliders.
  const int columns = rest.w < 500 ? 1 : rest.w < 750 ? 2 : 3;
  const double room = (rest.w + column_gap) / columns - column_gap;
  rest.w = room;
  const Rect header = cut_top(rest, ui.target(26));
  double right = header.right() + 6;
  if (link_from_right(ui, "sliders.reset", right, header.centre().y, ui.tr("sliders.reset"),
                      "sliders.reset_tip")) {
    study.reset_scene();
    refused_key_.clear();
  }
  const bool is_free_play = play.step_index() + 1 == play.chapter().lesson().steps.size();
  if (is_free_play && !ui.on_phone() && studio::can_send_to_studio(play.chapter()) &&
      link_from_right(ui, "sliders.to_studio", right, header.centre().y, ui.tr("studio.send.short"),
                      "studio.send"))
    ui.asked_for = "studio.send";
  Vec2 at = {header.x, header.centre().y - 9};
  // A phone has the task on another tab, so its meter comes along.
  const std::optional<double> below_meter =
      ui.on_phone() ? draw_open_meter(ui, study, at - Vec2{0, 2}, right - at.x) : std::nullopt;
  if (!below_meter) caption(ui, at, ui.tr("sliders.title"));
  at.y = std::max(rest.y, below_meter.value_or(rest.y));
  const double top = at.y;
  for (std::size_t i = 0; i < play.chapter().parameters.size(); ++i) {
    if (on_show(play, i)) draw_parameter(ui, play, i, at, room);
  }
  if (at.y == top) {
    at.y = Paragraph(ui, ui.tr("sliders.none"), fonts::small, room).draw(at, ui.theme.muted) + 6;
  }
  at.y += 4;
  draw_bugs(ui, play, at, room);

  if (!study.parts().empty() && play.directives().lists("show", "parts"))
    draw_parts_list(ui, study, at, room);

  Plots plots(ui, play, at, room);
  for (int column = 1; column < columns; ++column)
    plots.add_column({at.x + column * (room + column_gap), header.y + 4});
  if (columns > 1) plots.end_above(area.bottom());
  play.chapter().plot(play.world(), plots);
  return {at.y - area.y, plots.finish() - area.y};
}

void ControlsPane::draw_parameter(Ui& ui, course::Play& play, std::size_t index, Vec2& at,
                                  double room) {
  const sim::Parameter& parameter = play.chapter().parameters[index];
  const std::string& key = parameter.key;
  const double value = play.world().value(index);
  if (parameter.control == sim::Control::toggle) {
    at.y += 2;
    if (checkbox(ui, "slider." + key, at, room, ui.tr(key), value != 0)) play.set({key, 1 - value});
  } else if (parameter.control == sim::Control::choice) {
    draw_slider_name(ui, key, {at.x, at.y + 11}, room);
    at.y += 26;
    std::vector<std::string> names;
    for (int i = 0; i <= parameter.max; ++i) names.push_back(ui.tr(key + "." + std::to_string(i)));
    const auto chosen =
        option_buttons(ui, "slider." + key, at, room, names, static_cast<std::size_t>(value));
    if (chosen) play.set({key, static_cast<double>(*chosen)});
    at.y += 10;
  } else {
    draw_slider(ui, play, index, at, room);
  }
}

void ControlsPane::draw_slider(Ui& ui, course::Play& play, std::size_t index, Vec2& at,
                               double room) {
  const sim::Parameter& parameter = play.chapter().parameters[index];
  const std::string& key = parameter.key;
  const course::Quantity* named = ui.quantity(key);
  // On a phone the name is part of the rail's target, and the value has one of its own beside it.
  const double rail_room = ui.on_phone() ? room - phone_value_width - 6 : room;
  const Rect rail = {at.x - 2, at.y + 22, rail_room + 4, 20};
  const double grip = ui.target(rail.h);
  const Touch touch = ui.touch(
      "slider." + key, {rail.x - 6, rail.bottom() + (grip - rail.h) / 6 - grip, rail.w + 10, grip},
      Reach::arrows);
  if (touch.lively()) ui.point_at(named);

  const double before = play.world().value(index);
  double value = before;
  if (touch.focused) {
    const Vec2 arrows = ui.take_arrows();
    if (arrows != Vec2()) value = stepped(parameter, value, arrows.x - arrows.y);
    if (ui.take(Key::home)) value = parameter.min;
    if (ui.take(Key::end)) value = parameter.max;
    if (ui.take(Key::erase)) value = play.preset(index);
  }
  const Colour colour = named != nullptr ? ui.theme.hue(named->hue) : ui.theme.accent;
  if (const auto dragged = track(ui, touch, rail, share_of(parameter, value), colour)) {
    value = value_at(parameter, *dragged);
  }
  if (value != before) {
    play.set({key, value});
    refused_key_.clear();
  }

  double left = draw_value(ui, play, index, {at.x + room, at.y + ui.target(22) / 2}, touch.entered);
  if (play.world().value(index) != play.preset(index) && !ui.on_phone()) {
    const Rect undo = {left - 24, at.y + 1, 20, 20};
    const Touch reset = ui.touch("reset." + key, undo, Reach::mouse);
    draw_icon(ui, Icon::restart, undo.centre(), 11, reset.hovered ? ui.theme.text : ui.theme.muted);
    if (reset.hovered)
      ui.tooltip(ui.tr("sliders.reset_one", {pretty_number(play.preset(index))}), undo);
    if (reset.clicked) play.set({key, play.preset(index)});
    left = undo.x;
  }
  draw_slider_name(ui, key, {at.x, at.y + 11}, left - at.x - 4);
  at.y += ui.on_phone() ? 50 : 46;
  if (refused_key_ == key) {
    refusal_.details[0] = ui.tr(key);  // here, so that it follows the language
    at.y = Paragraph(ui, ui.tr(refusal_), fonts::small, room).draw(at, ui.theme.bad) + 6;
  }
}

double ControlsPane::draw_value(Ui& ui, course::Play& play, std::size_t index, Vec2 right_middle,
                                bool edit) {
  const sim::Parameter& parameter = play.chapter().parameters[index];
  const std::string field = "type." + parameter.key;
  const auto box_of = [&](double width) {
    const Vec2 size = {ui.on_phone() ? phone_value_width : width, ui.target(22)};
    return Rect::around(right_middle - Vec2{size.x / 2, 0}, size);
  };
  if (editing_ != parameter.key || ui.paint.muted()) {
    const double value = play.world().value(index);
    const std::string text = with_unit(ui, pretty_number(value, 3), parameter.unit);
    const Font font = {Face::sans, 14};
    const Rect box = box_of(ui.paint.width(text, font) + 12);
    const Touch touch = ui.touch("value." + parameter.key, box, Reach::mouse);
    ui.paint.fill(box, touch.hovered ? ui.theme.button_hover : ui.theme.card, 5);
    ui.paint.text(box.centre(), text, ui.paint.fitted(text, font, box.w - 4), ui.theme.text,
                  Align::centre);
    if (touch.hovered && !ui.by_finger()) {
      ui.set_cursor(Cursor::text);
      ui.tooltip(
          ui.tr("sliders.type_tip", {pretty_number(parameter.min), pretty_number(parameter.max)}),
          box);
    }
    if (!edit && !touch.clicked) return box.x;
    editing_ = parameter.key;
    typed_ = exact_number(value);
    ui.set_typing_in(field);
  }
  const Rect box = box_of(84);
  const Typing typing = text_field(ui, field, box, typed_);
  if (typing.finished || typing.cancelled) {
    editing_.clear();
    refused_key_.clear();
  }
  if (typing.finished) {
    try {
      play.set({parameter.key, sim::parse_value(parameter.key, typed_)});
    } catch (const BadInput& refused) {
      refused_key_ = parameter.key;
      refusal_ = refused.message;
    }
  }
  return box.x;
}

}  // namespace shmup::ui
