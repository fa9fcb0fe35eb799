#include "common/ui/studio/watch_plots.h"

#include <algorithm>
#include <cmath>

#include "common/text/text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

constexpr double watch_height = 66;

void draw_watch(Ui& ui, const sim::Run& run, std::size_t index, Rect area) {
  const studio::Watch& watch = studio::GameWorld::of(run.world()).watches()[index];
  const course::Quantity* const named = ui.quantity(watch.name);
  const Colour ink = named != nullptr ? ui.theme.hue(named->hue)
                                      : ui.theme.hues[(index + 1) % (ui.theme.hues.size() - 1)];
  const Rect head = cut_top(area, 20);
  const Rect number = ui.paint.text({head.right(), head.centre().y}, pretty_number(watch.value),
                                    {Face::mono, 13}, ui.theme.text, Align::right);
  ui.paint.push_clip({head.x, head.y, head.w - number.w - 8, head.h});
  ui.paint.text({head.x, head.centre().y}, watch.name, {Face::mono, 13}, ink);
  ui.paint.pop_clip();
  ui.paint.fill(area, ui.theme.scene, 4);

  std::vector<Vec2> points;
  for (long long tick = run.history_start(); tick <= run.tick(); ++tick) {
    const double value = run.reading_at(tick, index);
    if (std::abs(value) < 1e100) points.push_back({static_cast<double>(tick - run.tick()), value});
  }
  if (points.empty()) return;
  const auto [lowest, highest] =
      std::minmax_element(points.begin(), points.end(), [](Vec2 a, Vec2 b) { return a.y < b.y; });
  const double low = lowest->y;
  const double range = highest->y - low;
  constexpr Font scale_font = {Face::sans, 10};
  if (range > 0) {
    ui.paint.text({area.x + 4, area.y + 7}, pretty_number(low + range, 1), scale_font,
                  ui.theme.muted);
    ui.paint.text({area.x + 4, area.bottom() - 7}, pretty_number(low, 1), scale_font,
                  ui.theme.muted);
  }
  const Rect inner = Rect::between(area.top_left() + Vec2{34, 5}, area.bottom_right() - Vec2{5, 5});
  for (Vec2& point : points) {
    point = {inner.right() + inner.w * point.x / run.world().pace().plotted_ticks,
             inner.bottom() - inner.h * (range > 0 ? (point.y - low) / range : 0.5)};
  }
  ui.paint.polyline(points, ink, 1.5);
  ui.paint.disc(points.back(), 2.5, ink);
}

}  // namespace

double watch_plots_height(const studio::GamePlay& play) {
  const std::size_t count = play.game_world().watches().size();
  return count == 0 ? 0 : static_cast<double>(count) * watch_height + 14;
}

void draw_watch_plots(Ui& ui, const studio::GamePlay& play, Rect area) {
  ui.zone = Zone::formula;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  ScrollArea scroll(ui, "studio.watches", inset(area, 0, 3));
  Rect plot = {area.x + ui.padding(), scroll.origin().y + 3, area.w - 2 * ui.padding(),
               watch_height - 4};
  for (std::size_t i = 0; i < play.game_world().watches().size(); ++i, plot.y += watch_height)
    draw_watch(ui, play.timeline().main(), i, plot);
  scroll.reach(plot.top_left());
  scroll.hint_at_more(ui.theme.pane);
}

}  // namespace shmup::ui
