#include "common/course/code/walk.h"

#include <algorithm>

#include "common/cpp/tree/tree.h"

namespace shmup::course {
namespace {

// Finds the line that last changed one value, among the lines that it is shown.
class ChangeFinder {
 public:
  ChangeFinder(const cpp::Datum& datum, std::size_t depth) : datum_(&datum), depth_(depth) {}

  void see(const cpp::Inspector& now) {
    const cpp::Moment& moment = now.moment();
    const std::optional<cpp::Cell> cell = now.cell_of(*datum_);
    // A variable may be made in a cell that held the same number.
    const bool is_made = datum_->local != cpp::no_local && now.depth() == depth_ &&
                         (moment.kind == cpp::Moment::Kind::entered ||
                          (moment.declares && moment.innermost_local == datum_->local));
    const bool starts_call = moment.kind == cpp::Moment::Kind::entered && now.depth() == 0;
    if (is_made || (cell && cell != last_ && !starts_call)) found = lines_seen;
    last_ = cell;
    ++lines_seen;
  }

  std::optional<std::size_t> found;
  std::size_t lines_seen = 0;

 private:
  const cpp::Datum* datum_;
  std::size_t depth_;
  std::optional<cpp::Cell> last_;
};

}  // namespace

const sim::Run& Walk::run() const {
  const sim::Timeline& timeline = play_->timeline();
  return timeline.twin() != nullptr ? *timeline.twin() : timeline.main();
}

void Walk::open_tick(long long tick) {
  const sim::Timeline& timeline = play_->timeline();
  if (tick != timeline.tick()) play_->seek(tick);
  play_->catch_up();
  tick_ = timeline.tick();
  play_revision_ = play_->revision();
  trace_ = {};
  now_.reset();
  previous_.reset();
  const sim::World* const previous = run().previous_world();
  after_ = run().world().clone();
  before_ = (previous != nullptr ? *previous : *after_).clone();
  input_ = previous != nullptr ? std::optional(timeline.recording().at(tick_ - 1)) : std::nullopt;
  if (input_ || tick_ == 0) {
    observed_tick(*before_, input_, [&](const cpp::Inspector& now, const TracedLine& line) {
      return add(now, line);
    });
  }
  lines_in_tick_ = trace_.lines().size();
  if (!trace_.is_full()) trace_picture();
}

// Shows `visit` the lines of the tick, or else of the picture, that lead to the present one.
std::unique_ptr<sim::World> Walk::play_again(const TaughtMoments::Visit& visit) const {
  std::size_t seen = 0;
  if (!is_for_the_picture()) {
    return observed_tick(*before_, input_, [&](const cpp::Inspector& now, const TracedLine& line) {
      return visit(now, line) && seen++ < position_;
    });
  }
  const auto in_picture = [&](const cpp::Inspector& now, const TracedLine& line) {
    const std::size_t index = seen++ - picture_lines_skipped();
    if (index <= position_ - lines_in_tick_) visit(now, line);
    // A chapter's drawing cannot be broken off.
    return !picture_sees_the_state() || index < position_ - lines_in_tick_;
  };
  return observed_picture(in_picture);
}

void Walk::follow_play() {
  const bool same_tick = tick_ == play_->timeline().tick();
  if (same_tick && play_revision_ == play_->revision()) return;
  // In another tick, the same place is what one wants to see.
  const TracedLine was = has_line() ? trace_.lines()[position_] : TracedLine();
  open_tick(play_->timeline().tick());
  const std::vector<TracedLine>& lines = trace_.lines();
  const auto again = std::find_if(lines.begin(), lines.end(),
                                  [&](const TracedLine& line) { return is_like(line, was); });
  go_to(again != lines.end() ? static_cast<std::size_t>(again - lines.begin()) : 0);
}

void Walk::go_to(std::size_t position) {
  static std::size_t moves = 0;
  revision_ = ++moves;
  now_.reset();
  previous_.reset();
  if (trace_.lines().empty()) return;
  position_ = std::min(position, trace_.lines().size() - 1);
  std::size_t reached = is_for_the_picture() ? lines_in_tick_ : 0;
  const std::size_t before_line = trace_.start_of_line(position_) - 1;
  world_ = play_again([&](const cpp::Inspector& now, const TracedLine&) {
    if (reached == before_line) previous_ = now.kept();
    if (reached++ == position_) now_ = now.kept();
    return true;
  });
  arrive_at_line();
}

void Walk::move(Stride stride, int direction) {
  const std::vector<TracedLine>& lines = trace_.lines();
  const auto stops_at = [&](std::size_t at) {
    const bool is_call = lines[at].moment->kind == cpp::Moment::Kind::calling;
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
  if (direction < 0 && tick_ <= play_->timeline().first_tick()) return;
  if (direction > 0 && play_->is_stopped()) return;
  if (direction > 0) play_->step_forward();
  open_tick(direction > 0 ? play_->timeline().tick() : tick_ - 1);
  go_to(direction > 0 ? 0 : Trace::most_lines);
}

std::optional<double> Walk::local_number(std::string_view function, std::string_view name) const {
  if (!has_line() || now().moment().procedure->name != function) return std::nullopt;
  for (const cpp::Datum& local : now().locals()) {
    const std::optional<cpp::Cell> cell = now().cell_of(local);
    if (local.name == name && local.type->is_numeric() && cell)
      return cpp::value_in(*cell, local.type->number).as_double();
  }
  return std::nullopt;
}

bool Walk::has_just_changed(const cpp::Datum& datum) const {
  if (datum.local != cpp::no_local && now().moment().kind == cpp::Moment::Kind::entered)
    return true;
  if (!previous_) return false;
  const bool is_new = datum.local == now().moment().innermost_local &&
                      datum.local != cpp::no_local && now().moment().declares;
  return is_new || now().differs_from(*previous_, datum);
}

bool Walk::go_to_last_change(const cpp::Datum& datum) {
  const std::size_t depth = now().depth();
  ChangeFinder here(datum, depth);
  play_again([&](const cpp::Inspector& seen, const TracedLine&) {
    here.see(seen);
    return true;
  });
  if (here.found) go_to(*here.found + (is_for_the_picture() ? lines_in_tick_ : 0));
  if (here.found || (is_for_the_picture() && !picture_sees_the_state()))
    return here.found.has_value();
  return search_back(is_for_the_picture() ? tick_ : tick_ - 1, ticks_searched,
                     [&](const sim::World& world, Input input) {
                       ChangeFinder earlier(datum, depth);
                       observed_tick(world, input,
                                     [&](const cpp::Inspector& seen, const TracedLine&) {
                                       earlier.see(seen);
                                       return earlier.lines_seen < Trace::most_lines;
                                     });
                       lines_searched_ += earlier.lines_seen;
                       return earlier.found;
                     });
}

bool Walk::search_back(long long from_tick, long long ticks, const Search& search) {
  const sim::Timeline& timeline = play_->timeline();
  std::optional<std::size_t> position;
  long long found_tick = 0;
  lines_searched_ = 0;
  timeline.search_back(
      run(), from_tick, [&](long long tick, const sim::World& before, const sim::World&) {
        position = search(before, timeline.recording().at(tick - 1));
        found_tick = tick;
        return position || tick <= from_tick - ticks || lines_searched_ > most_lines_searched;
      });
  if (!position) return false;
  open_tick(found_tick);
  go_to(*position);
  return true;
}

}  // namespace shmup::course
