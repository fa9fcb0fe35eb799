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
      if (call.function == "hurt_ship" && scene.outcome == sim::Mark::ship_hit && !deciding)
        deciding = tests.back();
      if (call.function == "score_graze" && scene.outcome == sim::Mark::near_miss)
        deciding = tests.end()[-2];
      if (call.function == "wound" && scene.outcome == sim::Mark::shot_hit)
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
      heard.call<shot_hits>(wounding->first, wounding->second);
      deciding = tests.back();
    }
    return deciding;
  });
}

std::optional<FormulaCall> moving_formula(const Scene& scene, Enemy enemy) {
  std::optional<FormulaCall> first;
  const auto listener = [&](const cpp::Heard& call) {
    if (!first) first = {std::string(call.function), call.numbers};
  };
  scene.code
      .listening_to<next_x, zigzag::zigzag_y, paths::bezier, paths::mix, aiming::turn_deg>(listener)
      .call<fly_enemy>(enemy, scene.state.ship);
  return first;
}

}  // namespace shmup::game
