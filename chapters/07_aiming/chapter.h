#pragma once

#include "chapters/07_aiming/logic_scene.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::aiming {

// With what only the lesson needs.
struct Staging : Settings {
  bool dial = false;  // show a turn on its own
  double dial_heading = 350;
  double dial_target = 10;
  double zoom = 0;  // above 0, the height of a close-up
  double zoom_x = 0;
  double zoom_y = 0;
};

struct Scene : course::Scene<Staging, State> {
  double needle_deg = 0;  // the heading on the dial
};

// The turn on show: the dial's, or else the newest missile's.
struct Turning {
  double heading_deg = 0;
  double target_deg = 0;
  double gap = 0;
  double shorter = 0;
  double turn = 0;
};

const Shot& newest_shot(const Scene& scene);
Turning turning(const Scene& scene);
// Only the leading weapon guesses more than once.
int guesses_made(const Staging& settings);
// Where the ship will be when a shot gets to this point.
Vec2 ship_on_arrival(const Scene& scene, Vec2 point);
// How far the ship is from the guessed point when a shot gets there.
double miss_after(const Scene& scene, int guesses);

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::aiming
