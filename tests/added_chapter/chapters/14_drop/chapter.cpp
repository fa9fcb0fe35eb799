#include "chapters/14_drop/chapter.h"

#include "chapters/14_drop/logic.h"

namespace shmup::drop {
namespace {

using Scene = course::Scene<Settings, State, Rules>;

static_assert(std::is_class_v<sheet::Art> && std::is_class_v<sheet::Silhouette> &&
              std::is_class_v<formula::Function>);

void draw(const Scene& scene, ui::Canvas& canvas) {
  canvas.sprite("rock", 0, {world_width / 2, scene.state.y});
  canvas.text({100, 100}, canvas.tr("label.y", {format_number(scene.state.y)}), "gravity");
}

}  // namespace

std::shared_ptr<const course::Chapter> chapter(course::Part part) {
  course::ChapterBuilder<Scene> chapter("14_drop", part, start, update);
  chapter.slider("gravity", &Settings::gravity, {0, 2, 0.1});
  chapter.reading("ticks", "", [](const Scene& s) -> double { return s.state.ticks; });
  chapter.reading("y", "px", [](const Scene& s) { return s.state.y; });
  chapter.reading("final_score", "", [](const Scene& s) { return s.state.y; });
  chapter.quantity({"gravity", "g", course::Hue::green});
  chapter.formula("fallen", fallen);
  chapter.challenge("fallen", &Rules::fallen,
                    {formula::Exercise{.ranges = {{0, 2}, {0, 60}}},
                     [](std::span<const double> in) -> std::vector<sim::Assignment> {
                       return {{"gravity", in[0]}};
                     }});
  return chapter.finish(draw, [](const Scene&, ui::Plots&) {});
}

}  // namespace shmup::drop
