// What the app needs to know about chapter 5.
#include "chapters/05_rectangle_hits/chapter.h"

#include <algorithm>
#include <cmath>

#include "chapters/05_rectangle_hits/logic_fit.h"
#include "chapters/05_rectangle_hits/loops.h"
#include "chapters/05_rectangle_hits/pairs.h"
#include "common/course/builder.h"

namespace shmup::rectangle_hits {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;
using sound::Effect;

void follow_change(Scene& scene, std::string_view key) {
  scene.stuck.reset();
  if (key == "layout") restart(scene);
  for (Enemy& enemy : scene.state.enemies) {
    if (key == "enemy_life" && enemy.life > 0) enemy.life = scene.settings.enemy_life;
  }
  fit_boxes(scene.state, scene.settings);
}

void declare_parameters(Builder& chapter) {
  const course::Limits place = {-400, 1000, 1, "px"};
  const course::Limits size = {1, 300, 1, "px"};
  chapter.slider("enemy_life", &Settings::enemy_life, {1, 30});
  chapter.slider("knockback", &Settings::knockback, {0, 50, 1, "px"});
  chapter.toggle("piercing", &Settings::piercing);
  chapter.slider("aw", &Settings::aw, size);
  chapter.slider("ah", &Settings::ah, size);
  chapter.slider("bw", &Settings::bw, size);
  chapter.slider("bh", &Settings::bh, size);
  chapter.choice("layout", &Staging::layout, 4);
  chapter.slider("pair", &Staging::pair, {0, 15});
  chapter.handle("ax", &Staging::ax, place);
  chapter.handle("ay", &Staging::ay, place);
  chapter.handle("bx", &Staging::bx, place);
  chapter.handle("by", &Staging::by, place);
  chapter.handle("drifting", &Staging::drifting, {});
  chapter.handle("view_x", &Staging::view_x, place);
  chapter.handle("view_y", &Staging::view_y, place);
  chapter.handle("view_h", &Staging::view_h, {4, 1500, 1, "px"});
  chapter.slider("fit_w", &Staging::fit_w, {10, 100, 1, "percent"});
  chapter.slider("fit_h", &Staging::fit_h, {10, 100, 1, "percent"});
  chapter.on_change(follow_change);
}

void declare_pair_readings(Builder& chapter) {
  chapter.reading("row", "",
                  [](const Scene& s) { return static_cast<double>(watched_pair(s).row); });
  chapter.reading("col", "",
                  [](const Scene& s) { return static_cast<double>(watched_pair(s).col); });
  chapter.reading("ax", "px", [](const Scene& s) { return watched_pair(s).a.x; });
  chapter.reading("ay", "px", [](const Scene& s) { return watched_pair(s).a.y; });
  chapter.reading("bx", "px", [](const Scene& s) { return watched_pair(s).b.x; });
  chapter.reading("by", "px", [](const Scene& s) { return watched_pair(s).b.y; });
  chapter.reading("lamps", "", [](const Scene& s) {
    const std::array<bool, 4> lamps = lamps_of(s.code, watched_pair(s));
    return static_cast<double>(std::count(lamps.begin(), lamps.end(), true));
  });
  chapter.reading("hit", "", [](const Scene& s) { return watched_pair(s).hit ? 1.0 : 0.0; });
  chapter.reading("overlap_x", "px",
                  [](const Scene& s) { return overlap_of(s.code, watched_pair(s)).w; });
  chapter.reading("overlap_y", "px",
                  [](const Scene& s) { return overlap_of(s.code, watched_pair(s)).h; });
  chapter.reading("to_corner", "px",
                  [](const Scene& s) { return std::ceil(distance_to_corner(watched_pair(s))); });
}

void declare_game_readings(Builder& chapter) {
  chapter.reading("first_y", "px", [](const Scene& s) { return s.state.enemies[0].box.y; });
  chapter.reading("hit_y", "px", [](const Scene& s) {
    const Enemy& enemy = s.state.enemies[0];
    return enemy.hits > 0 ? enemy.hit_y : enemy.box.y;
  });
  chapter.reading("hits", "", [](const Scene& s) {
    return 1.0 * (s.settings.layout == Layout::pairs ? hits_so_far(walk_through(s))
                                                     : s.state.enemies[0].hits);
  });
  chapter.reading("total_life", "", [](const Scene& s) {
    double total = 0;
    for (const Enemy& enemy : s.state.enemies) total += std::max(enemy.life, 0);
    return total;
  });
  chapter.reading("active_bullets", "", [](const Scene& s) {
    double count = 0;
    for (const Bullet& bullet : s.state.bullets) count += bullet.flying ? 1 : 0;
    return count;
  });
  chapter.reading("best_bullet", "", [](const Scene& s) {
    int most = 0;
    for (const Bullet& bullet : s.state.bullets) most = std::max(most, bullet.lives_taken);
    return 1.0 * most;
  });
  chapter.reading("kills", "", [](const Scene& s) { return 1.0 * s.state.kills; });
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"box_a", "A", Hue::violet, {"enemy"}});
  chapter.quantity({"box_b", "B", Hue::orange, {"bullet"}});
  for (const char* name : {"ax", "ay", "aw", "ah", "row"})
    chapter.quantity({name, name, Hue::violet});
  for (const char* name : {"bx", "by", "bw", "bh", "col"})
    chapter.quantity({name, name, Hue::orange});
  // A far edge has the colour of the lamp that tests it.
  chapter.quantity({"a_right", "A right", Hue::cyan, {"right_edge"}});
  chapter.quantity({"a_bottom", "A bottom", Hue::pink});
  chapter.quantity({"b_right", "B right", Hue::blue});
  chapter.quantity({"b_bottom", "B bottom", Hue::yellow});
  chapter.quantity({"lamp1", "lamp1", Hue::cyan});
  chapter.quantity({"lamp2", "lamp2", Hue::pink});
  chapter.quantity({"lamp3", "lamp3", Hue::blue});
  chapter.quantity({"lamp4", "lamp4", Hue::yellow});
  chapter.quantity({"overlap", "overlap", Hue::green, {"shadow_overlap"}});
  chapter.quantity({"enemy_life", "life", Hue::pink, {"life"}});
  chapter.quantity({"knockback", "knockback", Hue::yellow, {"knock_back"}});
  chapter.quantity({"piercing", "piercing", Hue::blue});
  chapter.quantity({"hits", "hits", Hue::green});
  chapter.quantity({"hit_y", "hit y", Hue::cyan});
  chapter.quantity({"new_y", "y", Hue::white, {"knocked_y"}});
  chapter.quantity({"fit_w", "width", Hue::cyan});
  chapter.quantity({"fit_h", "height", Hue::pink});
  chapter.quantity({"area_left", "area left", Hue::orange, {"box_area_left"}});
  chapter.quantity({"covered", "covered", Hue::green});
  chapter.quantity({"tight_box", "tight box", Hue::yellow});
  chapter.quantity({"fitted_circle", "fitted circle", Hue::violet});
}

