#include "chapters/13_game/overheard.h"

namespace shmup::game {

std::optional<FormulaCall> deciding_test(const Scene& scene) {
  if (scene.outcome == sim::Mark::none) return std::nullopt;
  return scene.together([&] {
    std::vector<FormulaCall> tests;
    std::optional<FormulaCall> deciding;
    std::optional<std::pair<Shot, Enemy>> wounding;
    const auto listener = [&](const cpp::Heard& call) {
      if (!call.numbers.empty()) return tests.push_back({std::string(call.function), call.numbers});
      // Only a tick's first hit hurts. A graze is the miss before the wider test.
      if (call.function == "hurt_ship" && scene.outcome == sim::Mark::ship_hit && !deciding &&
          !tests.empty())
        deciding = tests.back();
      if (call.function == "score_graze" && scene.outcome == sim::Mark::near_miss &&
          tests.size() >= 2)
        deciding = tests.end()[-2];
      // A version may wound a copy, which cannot be seen from here.
      if (call.function == "wound" && scene.outcome == sim::Mark::shot_hit &&
          call.objects.back() != nullptr && call.objects.end()[-2] != nullptr)
        wounding = {*static_cast<const Shot*>(call.objects.back()),
                    *static_cast<const Enemy*>(call.objects.end()[-2])};
    };
    State state = scene.before.state;
    const auto heard = scene.code.listening_to<circle_hits::circles_hit, rectangle_hits::rects_hit,
                                               tunnelling::circle_rect_hit, tunnelling::sweep_time,
                                               hurt_ship, score_graze, wound>(listener);
    heard.call<update>(state, scene.before.settings, scene.before.input);
    // A learner's loop tests its pairs in its own order, so the test is asked for again.
    if (wounding) {
      const auto [shot, enemy] = *wounding;
      tests.clear();
      heard.call<shot_hits>(shot, enemy);
      if (!tests.empty()) deciding = tests.back();
    }
    return deciding;
  });
}

std::optional<FormulaCall> moving_formula(const Scene& scene, Enemy enemy) {
  std::optional<FormulaCall> first;
  const auto listener = [&](const cpp::Heard& call) {
    if (!first) first = {std::string(call.function), call.numbers};
  };
  const auto heard = scene.code.listening_to<next_x, zigzag::zigzag_y, paths::bezier, paths::mix,
                                             aiming::turn_deg>(listener);
  const std::vector<Cue> cues = scene.code.call<timetable>();
  if (enemy.row < 0 || cues.empty() || !nearest_element(cues, enemy.row).has_pilot) {
    heard.call<fly_enemy>(enemy, scene.state.ship);
    return first;
  }
  // Only a tick reaches a pilot, so one is played with this enemy alone, before the stage begins.
  State alone{.mode = waves::Mode::playing, .stage_tick = -1, .ship = scene.state.ship};
  enemy.age -= 1;
  alone.enemies[0] = enemy;
  heard.call<update>(alone, scene.settings, Input());
  return first;
}

}  // namespace shmup::game
