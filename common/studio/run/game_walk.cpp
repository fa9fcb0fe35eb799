#include "common/studio/run/game_walk.h"

#include <algorithm>

#include "common/cpp/tree/tree.h"

namespace shmup::studio {
namespace {

cpp::Observer observer_of(const course::TaughtMoments::Visit& visit) {
  return [&visit](const cpp::Inspector& now) {
    const cpp::Moment& moment = now.moment();
    return visit(now, {.moment = &moment,
                       .depth = static_cast<std::uint32_t>(now.depth()),
                       .first_line = moment.line,
                       .last_line = moment.last_line});
  };
}

}  // namespace

GameWalk::GameWalk(GamePlay& play, long long tick) : Walk(play) {
  open_tick(tick);
  picture_ = play.picture();
  drawn_ = picture_.shapes.size();
  go_to(0);
}

void GameWalk::go_to_fault() {
  const std::optional<Mistake> fault = GameWorld::of(after_tick()).draw().fault;
  go_to(course::Trace::most_lines);
  // A change that draw makes is found only after it has ended.
  if (!GameWorld::of(after_tick()).fault() && fault && fault->message.key == "studio.draw_changes")
    go_to_line(fault->line);
}

void GameWalk::go_to_line(int line) {
  const std::vector<course::TracedLine>& lines = trace().lines();
  const auto found = std::find_if(lines.begin(), lines.end(), [&](const course::TracedLine& one) {
    return one.first_line < line && line <= one.last_line + 1 &&
           one.moment->kind != cpp::Moment::Kind::calling;
  });
  if (found != lines.end()) go_to(static_cast<std::size_t>(found - lines.begin()));
}

std::string GameWalk::code_of_function() const {
  const cpp::Token* const end = now().moment().procedure->body->last;
  return std::string(
      GameWorld::of(after_tick()).build().program()->sources->text_at({end[end->partner], *end}));
}

std::unique_ptr<sim::World> GameWalk::observed_tick(const sim::World& world,
                                                    std::optional<Input> input,
                                                    course::TaughtMoments::Visit visit) const {
  return std::make_unique<GameWorld>(GameWorld::of(world).observed_tick(input, observer_of(visit)));
}

std::unique_ptr<sim::World> GameWalk::observed_picture(course::TaughtMoments::Visit visit) const {
  Picture unused;
  GameWorld::of(after_tick()).observe_drawing(unused, observer_of(visit));
  return after_tick().clone();
}

void GameWalk::trace_picture() {
  if (GameWorld::of(after_tick()).fault()) return;
  observed_picture(
      [this](const cpp::Inspector& now, const course::TracedLine& line) { return add(now, line); });
}

void GameWalk::arrive_at_line() {
  picture_ = GameWorld::of(world()).draw();
  drawn_ = picture_.shapes.size();
  if (!is_for_the_picture()) return;
  Picture so_far;
  std::size_t seen = lines_in_tick();
  GameWorld::of(world()).observe_drawing(
      so_far, [&](const cpp::Inspector&) { return seen++ < position(); });
  drawn_ = so_far.shapes.size();
}

}  // namespace shmup::studio
