#include "common/studio/run/game_world.h"

#include <algorithm>
#include <limits>

#include "common/cpp/tree/types.h"

namespace shmup::studio {

GameWorld::GameWorld(std::shared_ptr<const Build> build, std::string listened_to)
    : build_(std::move(build)), listened_to_(std::move(listened_to)), machine_(build_->program()) {
  begin(nullptr);
}

void GameWorld::begin(const cpp::Observer& observer) {
  machine_ = cpp::Machine(build_->program());
  machine_.memory().limit_to(max_game_cells);
  outside_ = {};
  fault_.reset();
  run(0, nullptr, nullptr);
  if (const int start = build_->routine_of(Hook::start); start != 0 && !fault_)
    run(start, nullptr, observer);
}

void GameWorld::play_tick(Input input, const cpp::Observer& observer) {
  constexpr std::size_t printed_kept = 2000;
  // What start asked for is heard with the first tick.
  if (outside_.tick > 0 || fault_) outside_.sounds.clear();
  if (fault_) return;
  outside_.tick += 1;
  outside_.steps = 0;
  outside_.last_input = std::exchange(outside_.input, input);
  if (const int update = build_->routine_of(Hook::update)) run(update, nullptr, observer);
  std::string& output = machine_.output;
  if (output.size() > 2 * printed_kept) output.erase(0, output.size() - printed_kept);
}

void GameWorld::run(int routine, Picture* picture, const cpp::Observer& observer) {
  const bool listens =
      !observer && routine != 0 && !listened_to_.empty() && outside_.heard_at != outside_.tick;
  if (observer || listens) machine_.go_over_to(build_->stepped_program());
  machine_.host = Engine(outside_, picture);
  machine_.start(routine, {});
  // Moments take steps of their own.
  std::int64_t steps = observer || !listened_to_.empty() ? 4 * max_hook_steps : max_hook_steps;
  const std::int64_t allowed = steps;
  if (listens) listen(steps);
  const cpp::Inspector now = inspector();
  while (observer && machine_.run_to_next_statement(steps) == cpp::Machine::Status::at_statement) {
    if (build_->is_own(machine_.moment().place) && !observer(now)) return;
  }
  std::optional<cpp::Problem> problem = machine_.finish(steps);
  outside_.steps += allowed - steps;
  if (!problem && machine_.has_exited()) problem = cpp::Problem{Message{"studio.exit"}};
  if (!problem) return;
  fault_ = build_->placed(*problem);
  fault_->tick = outside_.tick;
}

void GameWorld::listen(std::int64_t& steps) {
  while (machine_.run_to_next_statement(steps) == cpp::Machine::Status::at_statement) {
    const cpp::Moment& moment = machine_.moment();
    if (moment.kind != cpp::Moment::Kind::entered || moment.procedure->name != listened_to_)
      continue;
    const cpp::Inspector now = inspector();
    std::vector<double>& arguments = outside_.heard.emplace();
    for (const cpp::Datum& argument : now.locals()) {
      if (!argument.type->is(cpp::Sort::number)) continue;
      const cpp::Cell cell = now.cell_of(argument).value_or(0);
      arguments.push_back(cpp::is_floating(argument.type->number)
                              ? cpp::real_in(cell)
                              : static_cast<double>(cpp::whole_in(cell)));
    }
    outside_.heard_at = outside_.tick;
    return;
  }
}

GameWorld GameWorld::observed_tick(std::optional<Input> input,
                                   const cpp::Observer& observer) const {
  GameWorld copy = *this;
  input ? copy.play_tick(*input, observer) : copy.begin(observer);
  return copy;
}

GameWorld GameWorld::copy_that_drew(Picture& picture, const cpp::Observer& observer) const {
  picture = {.build = build_};
  GameWorld copy = *this;
  copy.fault_.reset();
  copy.outside_.random = outside_.random.forked(outside_.tick);
  copy.machine_.memory().forget_free_blocks();
  if (const int routine = build_->routine_of(Hook::draw)) copy.run(routine, &picture, observer);
  picture.fault = copy.fault_;
  picture.steps = copy.outside_.steps;
  picture.heard = copy.outside_.heard;
  return copy;
}

void GameWorld::observe_drawing(Picture& so_far, const cpp::Observer& observer) const {
  copy_that_drew(so_far, observer);
}

Picture GameWorld::draw() const {
  Picture picture;
  const GameWorld copy = copy_that_drew(picture, nullptr);
  // Part of the way through a tick, the copy has let go of that tick's own variables.
  if (!picture.fault && !fault_ && !machine_.is_running() && first_changed_in(copy) != nullptr)
    picture.fault = change_made_by_draw();
  return picture;
}

const cpp::Datum* GameWorld::first_changed_in(const GameWorld& copy) const {
  const cpp::Memory& before = machine_.memory();
  const cpp::Memory& after = copy.machine_.memory();
  const bool heap_is_the_same = after.still_has_heap_of(before);
  for (const cpp::Datum& global : build_->state()) {
    const auto first = static_cast<std::ptrdiff_t>(global.reference & cpp::address_mask);
    if (!std::equal(
            before.cells.begin() + first,
            before.cells.begin() + first + static_cast<std::ptrdiff_t>(cpp::cells_in(global.type)),
            after.cells.begin() + first) ||
        (!heap_is_the_same && inspector().differs_from(copy.inspector(), global)))
      return &global;
  }
  return nullptr;
}

// Doubles the lines that `draw` may run until it makes a change, and then halves them down to one.
Mistake GameWorld::change_made_by_draw() const {
  Picture picture;
  cpp::Place place;
  std::size_t seen = 0;
  const auto changed_within = [&](std::size_t lines) {
    seen = 0;
    return first_changed_in(copy_that_drew(picture, [&](const cpp::Inspector& now) {
      place = now.moment().place;
      return ++seen < lines;
    }));
  };
  std::size_t low = 0;
  std::size_t high = 1;
  while (changed_within(high) == nullptr && seen == high) low = std::exchange(high, 2 * high);
  while (high - low > 1) {
    const std::size_t middle = (low + high) / 2;
    (changed_within(middle) != nullptr ? high : low) = middle;
  }
  const cpp::Datum* const changed = changed_within(high);
  const bool is_named = changed != nullptr && !changed->name.starts_with("__");
  Mistake mistake = build_->placed(build_->program()->sources->problem_at(
      place, {"studio.draw_changes", {is_named ? changed->name : "rand"}}));
  mistake.tick = outside_.tick;
  return mistake;
}

const sim::Parameters& GameWorld::parameters() const {
  static const sim::Parameters none;
  return none;
}

double GameWorld::reading(std::size_t index) const {
  return index < watches().size() ? watches()[index].value
                                  : std::numeric_limits<double>::quiet_NaN();
}

std::size_t GameWorld::size_in_bytes() const {
  const cpp::Memory& memory = machine_.memory();
  // A key has a free slot and a size beside it.
  return sizeof *this + printed().size() +
         (memory.cells.size() + 2 * memory.keys.size()) * sizeof(cpp::Cell);
}

}  // namespace shmup::studio
