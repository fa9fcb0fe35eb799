// Chapter 9's pictures of time: the clock bar, the race between easings, and the plots.
#include <algorithm>
#include <cmath>

#include "chapters/01_animation/logic.h"
#include "chapters/09_paths/chapter.h"
#include "common/math/world.h"
#include "common/ui/plots.h"

namespace shmup::paths {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;
using Changes = std::vector<sim::Assignment>;

constexpr std::array<Easing, 4> easings = {Easing::steady, Easing::in, Easing::out, Easing::in_out};

// The race is between the first three, until the lesson reaches the fourth.
std::size_t easings_known(const Scene& scene) {
  return scene.settings.easing == Easing::in_out ? 4 : 3;
}

void draw_lane(const Scene& scene, Canvas& canvas, Easing easing, double y) {
  const Staging& settings = scene.settings;
  const auto place = [&](double t) {
    return Vec2{scene.code.call<mix>(settings.a_x, settings.b_x, t), y};
  };
  const bool followed = easing == settings.easing;
  const double t = scene.code.call<eased>(u_of(scene), easing);
  if (canvas.role() != Canvas::Role::ghost) {
    canvas.line(place(0), place(1), {Tone::line, 2});
    if (followed) canvas.line(place(0), place(t), {"t", 3.5});
    for (int tenth = 0; tenth <= 10; ++tenth) {
      canvas.dot(place(scene.code.call<eased>(tenth / 10.0, easing)), "u", 3, 0.8);
    }
  }
  const ui::Ink ink = followed ? ui::Ink("t") : ui::Ink(Tone::muted);
  canvas.label(place(0) - Vec2{18, 0},
               canvas.tr("easing." + std::to_string(static_cast<int>(easing))), ink, Side::left);
  canvas.label(place(1) + Vec2{18, 0}, "t = " + pretty_number(t, 3), ink, Side::right);
  canvas.sprite("dart", animation::frame_index(ticks_to_ms(scene.state.ticks), 10, 2), place(t),
                {.angle_deg = settings.a_x <= settings.b_x ? 0.0 : 180.0});
  const double wanted = intended(scene.code).call<eased>(u_of(scene), easing);
  if (std::abs(wanted - t) <= formula::tolerance) return;
  canvas.circle(place(wanted), canvas.pixels(9), {Tone::text});
  canvas.label(place(wanted) - Vec2{0, 10}, canvas.tr("label.wanted", {pretty_number(wanted, 3)}),
               Tone::text);
}

void plot_easings(const Scene& scene, ui::Plots& plots) {
  Canvas& canvas =
      plots.plot("plot.easing", {0, 1, {0, 0.5, 1}, "plot.u"}, {0, 1, {0, 0.5, 1}}, 130);
  const auto curve = [](Easing easing, const course::RunningCode& code) {
    std::vector<Vec2> points;
    for (int i = 0; i <= 40; ++i) points.push_back({i / 40.0, code.call<eased>(i / 40.0, easing)});
    return points;
  };
  for (std::size_t i = 0; i < easings_known(scene); ++i) {
    const std::string name = "easing." + std::to_string(i);
    canvas.polyline(curve(easings[i], {}), {Tone::muted, 1, true, 0.7, name.c_str()});
  }
  const Vec2 now = {u_of(scene), t_of(scene)};
  canvas.polyline(scene.together([&] { return curve(scene.settings.easing, scene.code); }), {"t"});
  canvas.line({0, 0}, {now.x, 0}, {"u", 3});
  canvas.line({now.x, 0}, now, {"t", 1.5});
  canvas.dot(now, "t", 5);
}

// A point's share of the blend is the path's value with that point at 1 and the others at 0.
void plot_blend(const Scene& scene, ui::Plots& plots) {
  const Curve curve = scene.settings.curve;
  const double t = t_of(scene);
  Canvas& canvas =
      plots.plot("plot.blend", {0, 1, {0, 0.5, 1}, "plot.t"}, {0, 1, {0, 0.5, 1}}, 130);
  canvas.line({t, 0}, {t, 1}, {"t", 1.5});
  const auto share_of = [&](const char* name, Vec2 Path::*point) {
    Path alone;
    (alone.*point).x = 1;
    const auto at = [&](double when) {
      return Vec2{when, scene.code.call<position_at>(when, alone, curve).x};
    };
    const std::vector<Vec2> shares = scene.together([&] {
      std::vector<Vec2> points;
      for (int i = 0; i <= 40; ++i) points.push_back(at(i / 40.0));
      return points;
    });
    canvas.polyline(shares, {name});
    canvas.dot(at(t), name, 4.5);
    canvas.label(at(t), name + (" " + pretty_number(at(t).y)), name,
                 t < 0.5 ? Side::right : Side::left);
  };
  share_of("a", &Path::a);
  if (curve != Curve::line) share_of("c", &Path::c);
  if (curve == Curve::cubic) share_of("d", &Path::d);
  share_of("b", &Path::b);
}

}  // namespace

