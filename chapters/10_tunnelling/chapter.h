#pragma once

#include "chapters/10_tunnelling/logic_scene.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::tunnelling {

// With what only the lesson needs.
struct Staging : Settings {
  // The diagrams: a box, with a circle or with one move.
  double box_x = 260;
  double box_y = 200;
  double box_w = 120;
  double box_h = 80;
  double radius = 40;
  double circle_x = 440;
  double circle_y = 160;
  bool orbit = true;  // round the box, until it is dragged
  double from_x = 110;
  double from_y = 305;
  double to_x = 530;
  double to_y = 175;
  double view_x = 320;  // the middle of the picture
  double view_y = 240;
  double view_w = 520;
};

struct Scene : course::Scene<Staging, State> {
  Ship ship_before;  // the last tick
};

// The shapes whose numbers the formula panel shows: the diagram's own, or else the ship and its
// nearest beam, or the top shot and the wall.
struct Subject {
  Rect box;
  Vec2 centre;
  double radius = 0;
  Vec2 from;
  Vec2 to;

  Vec2 nearest(const course::RunningCode& code) const;
  double distance(const course::RunningCode& code) const;
  bool hit(const course::RunningCode& code) const;
  double time(const course::RunningCode& code) const;
  Vec2 along(double t) const { return from + (to - from) * t; }
};

// From entering to leaving, in moves.
struct Window {
  double enter = 0;
  double leave = 0;
};

Subject subject_of(const Scene& scene);
Window x_window(const Subject& subject, const course::RunningCode& code);
Window y_window(const Subject& subject, const course::RunningCode& code);
Window shared_window(const Subject& subject, const course::RunningCode& code);

course::Challenge circle_rect_hit_challenge();
course::Challenge sweep_time_challenge();

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::tunnelling
