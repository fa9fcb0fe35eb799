// What the app needs to know about chapter 13.
#include "chapters/13_game/chapter.h"

#include "common/course/builder.h"
#include "common/math/world.h"

namespace shmup::game {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;

constexpr int boss_second = 140;

template <class Pool>
double count_in_use(const Pool& pool) {
  return static_cast<double>(
      std::count_if(pool.begin(), pool.end(), [](const auto& slot) { return slot.in_use; }));
}

void restart(Scene& scene) {
  course::starts_with<start>(scene);
  scene.before.input = {};
  scene.outcome = sim::Mark::none;
  scene.hits_taken = scene.last_level = 0;
}

// Every wound leaves a blast, and so does every sixth tick of the finale.
sim::Mark outcome_between(const State& before, const State& after) {
  if (after.ticks <= before.ticks) return sim::Mark::none;
  // A version may spare the life, or the safe time.
  if (after.player.lives < before.player.lives || after.player.safe_left > before.player.safe_left)
    return sim::Mark::ship_hit;
  if (after.grazes > before.grazes) return sim::Mark::near_miss;
  const bool breaks_up = before.finale_left > 1 && after.finale_left % 6 == 0;
  return after.blast_count > before.blast_count + (breaks_up ? 1 : 0) ? sim::Mark::shot_hit
                                                                      : sim::Mark::none;
}

void tick(Scene& scene, Input input) {
  // A tick that is followed line by line may be drawn before it ends.
  scene.outcome = sim::Mark::none;
  scene.before.settings = scene.settings;
  scene.before.state = scene.state;
  scene.before.input = input;
  course::ticks_with<update>(scene, input);
  scene.outcome = outcome_between(scene.before.state, scene.state);
  if (scene.outcome == sim::Mark::ship_hit) scene.hits_taken += 1;
  if (const int level = level_released(scene); level > 1) scene.last_level = level;
  if (scene.state.ticks <= scene.before.state.ticks) scene.hits_taken = scene.last_level = 0;
}

void follow_change(Scene& scene, std::string_view key) {
  State& state = scene.state;
  const Settings& settings = scene.settings;
  if (key == "start_s" || key == "seed" || key == "autostart") restart(scene);
  if (key == "start_x") state.ship.x = settings.start_x;
  if (key == "start_y") state.ship.y = settings.start_y;
  if (key == "lives") state.player.lives = settings.lives;
  if (key != "full_life" && key != "boss_damage") return;
  for (Enemy& enemy : state.enemies) {
    if (!enemy.in_use || enemy.kind != Kind::boss) continue;
    enemy.life = std::max(1, settings.full_life - settings.boss_damage);
    scene.code.call<follow_boss>(state, settings, enemy);
  }
}

void declare_parameters(Builder& chapter) {
  chapter.slider("ship_radius", &Settings::ship_radius, {0.5, 30, 0.5, "px"});
  chapter.slider("bullet_radius", &Settings::bullet_radius, {0, 16, 0.5, "px"});
  chapter.slider("graze_margin", &Settings::graze_margin, {0, 32, 1, "px"});
  chapter.slider("ship_speed", &Settings::ship_speed, {1, 10, 0.5, "px/tick"});
  chapter.slider("bullet_speed", &Settings::bullet_speed, {1, 6, 0.1, "px/tick"});
  chapter.slider("lives", &Settings::lives, {1, 9});
  chapter.slider("full_life", &Settings::full_life, {1, 3000, 10});
  chapter.slider("boss_damage", &Settings::boss_damage, {0, 3000, 10});
  chapter.slider("start_s", &Settings::start_s, {0, boss_second, 1, "s"});
  chapter.slider("seed", &Settings::seed, {0, 9999});
  chapter.handle("autostart", &Settings::autostart, {});
  chapter.handle("start_x", &Settings::start_x, {18, world_width - 18, 1, "px"});
  chapter.handle("start_y", &Settings::start_y, {18, world_height - 18, 1, "px"});
  chapter.on_change(follow_change);
}

void declare_readings(Builder& chapter) {
  chapter.reading("mode", "", [](const Scene& s) { return 1.0 * static_cast<int>(s.state.mode); });
  chapter.reading("stage_s", "s",
                  [](const Scene& s) { return 1.0 * s.state.stage_tick / ticks_per_second; });
  chapter.reading("score", "", [](const Scene& s) { return 1.0 * s.state.player.score; });
  chapter.reading("final_score", "", [](const Scene& s) {
    return s.state.mode == waves::Mode::playing ? 0.0 : s.state.player.score;
  });
  chapter.reading("lives_left", "", [](const Scene& s) { return 1.0 * s.state.player.lives; });
  chapter.reading("hits_taken", "", [](const Scene& s) { return 1.0 * s.hits_taken; });
  chapter.reading("grazes", "", [](const Scene& s) { return 1.0 * s.state.grazes; });
  chapter.reading("ship_x", "px", [](const Scene& s) { return s.state.ship.x; });
  chapter.reading("ship_y", "px", [](const Scene& s) { return s.state.ship.y; });
  chapter.reading("level", "",
                  [](const Scene& s) { return 1.0 * s.code.call<meter_level>(s.state.charge); });
  chapter.reading("last_level", "", [](const Scene& s) { return 1.0 * s.last_level; });
  chapter.reading("shot_x", "px", [](const Scene& s) { return s.state.shots[0].x; });
  chapter.reading("enemies", "", [](const Scene& s) { return count_in_use(s.state.enemies); });
  chapter.reading("turrets", "", [](const Scene& s) {
    const auto is_turret = [](const Enemy& enemy) {
      return enemy.in_use && enemy.kind == Kind::turret;
    };
    return static_cast<double>(
        std::count_if(s.state.enemies.begin(), s.state.enemies.end(), is_turret));
  });
  chapter.reading("bullets", "", [](const Scene& s) { return count_in_use(s.state.bullets); });
  chapter.reading("life", "", [](const Scene& s) { return 1.0 * boss_life(s); });
  chapter.reading("phase", "", [](const Scene& s) {
    return 1.0 * s.code.call<boss_phase>(std::max(boss_life(s), 1), s.settings.full_life);
  });
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"level", "level", Hue::yellow});
  chapter.quantity({"damage", "damage", Hue::pink, {"shot_damage"}});
  chapter.quantity({"ship_radius", "r₀", Hue::violet, {"r0"}});
  chapter.quantity({"bullet_radius", "r₁", Hue::orange, {"r1"}});
  chapter.quantity({"graze_margin", "margin", Hue::cyan});
  chapter.quantity({"reach", "reach", Hue::green, {"graze_reach"}});
  chapter.quantity({"life", "life", Hue::green});
  chapter.quantity({"full_life", "full", Hue::blue});
  chapter.quantity({"phase", "phase", Hue::orange, {"boss_phase"}});
  chapter.quantity({"bullets", "bullets", Hue::pink});
  chapter.quantity({"enemies", "enemies", Hue::green});
  chapter.quantity({"shots", "shots", Hue::cyan, {"shot_speed"}});
  chapter.quantity({"stage_s", "time", Hue::blue, {"start_s", "stage_tick"}});
}