void draw_clock(const Scene& scene, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const double y = field.bottom() + 28;
  const double u = u_of(scene);
  const bool by_hand = canvas.shows("race");
  // In the race the bar lies under the lanes; otherwise its length is the duration.
  constexpr double longest = 420;
  const double tick_width = std::min(2.0, longest / settings.duration);
  const Vec2 from = {by_hand ? settings.a_x : 80, y};
  const Vec2 to = {by_hand ? settings.b_x : from.x + settings.duration * tick_width, y};
  const Vec2 now = mix_points(from, to, u);
  canvas.measure(from, to, {"duration"});
  canvas.line(from, now, {"u", 6});
  canvas.label(now, "u = " + canvas.value_text("u", 2), "u");
  if (by_hand) {
    canvas.label(from - Vec2{18, 0}, canvas.tr("label.time"), "u", Side::left);
    canvas.handle(
        "time", now, "u",
        [from, to](Vec2 at) -> Changes {
          return {{"by_hand", 1}, {"hand_u", (at.x - from.x) / (to.x - from.x)}};
        },
        std::abs(to.x - from.x) / 100);
    return;
  }
  const Vec2 aged = from + Vec2{leader(scene).age * tick_width, 12};
  canvas.line(from + Vec2{0, 12}, aged, {"age", 3});
  canvas.label(aged, canvas.tr("label.age", {std::to_string(leader(scene).age)}), "age",
               Side::right);
  if (canvas.role() != Canvas::Role::full) return;
  canvas.label(to + Vec2{6, -12}, canvas.tr("label.duration", {std::to_string(settings.duration)}),
               "duration", Side::right);
  canvas.handle(
      "duration", to, "duration",
      [from, tick_width, room = longest](Vec2 at) -> Changes {
        return {{"duration", std::min(at.x - from.x, room) / tick_width}};
      },
      5 * tick_width);
}

void draw_race(const Scene& scene, Canvas& canvas) {
  const std::size_t lanes = easings_known(scene);
  const double top = 30;
  const double spacing = 230.0 / static_cast<double>(lanes);
  for (const auto& [name, x] :
       {std::pair{"a", scene.settings.a_x}, std::pair{"b", scene.settings.b_x}}) {
    canvas.line({x, top}, {x, field.bottom()}, {name, 1.5, true});
    canvas.label({x, top - 4}, name, name);
    canvas.handle(
        name, {x, top}, name,
        [key = std::string(name) + "_x"](Vec2 to) -> Changes {
          return {{key, to.x}};
        },
        4);
  }
  for (std::size_t i = 0; i < lanes; ++i) {
    draw_lane(scene, canvas, easings[i], top + spacing * (static_cast<double>(i) + 0.8));
  }
}

void plot(const Scene& scene, ui::Plots& plots) {
  if (plots.shows("blend_plot")) plot_blend(scene, plots);
  if (plots.shows("easing_plot")) plot_easings(scene, plots);
  if (plots.shows("u_plot")) {
    plots.over_time("plot.u_over_time", {0, 1.5, {0, 0.5, 1, 1.5}}, 100).trace("u", {"u"});
  }
  if (plots.shows("to_go")) {
    const double whole =
        std::max(std::round(distance_between(leader(scene).path.a, leader(scene).path.b)), 10.0);
    plots.over_time("plot.to_go", {0, whole, {0, whole}}, 100).trace("to_go", {"b"});
  }
}

}  // namespace shmup::paths
