#include "common/ui/widgets.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/math/world.h"
#include "common/ui/rich_text.h"

namespace shmup::ui {
namespace {

Touch button_face(Ui& ui, const std::string& id, Rect area, Look look, const char* tip) {
  const Touch touch = ui.touch(id, area);
  const Theme& theme = ui.theme;
  if (look == Look::primary || look == Look::selected) {
    ui.paint.fill(area, touch.hovered ? theme.primary_hover : theme.primary, 6);
  } else if (look == Look::plain) {
    ui.paint.fill(area, touch.hovered ? theme.button_hover : theme.button, 6);
  } else if (touch.hovered) {
    ui.paint.fill(area, theme.button, 6);
  }
  if (touch.hovered) ui.set_cursor(Cursor::hand);
  if (tip != nullptr && !ui.by_finger() && (touch.hovered || touch.focused))
    ui.tooltip(ui.tr(tip), area);
  return touch;
}

}  // namespace

double button_width(Ui& ui, const std::string& label, Font font) {
  return ui.target(std::ceil(ui.paint.width(label, font)) + 24);
}

bool button(Ui& ui, const std::string& id, Rect area, const std::string& label, Look look,
            const char* tip) {
  const Touch touch = button_face(ui, id, area, look, tip);
  const Font wanted = area.h < 28 || look == Look::link ? fonts::small : fonts::control;
  const Font font = ui.paint.fitted(label, wanted, area.w - 6);
  Colour ink = look == Look::link ? ui.theme.accent : ui.theme.text;
  if (look == Look::primary || look == Look::selected) ink = ui.theme.on_primary;
  if (ui.paint.text(area.centre(), label, font, ink, Align::centre).w > area.w) {
    ui.misfits.insert("button: " + label);
  }
  return touch.pressed();
}

bool icon_button(Ui& ui, const std::string& id, Rect area, Icon icon, const char* tip) {
  const Touch touch = button_face(ui, id, area, Look::plain, tip);
  draw_icon(ui, icon, area.centre(), ui.on_phone() ? 16 : 13, ui.theme.text);
  return touch.pressed();
}

void draw_icon(Ui& ui, Icon icon, Vec2 centre, double size, Colour colour) {
  const auto at = [&](double x, double y) { return centre + Vec2{x, y} * (size / 2); };
  const auto bar = [&](double from, double to) {
    ui.paint.fill(Rect::between(at(from, -0.9), at(to, 0.9)), colour);
  };
  const auto triangle = [&](Vec2 a, Vec2 b, Vec2 c) {
    ui.paint.polygon(std::array{a, b, c}, colour);
  };
  const double stroke = std::max(1.5, size / 7);
  switch (icon) {
    case Icon::play:
      return triangle(at(-0.7, -1), at(1, 0), at(-0.7, 1));
    case Icon::pause:
      bar(-0.8, -0.2);
      return bar(0.2, 0.8);
    case Icon::tick_back:
      bar(-0.9, -0.55);
      return triangle(at(0.9, -0.9), at(0.9, 0.9), at(-0.5, 0));
    case Icon::tick_forward:
      bar(0.55, 0.9);
      return triangle(at(-0.9, -0.9), at(0.5, 0), at(-0.9, 0.9));
    case Icon::restart: {
      std::vector<Vec2> arc;
      for (int degrees = -140; degrees <= 160; degrees += 20) {
        arc.push_back(at(0.9 * std::cos(degrees * pi / 180), 0.9 * std::sin(degrees * pi / 180)));
      }
      ui.paint.polyline(arc, colour, stroke);
      return triangle(at(-1.15, -1.15), at(-0.15, -0.15), at(-1.15, -0.15));
    }
    case Icon::tick:
      return ui.paint.polyline(std::array{at(-0.85, 0.05), at(-0.25, 0.65), at(0.9, -0.65)}, colour,
                               stroke);
    case Icon::chapters:
      for (const Vec2 corner : {Vec2{-1, -1}, Vec2{0.15, -1}, Vec2{-1, 0.15}, Vec2{0.15, 0.15}})
        ui.paint.fill(Rect::between(at(corner.x, corner.y), at(corner.x + 0.85, corner.y + 0.85)),
                      colour, 1);
      return;
    case Icon::menu:
      for (const double y : {-0.75, 0.0, 0.75}) ui.paint.line(at(-1, y), at(1, y), colour, stroke);
      return;
    case Icon::enlarge:
    case Icon::shrink: {
      const double bend = icon == Icon::enlarge ? 1 : 0.35;
      const double tip = 1.35 - bend;
      for (const auto [x, y] : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}})
        ui.paint.polyline(
            std::array{at(x * tip, y * bend), at(x * bend, y * bend), at(x * bend, y * tip)},
            colour, stroke);
      return;
    }
    case Icon::cross:
      ui.paint.line(at(-0.7, -0.7), at(0.7, 0.7), colour, stroke);
      return ui.paint.line(at(-0.7, 0.7), at(0.7, -0.7), colour, stroke);
  }
}