course::Challenge boss_phase_challenge() {
  formula::Exercise exercise{
      .ranges = {{1, 3000}, {1, 3000}},
      .cases = {{750, 750}, {501, 750}, {500, 750}, {251, 750}, {250, 750}, {1, 750}}};
  // A dead boss has no phase to choose.
  exercise.fair = [](std::span<const double> in) { return in[0] >= 1 && in[0] <= in[1]; };
  exercise.showing = {
      .examples = {{400, 750}, {100, 750}, {700, 750}, {500, 750}, {250, 750}, {200, 300}},
      .fits = [](std::span<const double> in) { return in[1] >= 30; }};
  exercise.boundary = [](Random& random) -> formula::Inputs {
    const int full = random.whole(3, 3000);
    const int near_a_third = full * random.whole(1, 3) / 3 + random.whole(-1, 1);
    return {1.0 * std::clamp(near_a_third, 1, full), 1.0 * full};
  };
  exercise.mistakes = {
      {"mistake.from_zero", "(full_life - life) * 3 / full_life", {750, 750}},
      {"mistake.divides_first", "(full_life - life) / full_life * 3 + 1", {250, 750}},
      {"mistake.backwards", "life * 3 / full_life + 1", {700, 750}},
      {"mistake.late", "life * 3 < full_life ? 3 : life * 3 < full_life * 2 ? 2 : 1", {500, 750}},
      {"mistake.fixed_life", "life > 500 ? 1 : life > 250 ? 2 : 3", {300, 300}},
  };
  return {exercise, [](std::span<const double> in) -> std::vector<sim::Assignment> {
            return {{"full_life", in[1]}, {"boss_damage", in[1] - in[0]}};
          }};
}

