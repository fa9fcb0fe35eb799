// Chooses chapter 10's picture, and draws its plots.
#include "chapters/10_tunnelling/view.h"

#include <algorithm>

#include "common/ui/plots.h"

namespace shmup::tunnelling {
namespace {

void plot_clamp(const Scene& scene, const Subject& subject, ui::Plots& plots) {
  const Rect box = subject.box;
  const double low = box.x - 120;
  const double high = box.right() + 120;
  Canvas& canvas = plots.plot("plot.clamp", {low, high, {box.x, box.right()}, "plot.cx"},
                              {box.x - 30, box.right() + 30, {box.x, box.right()}});
  std::vector<Vec2> curve;
  for (const double cx : {low, box.x, box.right(), high}) {
    curve.push_back({cx, scene.code.call<nearest_x>(cx, box.x, box.w)});
  }
  const Vec2 now = {subject.centre.x, subject.nearest(scene.code).x};
  canvas.polyline(curve, {"near_x"});
  canvas.line({now.x, canvas.visible().y}, now, {"centre", 1.5, true});
  canvas.dot(now, "near_x", 5);
}

void plot_distance(const Scene& scene, ui::Plots& plots) {
  const double radius = subject_of(scene).radius;
  const bool gates = scene.settings.exhibit == Exhibit::gates;
  const double graze = radius + scene.settings.margin;
  Canvas& canvas = plots.over_time("plot.distance", {0, 120, {0, 40, 80, 120}});
  const Rect view = canvas.visible();
  if (gates) {
    canvas.fill_rect({view.x, radius, view.w, scene.settings.margin}, "margin", 0.15);
    canvas.line({view.x, graze}, {view.right(), graze}, {"margin", 1.5, true});
  }
  canvas.fill_rect({view.x, 0, view.w, radius}, "r", 0.2);
  canvas.line({view.x, radius}, {view.right(), radius}, {"r", 1.5});
  canvas.trace("distance", {Tone::text, 1.5});
}

void plot_share(const Scene& scene, ui::Plots& plots) {
  const Staging& settings = scene.settings;
  Canvas& canvas =
      plots.plot("plot.share", {0, 300, {0, 100, 200, 300}, "plot.speed"}, {0, 1, {0, 0.5, 1}});
  std::vector<Vec2> curve;
  for (int speed = 2; speed <= 300; speed += 2) {
    curve.push_back({1.0 * speed, scene.code.call<caught_share>(settings.wall_w, speed)});
  }
  const Vec2 now = {settings.shot_speed,
                    scene.code.call<caught_share>(settings.wall_w, settings.shot_speed)};
  canvas.polyline(curve, {"share"});
  canvas.line({now.x, 0}, now, {"shot_speed", 2, true});
  canvas.dot(now, "share", 5);
  canvas.label(now, pretty_number(now.y), "share", Side::right);
}

// Each window as a bar along the time of one move.
void plot_windows(const Scene& scene, ui::Plots& plots) {
  const Subject subject = subject_of(scene);
  const bool both = !plots.shows("x_only");
  const double rows = both ? 3 : 1;
  Canvas& canvas = plots.plot("plot.windows", {-0.25, 1.25, {0, 0.5, 1}, "plot.time"}, {rows, 0},
                              both ? 150 : 64);
  canvas.fill_rect({0, 0, 1, rows}, Tone::muted, 0.1);
  const auto bar = [&canvas](double row, Window window, ui::Ink ink, const char* name) {
    const double from = std::max(window.enter, -0.4);
    const double to = std::min(window.leave, 1.4);
    canvas.text({0, row + 0.25}, canvas.tr(name), ink, Side::right, ui::TextSize::small);
    if (from > to) return;
    canvas.fill_rect({from, row + 0.55, std::max(to - from, canvas.pixels(2)), 0.3}, ink, 0.9, 2);
  };
  bar(0, x_window(subject, scene.code), "x_window", "x_window");
  if (!both) return;
  const Window shared = shared_window(subject, scene.code);
  bar(1, y_window(subject, scene.code), "y_window", "y_window");
  bar(2, shared, "enter", shared.enter <= shared.leave ? "label.both" : "label.never_both");
}

}  // namespace

void draw_verdict(Canvas& canvas, bool hit, const std::string& words) {
  const Rect view = canvas.visible();
  const Vec2 at = {view.x + canvas.pixels(20), view.bottom() - canvas.pixels(18)};
  canvas.lamp(at, hit);
  canvas.text(at + Vec2{canvas.pixels(11), 0}, words, hit ? Tone::good : Tone::text, Side::right,
              ui::TextSize::large);
}

void draw(const Scene& scene, Canvas& canvas) {
  canvas.steer_by({2});
  const Exhibit exhibit = scene.settings.exhibit;
  if (exhibit == Exhibit::circle) draw_circle_diagram(scene, canvas);
  if (exhibit == Exhibit::gates) draw_gates(scene, canvas);
  if (exhibit == Exhibit::volley) draw_volley(scene, canvas);
  if (exhibit == Exhibit::sweep) draw_sweep_diagram(scene, canvas);
  if (canvas.shows("any_exhibit") && (exhibit == Exhibit::circle || exhibit == Exhibit::gates)) {
    const Subject s = subject_of(scene);
    canvas.explain("circle_rect_hit",
                   {s.centre.x, s.centre.y, s.radius, s.box.x, s.box.y, s.box.w, s.box.h});
  }
}

void plot(const Scene& scene, ui::Plots& plots) {
  if (!plots.shows("plot")) return;
  if (scene.settings.exhibit == Exhibit::volley) {
    plot_share(scene, plots);
  } else if (scene.settings.exhibit == Exhibit::sweep) {
    plot_windows(scene, plots);
  } else if (plots.shows("clamp")) {
    plot_clamp(scene, subject_of(scene), plots);
  } else {
    plot_distance(scene, plots);
  }
}

}  // namespace shmup::tunnelling
