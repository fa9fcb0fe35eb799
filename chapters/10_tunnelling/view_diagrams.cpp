// The two diagrams: a circle beside a box, and one move through a box.
#include <algorithm>
#include <cmath>

#include "chapters/07_aiming/logic.h"
#include "chapters/10_tunnelling/view.h"

namespace shmup::tunnelling {
namespace {

// What drags snap to, so that the numbers stay easy at any zoom.
double grain_of(const Staging& settings) {
  return settings.view_w > 300 ? 5 : settings.view_w > 40 ? 1 : 0.25;
}

Vec2 snapped(Vec2 point, double grain) {
  return Vec2{std::round(point.x / grain), std::round(point.y / grain)} * grain;
}

std::string pair_text(Vec2 point) {
  return "(" + pretty_number(point.x) + ", " + pretty_number(point.y) + ")";
}

void frame_diagram(const Staging& settings, Canvas& canvas) {
  const double width = settings.view_w;
  const Vec2 shape = canvas.role() == Canvas::Role::half ? Vec2{0.84, 0.44} : Vec2{1, 0.52};
  canvas.look_at(Rect::around({settings.view_x, settings.view_y}, shape * width));
  canvas.grid(width > 300 ? 40 : width > 40 ? 10 : 1);
}

void draw_box(const Staging& settings, Rect box, Canvas& canvas) {
  const double grain = grain_of(settings);
  canvas.fill_rect(box, "box", 0.22);
  canvas.rect(box, {"box"});
  canvas.handle(
      "box_size", box.bottom_right(), "box",
      [box, grain](Vec2 to) -> Changes {
        const Vec2 size = snapped(to - box.top_left(), grain);
        return {{"box_w", std::max(size.x, grain)}, {"box_h", std::max(size.y, grain)}};
      },
      grain);
  canvas.draggable(
      "box", box.top_left(), box,
      [grain](Vec2 to) -> Changes {
        return {{"box_x", snapped(to, grain).x}, {"box_y", snapped(to, grain).y}};
      },
      grain);
}

// The lines through the left and right edges, with their x.
void draw_x_edges(Rect box, Canvas& canvas) {
  const Rect view = canvas.visible();
  for (const double x : {box.x, box.right()}) {
    canvas.line({x, view.y}, {x, view.bottom()}, {"box", 1, true, 0.6});
  }
  if (canvas.role() != Canvas::Role::full) return;
  const double y = view.y + canvas.pixels(16);
  canvas.label({box.x, y}, "x = " + pretty_number(box.x), "box", Side::left);
  canvas.label({box.right(), y}, "x + w = " + pretty_number(box.right()), "box", Side::right);
}

void draw_y_edges(Rect box, Canvas& canvas) {
  const Rect view = canvas.visible();
  for (const double y : {box.y, box.bottom()}) {
    canvas.line({view.x, y}, {view.right(), y}, {"box", 1, true, 0.6});
  }
  if (canvas.role() != Canvas::Role::full) return;
  const double x = view.right() - canvas.pixels(8);
  canvas.label({x, box.y}, "y = " + pretty_number(box.y), "box", Side::above);
  canvas.label({x, box.bottom()}, "y + h = " + pretty_number(box.bottom()), "box", Side::below);
}

// Where the centre must be for a hit. It is found by asking the test, so a bug changes its shape.
std::vector<Vec2> hit_zone(Subject probe, const course::RunningCode& code) {
  const Rect box = probe.box;
  const std::array<Vec2, 4> corners = {
      {box.bottom_right(), {box.x, box.bottom()}, box.top_left(), {box.right(), box.y}}};
  std::vector<Vec2> outline;
  double first_deg = 0;
  for (const Vec2 corner : corners) {
    for (int ray = 0; ray <= 8; ++ray) {
      const Vec2 way = aiming::velocity(1, first_deg + 90.0 * ray / 8);
      double inside = 0;
      double outside = 2 * probe.radius;
      for (int halving = 0; halving < 10; ++halving) {
        const double middle = (inside + outside) / 2;
        probe.centre = corner + way * middle;
        (probe.hit(code) ? inside : outside) = middle;
      }
      outline.push_back(corner + way * inside);
    }
    first_deg += 90;
  }
  outline.push_back(outline.front());
  return outline;
}

void draw_gaps(const Scene& scene, const Subject& subject, Canvas& canvas) {
  const Vec2 nearest = subject.nearest(scene.code);
  const Vec2 gap = subject.centre - nearest;
  const Vec2 elbow = {subject.centre.x, nearest.y};
  canvas.line(nearest, elbow, {"gap_x", 3});
  canvas.line(elbow, subject.centre, {"gap_y", 3});
  if (canvas.role() != Canvas::Role::full) return;
  if (gap.x != 0) {
    canvas.label((nearest + elbow) / 2, "gap_x = " + pretty_number(gap.x), "gap_x",
                 gap.y > 0 ? Side::above : Side::below);
  }
  if (gap.y != 0) {
    canvas.label((elbow + subject.centre) / 2, "gap_y = " + pretty_number(gap.y), "gap_y",
                 gap.x < 0 ? Side::left : Side::right);
  }
}

void draw_circle_handles(const Staging& settings, const Subject& subject, Canvas& canvas) {
  const double grain = grain_of(settings);
  const Vec2 centre = subject.centre;
  const ui::Drag place = [grain](Vec2 to) -> Changes {
    return {{"orbit", 0}, {"circle_x", snapped(to, grain).x}, {"circle_y", snapped(to, grain).y}};
  };
  canvas.handle("centre", centre, "centre", place, grain);
  canvas.draggable("circle", centre, Rect::around(centre, Vec2{1.5, 1.5} * subject.radius), place,
                   grain);
  if (canvas.shows("clamp")) return;
  const double side = centre.x < subject.box.centre().x ? -1 : 1;
  const Vec2 way = {0.8 * side, centre.y > subject.box.centre().y ? 0.6 : -0.6};
  const Vec2 rim = centre + way * subject.radius;
  canvas.line(centre, rim, {"r", 1.5});
  canvas.handle("radius", rim, "r", [centre](Vec2 to) -> Changes {
    return {{"radius", std::hypot(to.x - centre.x, to.y - centre.y)}};
  });
  canvas.label(rim, "r = " + pretty_number(subject.radius), "r",
               side < 0 ? Side::left : Side::right);
}

void draw_move_handles(const Staging& settings, const Subject& subject, Canvas& canvas) {
  const double grain = grain_of(settings);
  const bool level = canvas.shows("x_only");
  const auto end = [&](const std::string& name, Vec2 at, const char* ink, const char* symbol) {
    canvas.handle(
        name, at, ink,
        [name, grain, level](Vec2 to) {
          Changes changes = {{name + "_x", snapped(to, grain).x}};
          if (!level) changes.push_back({name + "_y", snapped(to, grain).y});
          return changes;
        },
        grain);
    if (!level && canvas.role() != Canvas::Role::full) return;
    canvas.label(at + Vec2{0, canvas.pixels(4)},
                 level ? symbol + pretty_number(at.x) : canvas.tr("label." + name, {pair_text(at)}),
                 ink, Side::below);
  };
  end("from", subject.from, "x0", "x₀ = ");
  end("to", subject.to, "x1", "x₁ = ");
}

// The part of the move that lies in a window, drawn a little to one side of it.
void draw_window(const Subject& subject, Window window, ui::Ink ink, double aside, Canvas& canvas) {
  const double from = std::max(window.enter, 0.0);
  const double to = std::min(window.leave, 1.0);
  const Vec2 move = subject.to - subject.from;
  const double length = std::hypot(move.x, move.y);
  if (from > to || length == 0) return;
  const Vec2 shift = Vec2{move.y, -move.x} * (canvas.pixels(aside) / length);
  canvas.line(subject.along(from) + shift, subject.along(to) + shift, {ink, 4});
}

// A dot, and its time, where the line of the move crosses an edge.
void draw_crossing(const Subject& subject, double t, const std::string& name, ui::Ink ink,
                   Side side, Canvas& canvas) {
  canvas.dot(subject.along(t), ink, 4.5);
  if (canvas.role() != Canvas::Role::full) return;
  canvas.label(subject.along(t), name + " = " + pretty_number(t), ink, side);
}

void draw_windows(const Scene& scene, const Subject& subject, Canvas& canvas) {
  const auto [box, centre, radius, from, to] = subject;
  const Rect view = canvas.visible();
  canvas.fill_rect({box.x, view.y, box.w, view.h}, "x_window", 0.07);
  draw_window(subject, x_window(subject, scene.code), "x_window", 7, canvas);
  if (from.x != to.x) {
    draw_crossing(subject, scene.code.call<edge_time>(from.x, to.x, box.x), "left", "x_window",
                  Side::above, canvas);
    draw_crossing(subject, scene.code.call<edge_time>(from.x, to.x, box.right()), "right",
                  "x_window", Side::above, canvas);
  }
  if (canvas.shows("x_only")) return;
  canvas.fill_rect({view.x, box.y, view.w, box.h}, "y_window", 0.07);
  draw_window(subject, y_window(subject, scene.code), "y_window", -7, canvas);
  if (from.y != to.y) {
    draw_crossing(subject, scene.code.call<edge_time>(from.y, to.y, box.y), "top", "y_window",
                  Side::below, canvas);
    draw_crossing(subject, scene.code.call<edge_time>(from.y, to.y, box.bottom()), "bottom",
                  "y_window", Side::below, canvas);
  }
}

// The way to the edge over the whole move: the fraction, as two lengths.
void draw_fraction(const Subject& subject, Canvas& canvas) {
  const auto [box, centre, radius, from, to] = subject;
  const double over = from.y - canvas.pixels(44);
  const double under = from.y + canvas.pixels(52);
  canvas.measure({from.x, over}, {box.x, over}, {"t"});
  canvas.label({(from.x + box.x) / 2, over}, "x − x₀ = " + pretty_number(box.x - from.x), "t");
  canvas.measure({from.x, under}, {to.x, under}, {"dx"});
  canvas.label({(3 * from.x + to.x) / 4, under}, "dx = " + pretty_number(to.x - from.x), "dx",
               Side::below);
  for (int tenth = 1; tenth < 10; ++tenth) canvas.dot(subject.along(tenth / 10.0), "dx", 2.5);
}

// A shot flies the move over and over, and bursts where the test says that it hits.
void draw_flight(const Subject& subject, double t, int ticks, Canvas& canvas) {
  const double flown = ticks % 120 / 90.0;
  if (t >= 0 && flown >= std::min(t, 1.0)) {
    canvas.sprite("spark", 1, subject.along(t), {canvas.pixels(3)});
  } else if (flown < 1) {
    const double heading =
        aiming::aim_deg(subject.from.x, subject.from.y, subject.to.x, subject.to.y);
    canvas.sprite("shot", 2, subject.along(flown), {canvas.pixels(2), heading});
  }
  if (t >= 0) canvas.circle(subject.along(t), canvas.pixels(9), {"t", 2.5});
}

}  // namespace

void draw_circle_diagram(const Scene& scene, Canvas& canvas) {
  const Subject subject = subject_of(scene);
  const bool hit = subject.hit(scene.code);
  const bool clamp = canvas.shows("clamp");
  frame_diagram(scene.settings, canvas);
  if (canvas.role() == Canvas::Role::ghost) {
    canvas.circle(subject.centre, subject.radius, {"r"});
    return;
  }
  canvas.fill_circle(subject.centre, subject.radius, "r", hit && !clamp ? 0.35 : 0.1);
  canvas.circle(subject.centre, subject.radius, {"r"});
  draw_circle_handles(scene.settings, subject, canvas);
  draw_box(scene.settings, subject.box, canvas);
  canvas.line(subject.centre, subject.nearest(scene.code), {Tone::text, 1.5, true});
  if (clamp) {
    draw_x_edges(subject.box, canvas);
    draw_y_edges(subject.box, canvas);
    const bool below = subject.centre.y > subject.box.centre().y;
    canvas.label(subject.nearest(scene.code),
                 canvas.tr("label.nearest", {pair_text(subject.nearest(scene.code))}), "near_x",
                 below ? Side::above : Side::below);
    canvas.label(subject.centre, canvas.tr("label.centre", {pair_text(subject.centre)}), "centre",
                 below ? Side::below : Side::above);
  } else {
    const course::RunningCode& code = canvas.shows("true_zone") ? intended(scene.code) : scene.code;
    canvas.polyline(scene.together([&] { return hit_zone(subject, code); }), {"r", 1.5, true, 0.7});
    draw_gaps(scene, subject, canvas);
    draw_verdict(canvas, hit, canvas.tr(hit ? "circle_rect_hit.true" : "circle_rect_hit.false"));
    canvas.label(subject.box.centre(),
                 pretty_number(subject.box.w) + " × " + pretty_number(subject.box.h), "box",
                 Side::centre);
  }
  canvas.dot(subject.nearest(scene.code), "near_x", 6);
}

void draw_sweep_diagram(const Scene& scene, Canvas& canvas) {
  const Subject subject = subject_of(scene);
  const double t = subject.time(scene.code);
  frame_diagram(scene.settings, canvas);
  if (canvas.role() != Canvas::Role::ghost) {
    draw_move_handles(scene.settings, subject, canvas);
    draw_box(scene.settings, subject.box, canvas);
    draw_x_edges(subject.box, canvas);
    if (!canvas.shows("x_only")) draw_y_edges(subject.box, canvas);
    if (canvas.shows("fraction")) {
      draw_fraction(subject, canvas);
    } else {
      canvas.line(subject.along(-1), subject.along(2), {Tone::muted, 1, true, 0.5});
      draw_windows(scene, subject, canvas);
    }
    draw_verdict(canvas, t >= 0,
                 canvas.tr(t >= 0 ? "label.hit_at" : "label.missed", {pretty_number(t)}));
  }
  // The arrow stops short, or the knob would hide its head.
  const Vec2 move = subject.to - subject.from;
  const double knob = canvas.pixels(8);
  canvas.arrow(subject.from, subject.along(1 - knob / std::max(std::hypot(move.x, move.y), knob)),
               {"dx", 2.5});
  draw_flight(subject, t, scene.state.ticks, canvas);
}

}  // namespace shmup::tunnelling