void declare_formulas(Builder& chapter) {
  constexpr Domain place = Domain::any;
  constexpr Domain size = Domain::positive;
  chapter.formula("right_edge", right_edge, {place, size});
  chapter.formula("one_lamp", one_lamp, {place, size, place});
  chapter.formula("two_lamps", two_lamps, {place, place, size, size, place, place});
  chapter.formula("rects_hit", rects_hit, {place, place, size, size, place, place, size, size});
  chapter.formula("shadow_overlap", shadow_overlap, {place, size, place, size});
  chapter.formula("knocked_y", knocked_y, {place, Domain::not_negative, Domain::not_negative});
  chapter.formula("box_area_left", box_area_left, {size, size});
  chapter.challenge("rects_hit", rects_hit_challenge());
}

void declare_bugs(Builder& chapter) {
  chapter.bug({"two_conditions", "rects_hit"});
  chapter.bug({"wrong_count", "test_all_pairs", "layout=2 pair=15"});
  chapter.bug({"dead_absorbs", "test_all_pairs", "layout=3 enemy_life=1"});
  chapter.bug({"early_knockback", "test_all_pairs", "layout=3 enemy_life=6 knockback=15"});
}

sound::Cues sounds(const Scene& scene) {
  sound::Cues cues;
  if (scene.settings.layout != Layout::game && scene.settings.layout != Layout::volley) return cues;
  if (scene.has_fired) cues.emplace_back(Effect::shot);
  for (const Enemy& enemy : scene.state.enemies) {
    if (enemy.hits > 0 && enemy.since_hit == 0)
      cues.emplace_back(enemy.life > 0 ? Effect::hit : Effect::explosion);
  }
  return cues;
}

}  // namespace

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("05_rectangle_hits", course::Part::basics, restart, tick);
  declare_parameters(chapter);
  declare_pair_readings(chapter);
  declare_game_readings(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  declare_loops(chapter);
  chapter.sounds(sounds);
  return chapter.finish(draw, plot);
}

}  // namespace shmup::rectangle_hits
