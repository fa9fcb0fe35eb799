// What the app needs to know about chapter 12.
#include "chapters/12_waves/chapter.h"

#include "chapters/12_waves/loops.h"
#include "common/course/builder.h"

namespace shmup::waves {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;
using sound::Effect;

const Stage& stage_of(const Scene& scene) {
  return scene.state.stage;
}

const Player& player_of(const Scene& scene) {
  return scene.state.stage.player;
}

void play_without_ship(Scene& scene) {
  Stage& stage = scene.state.stage;
  stage.now += 1;
  scene.code.call<move_enemies>(stage, scene.settings);
  scene.code.call<spawn_waves>(stage, scene.settings);
}

// Leaves a fresh stage to run by itself. A version may stop its clock, or fault on every tick.
void skip_to(Scene& scene, int now) {
  const int faults = scene.code.faults();
  for (int left = std::min(now, longest_stage); left > 0; --left) {
    if (scene.settings.ship) {
      scene.code.call<play_tick>(scene.state.stage, scene.settings, Input());
    } else {
      play_without_ship(scene);
    }
    if (scene.code.has_versions() && scene.code.faults() > faults) return;
  }
}

void restart(Scene& scene) {
  course::starts_with<start>(scene);
  if (scene.settings.title_first) scene.state.mode = Mode::title;
  skip_to(scene, scene.settings.start_at);
}

void tick(Scene& scene, Input input) {
  State& state = scene.state;
  const Staging& settings = scene.settings;
  const bool playing = state.mode == Mode::playing;
  const int waited = state.mode_ticks;
  scene.before = {state.mode, state.stage.player.lives, state.stage.shot_wait};
  if (settings.ship) {
    course::ticks_with<update>(scene, input);
  } else {
    if (playing) play_without_ship(scene);
    course::ticks_with<change_mode>(scene, input);
  }
  // A step that loops waits a moment at the end, then replays.
  const bool over =
      playing ? state.stage.now >= longest_stage : waited >= (settings.ship ? 120 : 30);
  if (!settings.looping || !over) return;
  state.stage = scene.code.call<new_stage>(settings);
  state.mode = Mode::playing;
  state.mode_ticks = playing ? waited + 1 : 0;
}

// With no ship there is no play to lose, so the stage is run again under the new values.
void follow_change(Scene& scene, std::string_view key) {
  Stage& stage = scene.state.stage;
  const Staging& settings = scene.settings;
  if (!settings.ship || key == "start_at") {
    const int now = key == "start_at" ? settings.start_at : stage.now;
    stage = scene.code.call<new_stage>(settings);
    skip_to(scene, now);
    scene.state.mode = Mode::playing;
  } else if (key == "start_lives") {
    stage.player.lives = settings.start_lives;
  } else if (key == "seed") {
    stage.seed = stage.number = settings.seed;
  } else if (key == "top" || key == "bottom") {
    for (Squad& squad : stage.squads) {
      for (Enemy& enemy : squad.enemies)
        enemy.at.y = scene.code.call<place_y>(enemy.number, settings);
    }
  }
}

void declare_parameters(Builder& chapter) {
  chapter.slider("first_tick", &Settings::first_tick, {0, 600, 5});
  chapter.slider("gap", &Settings::gap, {1, 120, 1, "ticks"});
  chapter.slider("count", &Settings::count, {1, max_count});
  chapter.slider("wave_count", &Settings::wave_count, {1, max_waves});
  chapter.slider("seed", &Settings::seed, {0, 9999});
  chapter.slider("top", &Settings::top, {120, 360, 5, "px"});
  chapter.slider("bottom", &Settings::bottom, {120, 360, 5, "px"});
  chapter.slider("points", &Settings::points, {0, 500, 10});
  chapter.slider("max_chain", &Settings::max_chain, {1, 10});
  chapter.slider("penalty", &Settings::penalty, {0, 1000, 10});
  chapter.slider("start_lives", &Settings::start_lives, {1, 9});
  chapter.slider("safe_ticks", &Settings::safe_ticks, {0, 300, 5, "ticks"});
  chapter.handle("ship", &Staging::ship, {});
  chapter.handle("looping", &Staging::looping, {});
  chapter.handle("title_first", &Staging::title_first, {});
  chapter.handle("start_at", &Staging::start_at, {0, longest_stage, 1, "ticks"});
  chapter.handle("ruler", &Staging::ruler, {1, longest_stage, 1, "ticks"});
  chapter.on_change(follow_change);
}

void declare_readings(Builder& chapter) {
  chapter.reading("now", "", [](const Scene& s) { return 1.0 * stage_of(s).now; });
  chapter.reading("mode", "", [](const Scene& s) { return 1.0 * static_cast<int>(s.state.mode); });
  chapter.reading("spawned", "",
                  [](const Scene& s) { return 1.0 * stage_of(s).squads[0].spawned; });
  chapter.reading("index", "", [](const Scene& s) {
    return std::max(stage_of(s).squads[0].spawned - 1.0, 0.0);
  });
  chapter.reading("last_tick", "", [](const Scene& s) {
    return 1.0 *
           s.code.call<spawn_tick>(s.settings.first_tick, s.settings.gap, s.settings.count - 1);
  });
  chapter.reading("number", "", [](const Scene& s) { return 1.0 * stage_of(s).number; });
  chapter.reading("roll", "",
                  [](const Scene& s) { return s.code.call<roll_of>(stage_of(s).number); });
  chapter.reading("roll_y", "px", [](const Scene& s) {
    return s.code.call<place_y>(stage_of(s).number, s.settings);
  });
  chapter.reading("band", "px", [](const Scene& s) { return s.settings.bottom - s.settings.top; });
  chapter.reading("ship_x", "px", [](const Scene& s) { return stage_of(s).ship.x; });
  chapter.reading("ship_y", "px", [](const Scene& s) { return stage_of(s).ship.y; });
  chapter.reading("score", "", [](const Scene& s) { return 1.0 * player_of(s).score; });
  chapter.reading("chain", "", [](const Scene& s) { return 1.0 * player_of(s).chain; });
  chapter.reading("escapes", "", [](const Scene& s) { return 1.0 * stage_of(s).escapes; });
  chapter.reading("lives", "", [](const Scene& s) { return 1.0 * player_of(s).lives; });
  chapter.reading("safe_left", "ticks",
                  [](const Scene& s) { return 1.0 * player_of(s).safe_left; });
  chapter.reading("touching", "", [](const Scene& s) { return stage_of(s).touching ? 1.0 : 0; });
  chapter.reading("enemies_left", "", [](const Scene& s) {
    return 1.0 * s.code.call<enemies_left>(stage_of(s), s.settings);
  });
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"now", "now", Hue::white});
  chapter.quantity({"first_tick", "first_tick", Hue::green});
  chapter.quantity({"gap", "gap", Hue::orange});
  chapter.quantity({"count", "count", Hue::violet});
  chapter.quantity({"index", "index", Hue::cyan});
  chapter.quantity({"spawn_tick", "tick", Hue::yellow});
  chapter.quantity({"due", "due", Hue::cyan});
  chapter.quantity({"seed", "seed", Hue::green});
  chapter.quantity({"number", "number", Hue::yellow});
  chapter.quantity({"next_number", "next", Hue::cyan});
  chapter.quantity({"roll", "roll", Hue::yellow, {"roll_of"}});
  chapter.quantity({"top", "top", Hue::blue});
  chapter.quantity({"bottom", "bottom", Hue::violet});
  chapter.quantity({"spawn_y", "y", Hue::cyan});
  chapter.quantity({"points", "points", Hue::green});
  chapter.quantity({"chain", "chain", Hue::orange});
  chapter.quantity({"max_chain", "limit", Hue::violet});
  chapter.quantity({"kill_points", "worth", Hue::yellow});
  chapter.quantity({"score", "score", Hue::yellow});
  chapter.quantity({"penalty", "penalty", Hue::pink});
  chapter.quantity({"lives", "lives", Hue::pink, {"start_lives"}});
  chapter.quantity({"safe_left", "safe_left", Hue::cyan, {"safe_ticks"}});
  chapter.quantity({"enemies_left", "enemies_left", Hue::violet});
  chapter.quantity({"Mode", "state", Hue::blue});
}

