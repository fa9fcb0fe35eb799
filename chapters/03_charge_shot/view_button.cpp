// The fire button's last three seconds as a strip chart, with a mark for each shot.
#include <algorithm>

#include "chapters/03_charge_shot/view.h"
#include "common/ui/plots.h"

namespace shmup::charge_shot {
namespace {

using ui::Canvas;
using ui::Side;
using ui::TextSize;
using ui::Tone;

struct Strip {
  Rect box;  // the line runs along its top while the button is up
  double now = 0;
  double ticks = 0;

  double x_of(double tick) const {
    return std::max(box.x, box.right() - (now - tick) / ticks * box.w);
  }
};

void draw_presses(Canvas& canvas, const Strip& strip) {
  std::vector<Vec2> line = {strip.box.top_left()};
  for (const Vec2 sample : canvas.history("is_down")) {
    const Vec2 at = {strip.x_of(sample.x), sample.y > 0 ? strip.box.bottom() : strip.box.y};
    if (at.x == strip.box.x) line = {at};
    if (at.y == line.back().y) continue;
    line.push_back({at.x, line.back().y});
    line.push_back(at);
  }
  line.push_back({strip.box.right(), line.back().y});
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (line[i].x == line[i - 1].x || line[i].y == strip.box.y) continue;
    canvas.fill_rect(Rect::between({line[i - 1].x, strip.box.y}, line[i]), "is_down", 0.15);
  }
  canvas.polyline(line, {"is_down", 2.5});
  canvas.dot(line.back(), "is_down", 5);
}

void draw_shot_marks(const Scene& scene, Canvas& canvas, const Strip& strip, double top) {
  const std::vector<double> ticks = ticks_of_events(canvas, "fired");
  for (const double tick : ticks) {
    const double x = strip.x_of(tick);
    if (x > strip.box.x) canvas.arrow({x, strip.box.y - canvas.pixels(4)}, {x, top}, {Tone::text});
  }
  if (scene.settings.trigger != Trigger::rapid) return;
  // The latest gap within one hold.
  for (std::size_t i = ticks.size(); i-- > 1;) {
    if (ticks[i] - ticks[i - 1] != scene.settings.rapid_ticks) continue;
    const Vec2 from = {strip.x_of(ticks[i - 1]), strip.box.centre().y};
    if (from.x == strip.box.x) return;
    canvas.measure(from, {strip.x_of(ticks[i]), from.y}, {"rapid_ticks", 2.5});
    canvas.label(from, canvas.tr("label.gap", {canvas.value_text("rapid_ticks")}), "rapid_ticks",
                 Side::left);
    return;
  }
}

// A key cap that sinks into its base while the flag is true.
void draw_key(Canvas& canvas, Rect column, const char* flag, bool down) {
  const double px = layout_unit(canvas);
  const double base = column.centre().y + 16 * px;
  const double height = (down ? 9 : 26) * px;
  const double x = column.centre().x;
  canvas.fill_rect({x - 20 * px, base - height, 40 * px, height}, flag, down ? 1 : 0.35, 4);
  canvas.fill_rect({x - 27 * px, base, 54 * px, 4 * px}, Tone::muted, 1, 2);
  canvas.text({x, base - 30 * px}, flag, flag, Side::above, TextSize::small);
  canvas.text({x, base + 4 * px}, down ? "true" : "false", down ? Tone::text : Tone::muted,
              Side::below);
}

}  // namespace

void draw_button_panel(const Scene& scene, Canvas& canvas, Rect panel) {
  const double px = layout_unit(canvas);
  const bool roomy = canvas.role() == Canvas::Role::full && panel.w > 420 * px;
  const double key_width = roomy ? 78 * px : 0;
  const double top = panel.y + 0.12 * panel.h;
  const Strip strip = {Rect::between({panel.x + 54 * px, panel.y + 0.42 * panel.h},
                                     {panel.right() - 2 * key_width - 14 * px,
                                      panel.bottom() - (roomy ? 28 : 12) * px}),
                       static_cast<double>(canvas.tick()), 180};
  const Rect& box = strip.box;
  const auto name = [&](Vec2 at, const char* key, Side side) {
    canvas.text(at, canvas.tr(key), Tone::muted, side, TextSize::small);
  };
  if (box.y - top > 15 * px) name({box.x, top + 4 * px}, "label.shots", Side::left);
  name(box.top_left(), "label.up", Side::left);
  name({box.x, box.bottom()}, "label.down", Side::left);
  canvas.line({box.x, box.bottom()}, box.bottom_right(), {Tone::line, 1});
  draw_presses(canvas, strip);
  draw_shot_marks(scene, canvas, strip, top);
  if (!roomy) return;

  name({box.x + 36 * px, box.bottom() + 2 * px}, "label.past", Side::below);
  name(box.bottom_right() + Vec2{0, 2 * px}, "label.now", Side::below);
  const Charge& charge = scene.state.charge;
  draw_key(canvas, {panel.right() - 2 * key_width, panel.y, key_width, panel.h}, "was_down",
           charge.was_down);
  draw_key(canvas, {panel.right() - key_width, panel.y, key_width, panel.h}, "is_down",
           charge.is_down);
}

// Every pair of flags, with the present one lit and a tick beside the one that fires.
void plot_button_cases(const Scene& scene, ui::Plots& plots) {
  constexpr std::array<Charge, 4> cases = {
      {{false, false, 0}, {false, true, 1}, {true, true, 2}, {true, false, 0}}};
  constexpr double row_height = 28;
  Canvas& canvas = plots.board("board.cases", 5 * row_height);
  const double width = canvas.visible().w;
  const auto cell = [&](double across, double y, const std::string& words, ui::Ink ink) {
    canvas.text({across * width, y}, words, ink, Side::centre, TextSize::small);
  };
  cell(0.17, row_height / 2, "was_down", "was_down");
  cell(0.48, row_height / 2, "is_down", "is_down");
  const Charge& now = scene.state.charge;
  double y = row_height / 2;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Charge& row = cases[i];
    y += row_height;
    const Rect box = Rect::around({width / 2, y}, {width - 2, row_height - 3});
    canvas.fill_rect(box, Tone::scene, 1, 4);
    if (row.was_down == now.was_down && row.is_down == now.is_down)
      canvas.rect(box, {Tone::accent});
    cell(0.17, y, row.was_down ? "true" : "false",
         row.was_down ? ui::Ink("was_down") : Tone::muted);
    cell(0.48, y, row.is_down ? "true" : "false", row.is_down ? ui::Ink("is_down") : Tone::muted);
    cell(0.74, y, canvas.tr("case." + std::to_string(i)), Tone::text);
    if (scene.code.call<wants_shot>(row, scene.settings)) canvas.lamp({width - 14, y}, true, 8);
  }
}

}  // namespace shmup::charge_shot