void declare_formulas(Builder& chapter) {
  chapter.formula("next_x", next_x);
  chapter.formula("shot_damage", shot_damage, {Domain::positive});
  chapter.formula("graze_reach", graze_reach,
                  {Domain::not_negative, Domain::not_negative, Domain::not_negative});
  chapter.formula("boss_phase", boss_phase, {Domain::not_negative, Domain::positive});
  chapter.challenge("boss_phase", boss_phase_challenge());

  chapter.accept("frame_index");
  chapter.accept("zigzag_y");
  chapter.accept("charge_level");
  chapter.accept("circles_hit");
  chapter.accept("rects_hit");
  chapter.accept("step_x");
  chapter.accept("aim_deg");
  chapter.accept("turn_deg");
  chapter.accept("ring_deg");
  chapter.accept("fan_deg");
  chapter.accept("ease_in_out");
  chapter.accept("bezier");
  chapter.accept("circle_rect_hit");
  chapter.accept("sweep_time");
  chapter.accept("cell_index");
  chapter.accept("enemies_due");
  chapter.accept("find_free_slot");
  chapter.accept("test_all_pairs");
  chapter.accept("make_ring");
  chapter.accept("waves_due");
}

void declare_bugs(Builder& chapter) {
  chapter.bug({"never_freed", "fly_bullet",
               "autostart=1 lives=9 start_s=140 boss_damage=600 bullet_speed=4"});
  chapter.bug(
      {"picture_as_hitbox", "touch_bullet", "autostart=1 lives=9 start_s=23 ship_radius=3"});
  chapter.bug(
      {"graze_every_tick", "touch_bullet", "autostart=1 lives=9 start_s=23 graze_margin=24"});
}

sim::Mark mark_of(const Scene& scene) {
  const State& state = scene.state;
  if (state.mode == waves::Mode::playing && state.mode_ticks == 0 && state.ticks > 0)
    return sim::Mark::new_run;
  return scene.outcome;
}

}  // namespace

int level_released(const Scene& scene) {
  for (std::size_t slot = 0; slot < scene.state.shots.size(); ++slot) {
    const Shot& was = scene.before.state.shots[slot];
    const Shot& shot = scene.state.shots[slot];
    // It may be spent on the tick that fired it.
    const bool is_new =
        shot.power != was.power || (was.in_use ? shot.x < was.x : shot.in_use || shot.x != was.x);
    if (is_new && shot.power > 1) return shot.power;
  }
  return 1;
}

const Enemy* living_boss(const State& state) {
  for (const Enemy& enemy : state.enemies) {
    if (enemy.in_use && enemy.kind == Kind::boss) return &enemy;
  }
  return nullptr;
}

int boss_life(const Scene& scene) {
  if (const Enemy* boss = living_boss(scene.state)) return boss->life;
  const Settings& settings = scene.settings;
  return scene.state.finale_left > 0 ? 0 : std::max(1, settings.full_life - settings.boss_damage);
}

const char* name_of(Kind kind) {
  constexpr std::array<const char*, 7> names = {"moth",    "drone",  "raider", "dart",
                                                "spinner", "turret", "boss"};
  return nearest_element(names, kind);
}

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("13_game", course::Part::game, restart, tick);
  chapter.vector_of<int>("int");
  chapter.vector_of<Cue>("Cue");
  declare_parameters(chapter);
  declare_readings(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  chapter.can({.be_the_main_game = true,
               .take_over = true,
               .save_replays = true,
               .run_own_parts = true,
               .name_its_keys = true,
               .display_height = 0.14,
               .high_score = "final_score",
               .run_is_over = "mode >= 2",
               .new_run = {{"autostart", 1}},
               .shortcuts = {"start_s", "boss_damage"}});
  chapter.marks(mark_of);
  chapter.sounds(sounds);
  chapter.tune_while([](const Scene& s) { return s.state.mode == waves::Mode::playing; });
  // The scene holds two states.
  chapter.large_state(
      [](const State& state) { return 2 * state.spawned.capacity() * sizeof(int); });
  return chapter.finish(draw, plot);
}

}  // namespace shmup::game
