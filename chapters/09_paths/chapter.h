#pragma once

#include <vector>

#include "chapters/09_paths/logic_scene.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::paths {

// With what only the lesson needs.
struct Staging : Settings {
  bool by_hand = false;  // time stands still at hand_u
  double hand_u = 0.5;
};

struct Scene : course::Scene<Staging, State> {
  // By hoop. Each takes hundreds of calls, and changes only with the curve or the code.
  mutable std::vector<std::pair<Vec2, double>> misses;
  mutable std::tuple<course::RunningCode, Curve, Vec2, Vec2, Vec2, Vec2> misses_for;
};

constexpr Rect field = {0, 0, 640, 280};  // where the handles can go
constexpr double planet_home_x = 480;
constexpr double hoop_radius = 8;

std::shared_ptr<const course::Chapter> chapter();

// What the readings and the pictures both measure, for the leading enemy.
const Enemy& leader(const Scene& scene);
double time_used(const Scene& scene, const Enemy& enemy);
double u_of(const Scene& scene);
double t_of(const Scene& scene);
Vec2 point_at(const Scene& scene, double t);
double distance_between(Vec2 from, Vec2 to);
// The hoops that the tasks ask the path to go through, and how far it passes from one.
std::vector<Vec2> hoops_of(const Scene& scene);
double miss_of(const Scene& scene, Vec2 hoop);
double planet_x_of(const Scene& scene);
double planet_speed_of(const Scene& scene);

void draw(const Scene& scene, ui::Canvas& canvas);
void draw_clock(const Scene& scene, ui::Canvas& canvas);
void draw_race(const Scene& scene, ui::Canvas& canvas);
void draw_backdrop(const Scene& scene, ui::Canvas& canvas);
void draw_parallax(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::paths