// The tick of a spawn, or of one just before or after the wave.
formula::Inputs on_the_beat(Random& random) {
  const int first_tick = random.whole(120, 600);
  const int gap = random.whole(1, 120);
  const int count = random.whole(1, max_count);
  const int now = spawn_tick(first_tick, gap, random.whole(-1, count));
  return {1.0 * now, 1.0 * first_tick, 1.0 * gap, 1.0 * count};
}

course::Challenge enemies_due_challenge() {
  formula::Exercise exercise{
      .ranges = {{0, longest_stage}, {0, 600}, {1, 120}, {1, max_count}},
      .cases = {{59, 60, 40, 5}, {60, 60, 40, 5}, {170, 60, 40, 5}, {0, 0, 1, 1}},
      .boundary = on_the_beat};
  // The game's stage is longer, and has a wider gap.
  exercise.reach = {{0, 12000}, {0, 8400}, {1, 130}, {1, max_count}};
  exercise.showing = {.examples = {{110, 60, 40, 5},
                                   {40, 60, 40, 5},
                                   {60, 60, 40, 5},
                                   {140, 60, 40, 5},
                                   {190, 60, 40, 3}},
                      .fits = [](std::span<const double> in) {
                        return in[0] <= 12 * in[2] && in[1] <= 12 * in[2] && in[2] >= 20;
                      }};
  const std::string waits = "now < first_tick ? 0 : ";
  exercise.mistakes = {
      {"mistake.early", "clamp((now - first_tick) / gap + 1, 0, count)", {40, 60, 40, 5}},
      {"mistake.negative", "min((now - first_tick) / gap + 1, count)", {40, 60, 40, 5}},
      {"mistake.gaps", waits + "min((now - first_tick) / gap, count)", {110, 60, 40, 5}},
      {"mistake.endless", waits + "(now - first_tick) / gap + 1", {190, 60, 40, 3}},
      {"mistake.one_more", waits + "min((now - first_tick) / gap, count) + 1", {190, 60, 40, 3}},
      {"mistake.late",
       "now <= first_tick ? 0 : min((now - first_tick) / gap + 1, count)",
       {60, 60, 40, 5}},
      {"mistake.from_zero", waits + "min(now / gap + 1, count)", {90, 80, 40, 5}},
      {"mistake.remainder", waits + "min((now - first_tick) % gap + 1, count)", {140, 60, 40, 5}},
      {"mistake.only_gaps", "(now - first_tick) / gap", {110, 60, 40, 5}},
  };
  return {exercise, [](std::span<const double> in) -> std::vector<sim::Assignment> {
            return {
                {"start_at", in[0]}, {"first_tick", in[1]},
                {"gap", in[2]},      {"count", in[3]},
                {"wave_count", 1},   {"ship", 0},
                {"looping", 1},      {"top", 160},
                {"bottom", 250},     {"ruler", std::min<double>(in[0] + in[2] + 1, longest_stage)}};
          }};
}

