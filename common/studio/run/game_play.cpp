#include "common/studio/run/game_play.h"

#include <utility>

namespace shmup::studio {
namespace {

std::unique_ptr<sim::World> blank_world(Formulas& formulas) {
  static const auto blank = std::make_shared<const Build>(Game{"", "void draw() {}"}, formulas);
  return std::make_unique<GameWorld>(blank);
}

}  // namespace

GamePlay::GamePlay(const Game& game, Formulas& formulas, std::string listened_to)
    : Transport(blank_world(formulas)), formulas_(&formulas), listened_to_(std::move(listened_to)) {
  use(game);
  catch_up();
}

void GamePlay::use(const Game& game) {
  auto build = std::make_shared<const Build>(game, *formulas_);
  refusal_ = build->mistake();
  if (refusal_) return;
  const bool had_code = has_code();
  build_ = std::move(build);
  if (!had_code || timeline_.first_tick() > 0) return restart();
  if (paused_ && !ghost_) ghost_ = picture_;
  replay(timeline_.recording(), timeline_.tick());
}

void GamePlay::replay(sim::Recording recording, long long tick) {
  if (!has_code()) return;
  timeline_ =
      sim::Timeline(std::move(recording),
                    sim::Run(std::make_unique<GameWorld>(build_, listened_to_)), std::nullopt);
  timeline_.seek(tick);
  caught_up_ = false;
  ++revision_;
}

void GamePlay::perform(const sim::Script& script, long long tick) {
  sim::Recording recording;
  for (long long before = 0; before < tick; ++before)
    recording.inputs.push_back(script.input_at(before));
  ghost_.reset();
  replay(std::move(recording), tick);
}

void GamePlay::demonstrate(const sim::Script& script, long long tick) {
  constexpr long long looped_ticks = 120LL * ticks_per_second;
  const long long scripted = script.holds.empty() ? 0
                             : script.loop > 0    ? looped_ticks
                                                  : script.length();
  perform(script, std::max(tick, scripted));
  seek(tick);
}

std::optional<Mistake> GamePlay::mistake() const {
  return refusal_ ? refusal_ : caught_up_ ? fault() : std::nullopt;
}

void GamePlay::step_forward(Input live) {
  if (!caught_up_ || game_world().fault()) return;
  ghost_.reset();
  if (live.any() || timeline_.tick() == timeline_.last_tick()) {
    if (timeline_.tick() < timeline_.last_tick()) ++revision_;
    return timeline_.record(live);
  }
  timeline_.seek(timeline_.tick() + 1);
  timeline_.catch_up();
}

void GamePlay::seek(long long tick) {
  if (tick != timeline_.tick()) ghost_.reset();
  timeline_.seek(tick);
  caught_up_ = false;
}

bool GamePlay::catch_up(const std::function<bool()>& out_of_time) {
  caught_up_ = timeline_.catch_up(out_of_time);
  const std::pair now(revision_, timeline_.tick());
  if (caught_up_ && std::exchange(pictured_, now) != now) picture_ = game_world().draw();
  return caught_up_;
}

void GamePlay::restart() {
  perform({}, 0);
}

}  // namespace shmup::studio
