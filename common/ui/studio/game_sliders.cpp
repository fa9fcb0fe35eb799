#include "common/ui/studio/game_sliders.h"

#include <algorithm>

#include "common/text/text.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

constexpr double slider_row = 26;
constexpr Font slider_name_font = {Face::mono, 13};

}  // namespace

void GameSliders::read(const TextModel& model) {
  if (std::exchange(read_, model.revision()) != model.revision())
    sliders_ = studio::sliders_in(model.text());
}

double GameSliders::wanted_height(const Ui& ui, const TextModel& model) {
  read(model);
  return 40 + static_cast<double>(sliders_.sound.empty() ? 2 : sliders_.sound.size()) *
                  ui.target(slider_row);
}

std::vector<course::Quantity> GameSliders::quantities(
    std::vector<course::Quantity> declared) const {
  constexpr auto hues = static_cast<std::size_t>(Hue::white);
  // Among a lesson's colours, another would seem to mean something.
  const bool is_lesson = !declared.empty();
  for (const studio::Slider& slider : sliders_.sound) {
    if (quantity_named(declared, {slider.parameter.key, lesson::Span::Style::code}) != nullptr)
      continue;
    declared.push_back({.name = slider.parameter.key,
                        .hue = is_lesson ? Hue::white : static_cast<Hue>(declared.size() % hues)});
  }
  return declared;
}

void GameSliders::draw(Ui& ui, TextModel& model, Rect area) {
  ui.zone = Zone::sliders;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  read(model);
  if (!ui.mouse_down()) written_.reset();
  ScrollArea scroll(ui, "studio.sliders", inset(area, 0, 3));
  Vec2 at = scroll.origin() + Vec2{ui.padding(), 5};
  const double room = area.w - 2 * ui.padding();
  if (!ui.on_phone()) caption(ui, at, ui.tr("sliders.title"));
  double name_width = 0;
  for (const studio::Slider& slider : sliders_.sound)
    name_width = std::max(name_width, ui.paint.width(slider.parameter.key, slider_name_font));
  for (std::size_t i = 0; i < sliders_.sound.size(); ++i) {
    draw_slider(ui, model, i, {at.x, at.y, room, ui.target(slider_row)},
                std::min(name_width, room * 0.4));
    at.y += ui.target(slider_row);
  }
  for (const int line : sliders_.bad_lines) {
    at.y = Paragraph(ui, ui.tr("studio.bad_slider", {std::to_string(line)}), note_font(ui), room)
               .draw(at, ui.theme.hue(Hue::orange));
  }
  if (is_empty())
    at.y =
        Paragraph(ui, ui.tr("studio.how_to_slide"), note_font(ui), room).draw(at, ui.theme.muted);
  if (sliders_.sound.empty() || !sliders_.bad_lines.empty()) {
    const std::string line = "double speed = 3;  // slider 0 to 10";
    at.y = ui.paint
               .text(at + Vec2{0, 12}, line, ui.paint.fitted(line, slider_name_font, room),
                     ui.theme.text)
               .bottom();
  }
  scroll.reach(at);
  scroll.hint_at_more(ui.theme.pane);
}

void GameSliders::draw_slider(Ui& ui, TextModel& model, std::size_t index, Rect row,
                              double name_width) {
  const studio::Slider slider = sliders_.sound[index];
  const sim::Parameter& range = slider.parameter;
  const course::Quantity* const named = ui.quantity(range.key);
  const Colour ink = named != nullptr ? ui.theme.hue(named->hue) : ui.theme.accent;
  const double y = row.centre().y;
  const Font font = ui.paint.fitted(range.key, slider_name_font, name_width);
  const Rect name = cut_left(row, name_width, 10);
  ui.spotlight(named, {name.x, y - 8, ui.paint.width(range.key, font), 16});
  ui.paint.text({name.x, y}, range.key, font, ink);
  const Rect number = cut_right(row, 44, 4);
  const bool is_namesake = std::any_of(
      sliders_.sound.begin(), sliders_.sound.begin() + static_cast<std::ptrdiff_t>(index),
      [&](const studio::Slider& other) { return other.parameter.key == range.key; });
  const Touch touch = ui.touch(
      "slider." + range.key + (is_namesake ? "." + std::to_string(index) : ""), row, Reach::arrows);
  if (touch.lively()) ui.point_at(named);
  double value = range.initial;
  if (const Vec2 arrows = touch.focused ? ui.take_arrows() : Vec2(); arrows != Vec2())
    value = range.snap(value + (arrows.x - arrows.y) * range.step);
  const double share = std::clamp((value - range.min) / (range.max - range.min), 0.0, 1.0);
  if (const auto dragged = track(ui, touch, row, share, ink))
    value = range.snap(range.min + *dragged * (range.max - range.min));
  const std::string shown = pretty_number(value, 4);
  ui.paint.text({number.right(), y}, shown, ui.paint.fitted(shown, {Face::sans, 14}, number.w),
                ui.theme.text, Align::right);
  if (value == range.initial) return;
  // The whole drag is one change to undo.
  if (written_ == model.revision()) model.undo();
  read(model);
  const studio::Slider& before = sliders_.sound[index];
  model.rewrite({before.begin, before.end}, slider.written(value));
  written_ = model.revision();
  read(model);
}

}  // namespace shmup::ui