void declare_formulas(Builder& chapter) {
  constexpr Domain from_0 = Domain::not_negative;
  constexpr Domain from_1 = Domain::positive;
  chapter.formula("spawn_tick", spawn_tick, {from_0, from_1, from_0});
  chapter.formula("enemies_due", enemies_due, {from_0, from_0, from_1, from_1});
  chapter.formula("next_number", next_number, {from_0});
  chapter.formula("spawn_y", spawn_y, {from_0});
  chapter.formula("kill_points", kill_points, {from_0, from_0, from_1});
  chapter.formula("score_after_escape", score_after_escape, {from_0, from_0});
  chapter.formula("can_be_hurt", can_be_hurt, {from_0});
  chapter.formula("stage_won", stage_won, {from_0, from_0});
  chapter.challenge("enemies_due", enemies_due_challenge());
}

void declare_bugs(Builder& chapter) {
  chapter.bug({"early_start", "enemies_due", "first_tick=120 gap=60 count=4"});
  chapter.bug({"seeded_again", "draw_number"});
  chapter.bug({"never_removed", "escape", "points=500 penalty=10"});
  chapter.bug({"no_mercy", "take_hit", "first_tick=0 top=240 bottom=240"});
  chapter.bug({"held_fire", "fire_pressed", "wave_count=1 count=3"});
}

sound::Cues sounds(const Scene& scene) {
  const Stage& stage = stage_of(scene);
  sound::Cues cues;
  if (scene.before.mode != Mode::playing || !scene.settings.ship) return cues;
  if (stage.shot_wait > scene.before.shot_wait) cues.emplace_back(Effect::shot);
  for (const Squad& squad : stage.squads) {
    for (const Enemy& enemy : squad.enemies) {
      if (stage.now > 0 && enemy.ended_at == stage.now && !enemy.escaped)
        cues.emplace_back(Effect::explosion);
    }
  }
  if (stage.player.lives < scene.before.lives) cues.emplace_back(Effect::hurt);
  if (scene.state.mode == Mode::victory) cues.emplace_back(Effect::win);
  if (scene.state.mode == Mode::game_over) cues.emplace_back(Effect::lose);
  return cues;
}

}  // namespace

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("12_waves", course::Part::techniques, restart, tick);
  declare_parameters(chapter);
  declare_readings(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  chapter.pace({.plotted_ticks = 360});
  declare_loops(chapter);
  chapter.sounds(sounds);
  return chapter.finish(draw, plot);
}

}  // namespace shmup::waves
