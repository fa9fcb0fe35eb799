#include "common/course/code/stepper.h"

#include <algorithm>

#include "common/course/code/code_world.h"
#include "common/course/code/versions.h"

namespace shmup::course {
namespace {

using MomentKind = cpp::Moment::Kind;

// A search is as long on every machine, and over in a moment on a slow one.
constexpr std::size_t most_lines_searched = 3'000'000;

std::unique_ptr<sim::World> observed(const Chapter& chapter, const sim::World& world, Input input,
                                     TaughtMoments::Visit visit) {
  return CodeWorld::of(world).observed(TaughtMoments(chapter, std::move(visit)),
                                       [&](sim::World& copy) { copy.update(input); });
}

}  // namespace

Stepper::Stepper(Play& play, const std::vector<std::string>& keys) : play_(&play) {
  play.set_paused(true);
  play.arrive();
  if (play.timeline().tick() == play.timeline().first_tick()) play.step_forward();
  const long long stopped_for = CodeWorld::of(play.world()).ticks_since_stop();
  const long long tick = play.timeline().tick() - stopped_for;
  const Search call_of_any = [&](const sim::World& world, Input input) {
    std::size_t position = 0;
    bool found = false;
    observed(play.chapter(), world, input, [&](const cpp::Inspector&, const TracedLine& line) {
      found = line.moment->kind == MomentKind::entered &&
              std::count(keys.begin(), keys.end(), line.in->key()) > 0;
      ++lines_searched_;
      return !found && ++position < Trace::most_lines;
    });
    return found ? std::optional(position) : std::nullopt;
  };
  const bool is_stopped = CodeWorld::of(play.world()).stopped_by() != nullptr;
  // Some listed functions only serve the picture, and looking for those would be in vain.
  const bool can_be_found = std::any_of(keys.begin(), keys.end(), [&](const std::string& key) {
    return is_in_a_tick(play.chapter(), *play.chapter().taught->source().find(key),
                        play.code().overrides.versions);
  });
  if (!is_stopped && can_be_found && (search_back(tick, call_of_any) || search_on(call_of_any)))
    return;
  open_tick(tick);
  go_to(is_stopped ? Trace::most_lines : 0);
}

void Stepper::open_tick(long long tick) {
  const sim::Timeline& timeline = play_->timeline();
  if (tick != timeline.tick()) play_->seek(tick);
  play_->catch_up();
  tick_ = timeline.tick();
  play_revision_ = play_->revision();
  trace_ = {};
  if (timeline.main().previous_world() == nullptr) return;
  before_ = timeline.main().previous_world()->clone();
  input_ = timeline.recording().at(tick_ - 1);
  observed(
      play_->chapter(), *before_, input_,
      [&](const cpp::Inspector& now, const TracedLine& line) { return trace_.add(now, line); });
}

void Stepper::follow_play() {
  const bool same_tick = tick_ == play_->timeline().tick();
  if (same_tick && play_revision_ == play_->revision()) return;
  // In another tick, the same function is what one wants to see.
  const Editable* const was_in = has_line() ? trace_.lines()[position_].in : nullptr;
  open_tick(play_->timeline().tick());
  const std::vector<TracedLine>& lines = trace_.lines();
  const auto again = std::find_if(lines.begin(), lines.end(),
                                  [&](const TracedLine& line) { return line.in == was_in; });
  go_to(again != lines.end() ? static_cast<std::size_t>(again - lines.begin()) : 0);
}

void Stepper::go_to(std::size_t position) {
  ++revision_;
  now_.reset();
  previous_.reset();
  if (trace_.lines().empty()) return;
  position_ = std::min(position, trace_.lines().size() - 1);
  std::size_t reached = 0;
  world_ = observed(play_->chapter(), *before_, input_,
                    [&](const cpp::Inspector& now, const TracedLine&) {
                      if (reached + 1 == position_) previous_ = now.kept();
                      if (reached == position_) now_ = now.kept();
                      return reached++ < position_;
                    });
}

void Stepper::move(Stride stride, int direction) {
  const std::vector<TracedLine>& lines = trace_.lines();
  const auto stops_at = [&](std::size_t at) {
    const bool is_call = lines[at].moment->kind == MomentKind::calling;
    const bool leads_in = at + 1 < lines.size() && lines[at + 1].depth > lines[at].depth;
    if (is_call && (stride == Stride::over || !leads_in)) return false;
    return stride == Stride::into ||
           lines[at].depth + (stride == Stride::out ? 1 : 0) <= lines[position_].depth;
  };
  const auto step = static_cast<std::size_t>(direction);
  for (std::size_t at = position_ + step; has_line() && at < lines.size(); at += step) {
    if (stops_at(at)) return go_to(at);
  }
  // Out of the outermost call there is only the tick's own edge.
  const std::size_t edge = direction > 0 ? lines.size() - 1 : 0;
  if (has_line() && position_ != edge) return go_to(edge);
  if (direction < 0 && tick_ - 1 <= play_->timeline().first_tick()) return;
  if (direction > 0 && CodeWorld::of(play_->world()).stopped_by() != nullptr) return;
  if (direction > 0) play_->step_forward();
  open_tick(direction > 0 ? play_->timeline().tick() : tick_ - 1);
  go_to(direction > 0 ? 0 : Trace::most_lines);
}

bool Stepper::has_just_changed(const cpp::Datum& datum) const {
  if (datum.local != cpp::no_local && now().moment().kind == MomentKind::entered) return true;
  if (!previous_) return false;
  // After a call, the line before was the called function's.
  const bool is_new = datum.local == now().moment().innermost_local &&
                      datum.local != cpp::no_local && now().moment().declares;
  return is_new || now().differs_from(*previous_, datum);
}

std::optional<std::size_t> Stepper::last_change_in(const sim::World& world, Input input,
                                                   const cpp::Datum& datum, std::size_t end) {
  const std::size_t depth = now().depth();
  std::optional<std::size_t> found;
  std::optional<cpp::Cell> last;
  std::size_t position = 0;
  observed(play_->chapter(), world, input, [&](const cpp::Inspector& seen, const TracedLine& line) {
    const cpp::Moment& moment = *line.moment;
    const std::optional<cpp::Cell> cell = seen.cell_of(datum);
    // A variable may be made in a cell that held the same number.
    const bool is_made = datum.local != cpp::no_local && seen.depth() == depth &&
                         (moment.kind == MomentKind::entered ||
                          (moment.declares && moment.innermost_local == datum.local));
    const bool starts_call = moment.kind == MomentKind::entered && seen.depth() == 0;
    if (is_made || (cell && cell != last && !starts_call)) found = position;
    last = cell;
    ++lines_searched_;
    return ++position < end;
  });
  return found;
}

bool Stepper::go_to_last_change(const cpp::Datum& datum) {
  if (const auto position = last_change_in(*before_, input_, datum, position_ + 1)) {
    go_to(*position);
    return true;
  }
  return search_back(tick_ - 1, [&](const sim::World& world, Input input) {
    return last_change_in(world, input, datum, Trace::most_lines);
  });
}

// The past can only be played forwards, so it is taken a snapshot at a time.
bool Stepper::search_back(long long from_tick, const Search& search) {
  const sim::Timeline& timeline = play_->timeline();
  const long long earliest = std::max(timeline.first_tick(), from_tick - ticks_searched);
  lines_searched_ = 0;
  for (long long end = from_tick; end > earliest;) {
    sim::Run run = timeline.main().branch_before(end - 1);
    std::vector<std::unique_ptr<sim::World>> worlds;
    for (long long tick = run.tick(); tick < end; ++tick) {
      run.seek(tick, timeline.recording(), nullptr);
      worlds.push_back(run.world().clone());
    }
    for (; !worlds.empty(); worlds.pop_back(), --end) {
      if (lines_searched_ > most_lines_searched) return false;
      if (const auto position = search(*worlds.back(), timeline.recording().at(end - 1))) {
        open_tick(end);
        go_to(*position);
        return true;
      }
    }
  }
  return false;
}

bool Stepper::search_on(const Search& search) {
  const sim::Timeline& timeline = play_->timeline();
  lines_searched_ = 0;
  for (long long left = ticks_searched; left > 0 && lines_searched_ < most_lines_searched; --left) {
    const std::unique_ptr<sim::World> world = play_->world().clone();
    const long long tick = timeline.tick();
    play_->step_forward();
    if (timeline.tick() != tick + 1) return false;  // a game has started anew
    if (const auto position = search(*world, timeline.recording().at(tick))) {
      open_tick(tick + 1);
      go_to(*position);
      return true;
    }
  }
  return false;
}

}  // namespace shmup::course