bool link_from_right(Ui& ui, const std::string& id, double& right, double y,
                     const std::string& label, const char* tip) {
  const Vec2 size = {ui.target(button_width(ui, label, fonts::small) - 8), ui.target(24)};
  right -= size.x;
  return button(ui, id, {right, y - size.y / 2, size.x, size.y}, label, Look::link, tip);
}

bool checkbox(Ui& ui, const std::string& id, Vec2& at, double room, const std::string& label,
              bool checked) {
  const Paragraph text(ui, label, fonts::control, room - 26);
  const Rect row = {at.x - 2, at.y, room + 4, ui.target(text.height() + 8)};
  const Touch touch = ui.touch(id, ui.on_phone() ? row : Rect{row.x, row.y, row.w, text.height()});
  at.y += (row.h - 8 - text.height()) / 2;
  const Rect box = {at.x, at.y + 3, 17, 17};
  ui.paint.fill(box, checked ? ui.theme.primary : ui.theme.scene, 4);
  if (checked) draw_icon(ui, Icon::tick, box.centre(), 10, ui.theme.on_primary);
  ui.paint.outline(box, touch.hovered || checked ? ui.theme.accent : ui.theme.muted, 1, 4);
  if (touch.hovered) ui.set_cursor(Cursor::hand);
  text.draw({at.x + 26, at.y}, ui.theme.text);
  at.y = row.bottom();
  return touch.pressed();
}

std::optional<std::size_t> option_buttons(Ui& ui, const std::string& id, Vec2& at, double room,
                                          const std::vector<std::string>& labels,
                                          std::optional<std::size_t> selected) {
  constexpr double gap = 6;
  const double height = ui.target(button_height);
  std::optional<std::size_t> pressed;
  double x = 0;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const double width = std::min(room, ui.target(button_width(ui, labels[i]) - 4));
    if (x > 0 && x + width > room) {
      x = 0;
      at.y += height + gap;
    }
    if (button(ui, id + "." + std::to_string(i), {at.x + x, at.y, width, height}, labels[i],
               selected == i ? Look::selected : Look::plain)) {
      pressed = i;
    }
    x += width + gap;
  }
  at.y += height;
  return pressed;
}

void caption(Ui& ui, Vec2& at, const std::string& text, bool capitalised) {
  std::string capitals = text;
  for (char& letter : capitals) {
    if (capitalised && letter >= 'a' && letter <= 'z')
      letter = static_cast<char>(letter - 'a' + 'A');
  }
  ui.paint.text({at.x, at.y + 9}, capitals, fonts::small, ui.theme.muted);
  at.y += 24;
}

std::optional<double> track(Ui& ui, const Touch& touch, Rect area, double fraction, Colour colour) {
  constexpr double knob = 8;
  const Rect rail = {area.x + knob, area.centre().y - 2.5, area.w - 2 * knob, 5};
  std::optional<double> dragged;
  const bool sets = !ui.by_finger()   ? touch.held
                    : ui.has_swiped() ? touch.held && ui.swiping_sideways()
                                      : touch.clicked;
  if (sets) dragged = std::clamp((ui.mouse().x - rail.x) / rail.w, 0.0, 1.0);
  const double x = rail.x + rail.w * dragged.value_or(fraction);
  ui.paint.fill({area.x + 2, rail.y, area.w - 4, rail.h}, ui.theme.button_hover, 2.5);
  ui.paint.fill({area.x + 2, rail.y, x - area.x - 2, rail.h}, colour.faded(0.55), 2.5);
  if (touch.lively()) ui.paint.disc({x, area.centre().y}, knob + 4, colour.faded(0.25));
  ui.paint.disc({x, area.centre().y}, knob, colour);
  if (touch.hovered || touch.held) ui.set_cursor(Cursor::hand);
  return dragged;
}

std::string with_unit(const Ui& ui, const std::string& number, const std::string& unit) {
  return unit.empty() ? number : ui.tr("unit." + unit, {number});
}

}  // namespace shmup::ui
