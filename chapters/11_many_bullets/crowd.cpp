// The bullets, the pairs among them that touch, and the marked bullet with its handles.
#include <cmath>

#include "chapters/11_many_bullets/picture.h"

namespace shmup::many_bullets {
namespace {

// Past these, single shapes cost a software renderer too much.
constexpr std::size_t most_discs = 120;
constexpr std::size_t most_rings = 160;
constexpr unsigned most_links = 80;

// Every bullet that is in one of the pairs and in view, once.
std::vector<Vec2> members(const Scene& scene, const Lens& lens, const std::vector<Pair>& pairs) {
  std::vector<bool> seen(scene.state.bullets.size());
  std::vector<Vec2> centres;
  const Rect view = lens.frame.grown(2);
  for (const Pair pair : pairs) {
    for (const unsigned number : {pair.a, pair.b}) {
      const Vec2 at = lens.at(scene.state.bullets[number]);
      if (!seen[number] && view.contains(at)) centres.push_back(at);
      seen[number] = true;
    }
  }
  return centres;
}

// A hit gains a ring; a missed hit gains a cross.
void draw_verdicts(const Scene& scene, ui::Canvas& canvas, const Lens& lens, bool as_swarm) {
  const Survey& survey = survey_of(scene);
  const double radius = scene.settings.radius * lens.zoom;
  const std::vector<Vec2> hit = members(scene, lens, survey.found.pairs);
  const std::vector<Vec2> missed = members(scene, lens, survey.missed);
  if (as_swarm) {
    canvas.swarm(hit, radius, "touching_pairs");
    canvas.swarm(missed, radius, ui::Tone::bad);
    return;
  }
  const bool rings = hit.size() + missed.size() <= most_rings;
  for (const Vec2 at : hit) {
    canvas.fill_circle(at, radius, "touching_pairs", radius > 5 ? 0.4 : 1);
    if (rings) canvas.circle(at, radius, {"touching_pairs", 2});
    if (rings && radius > 5) canvas.dot(at, "touching_pairs", 2.5);
  }
  for (const Vec2 at : missed) {
    canvas.fill_circle(at, radius, ui::Tone::bad, radius > 5 ? 0.3 : 1);
    if (rings) canvas.circle(at, radius, {ui::Tone::bad, 2});
  }
  if (!rings) return;
  for (const Pair pair : drawn_part(survey.missed)) {
    const Vec2 between =
        (lens.at(scene.state.bullets[pair.a]) + lens.at(scene.state.bullets[pair.b])) / 2;
    if (lens.frame.contains(between)) canvas.lamp(between, false, 7);
  }
}

// A line to each bullet that the marked one is tested against.
void draw_links(const Scene& scene, ui::Canvas& canvas, const Lens& lens) {
  const Survey& survey = survey_of(scene);
  int runs_left = 9;  // one for each cell of the block
  for (const auto& [place, run] : survey.found.jobs) {
    if (place != survey.marked_place || runs_left-- <= 0) continue;
    for (unsigned i = run.from; i < std::min(run.to, run.from + most_links); ++i) {
      const Vec2 other = lens.at(survey.grid.sorted[i].circle);
      if (!lens.frame.grown(2).contains(other)) continue;
      canvas.line(lens.at(scene.state.bullets[0]), other, {"grid_tests", 2});
      canvas.dot(other, "grid_tests", 2.5);
    }
  }
}

// Any centre inside the dashed circle belongs to a bullet that touches the marked one.
void draw_reach(const Scene& scene, ui::Canvas& canvas, const Lens& lens) {
  const Vec2 at = lens.at(scene.state.bullets[0]);
  const double radius = scene.settings.radius * lens.zoom;
  canvas.circle(at, 2 * radius, {"radius", 2.5, true});
  canvas.handle(
      "radius", at - Vec2{2 * radius, 0}, "radius",
      [at, zoom = lens.zoom](Vec2 to) -> std::vector<sim::Assignment> {
        return {{"radius", (at.x - to.x) / zoom / 2}};
      },
      2 * lens.zoom);
  canvas.label(at - Vec2{0, 2 * radius},
               canvas.tr("label.reach", {pretty_number(2 * scene.settings.radius)}), "radius");
}

}  // namespace

void draw_bullets(const Scene& scene, ui::Canvas& canvas, const Lens& lens) {
  const bool ghost = canvas.role() == ui::Canvas::Role::ghost;
  const double radius = scene.settings.radius * lens.zoom;
  const Rect view = lens.frame.grown(count_of(scene) > most_few ? 0 : 4);
  std::vector<Vec2> centres;
  centres.reserve(scene.state.bullets.size());
  for (const Circle& bullet : bullets_of(scene)) {
    const Vec2 at = lens.at(bullet);
    if (view.contains(at)) centres.push_back(at);
  }
  const bool as_swarm = centres.size() > most_discs;
  if (as_swarm) {
    canvas.swarm(centres, radius, "bullets");
  } else {
    const bool small = radius <= 5 || canvas.role() == ui::Canvas::Role::thumbnail;
    const bool outlined = ghost || (!small && centres.size() <= most_rings);
    for (const Vec2 at : centres) {
      canvas.fill_circle(at, radius, "bullets", outlined ? 0.3 : 0.9);
      if (outlined) canvas.circle(at, radius, {"bullets", 1.5});
    }
  }
  if (!ghost && canvas.shows("hits")) draw_verdicts(scene, canvas, lens, as_swarm);
  if (!canvas.shows("sorted") || count_of(scene) > 16) return;
  for (unsigned number = 0; number < bullets_of(scene).size(); ++number) {
    canvas.label(lens.at(scene.state.bullets[number]), bullet_name(number), ui::Tone::text,
                 ui::Side::centre);
  }
}

void draw_marked(const Scene& scene, ui::Canvas& canvas, const Lens& lens) {
  const Vec2 at = lens.at(scene.state.bullets[0]);
  const double radius = std::max(scene.settings.radius * lens.zoom, 3.0);
  if (canvas.shows("block")) draw_links(scene, canvas, lens);
  if (canvas.shows("axes")) {
    canvas.measure({lens.frame.x, at.y}, at, {"x"});
    canvas.measure({at.x, lens.frame.y}, at, {"y"});
  }
  if (canvas.shows("reach")) draw_reach(scene, canvas, lens);
  canvas.fill_circle(at, radius, ui::Tone::text,
                     canvas.shows("sorted") || radius > 16 ? 0.35 : 0.9);
  if (radius > 16) canvas.dot(at, ui::Tone::text, 3);
  canvas.circle(at, radius > 16 ? radius : radius + 3, {ui::Tone::text, 1.5});
  // It stays in view, so that the lens need not move under the mouse.
  const double rim = canvas.shows("numbers") ? scene.settings.radius : 1;
  const Rect range = lens.window.grown(-rim);
  canvas.draggable(
      "bullet", at, Rect::around(at, Vec2{2, 2} * radius),
      [lens, range](Vec2 to) -> std::vector<sim::Assignment> {
        const Vec2 wanted = lens.back(to);
        return {{"x", std::max(range.x, std::min(wanted.x, range.right()))},
                {"y", std::max(range.y, std::min(wanted.y, range.bottom()))}};
      },
      lens.zoom* std::ceil(scene.settings.cell_size / 8));
}

}  // namespace shmup::many_bullets
