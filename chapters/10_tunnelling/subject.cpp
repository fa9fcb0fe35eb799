// Picks the shapes to explain, and measures them with the logic's functions.
#include <algorithm>
#include <cmath>

#include "chapters/07_aiming/logic.h"
#include "chapters/10_tunnelling/chapter.h"

namespace shmup::tunnelling {

Vec2 Subject::nearest(const course::RunningCode& code) const {
  return {code.call<nearest_x>(centre.x, box.x, box.w),
          code.call<nearest_x>(centre.y, box.y, box.h)};
}

double Subject::distance(const course::RunningCode& code) const {
  const Vec2 gap = centre - nearest(code);
  return std::hypot(gap.x, gap.y);
}

bool Subject::hit(const course::RunningCode& code) const {
  return code.call<circle_rect_hit>(centre.x, centre.y, radius, box.x, box.y, box.w, box.h);
}

double Subject::time(const course::RunningCode& code) const {
  return code.call<sweep_time>(from.x, from.y, to.x, to.y, box.x, box.y, box.w, box.h);
}

Subject subject_of(const Scene& scene) {
  const Staging& settings = scene.settings;
  if (settings.exhibit == Exhibit::volley) {
    const Shot& shot = scene.state.shots[0];
    return {scene.code.call<wall_of>(settings), shot.to, 0, shot.from, shot.to};
  }
  if (settings.exhibit == Exhibit::gates) {
    const Vec2 ship = scene.state.ship.centre;
    Subject closest = {scene.state.beams[0].box, ship, settings.ship_radius, ship, ship};
    double least = HUGE_VAL;
    for (const Beam& beam : scene.state.beams) {
      const Subject other = {beam.box, ship, settings.ship_radius, ship, ship};
      const double distance = other.distance(scene.code);
      if (distance >= least) continue;
      least = distance;
      closest = other;
    }
    return closest;
  }
  Subject subject = {{settings.box_x, settings.box_y, settings.box_w, settings.box_h},
                     {settings.circle_x, settings.circle_y},
                     settings.radius,
                     {settings.from_x, settings.from_y},
                     {settings.to_x, settings.to_y}};
  if (settings.orbit) {
    const Vec2 way = aiming::velocity(1, scene.state.ticks * 0.6 - 40);
    subject.centre = subject.box.centre() + Vec2{std::round(way.x * (subject.box.w / 2 + 100)),
                                                 std::round(way.y * (subject.box.h / 2 + 36))};
  }
  return subject;
}

Window x_window(const Subject& s, const course::RunningCode& code) {
  return {code.call<enter_time>(s.from.x, s.to.x, s.box.x, s.box.w),
          code.call<leave_time>(s.from.x, s.to.x, s.box.x, s.box.w)};
}

Window y_window(const Subject& s, const course::RunningCode& code) {
  return {code.call<enter_time>(s.from.y, s.to.y, s.box.y, s.box.h),
          code.call<leave_time>(s.from.y, s.to.y, s.box.y, s.box.h)};
}

Window shared_window(const Subject& subject, const course::RunningCode& code) {
  const Window across = x_window(subject, code);
  const Window down = y_window(subject, code);
  return {std::max({0.0, across.enter, down.enter}), std::min({1.0, across.leave, down.leave})};
}

}  // namespace shmup::tunnelling
