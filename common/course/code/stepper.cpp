#include "common/course/code/stepper.h"

#include <algorithm>

#include "common/course/code/code_world.h"
#include "common/course/code/versions.h"

namespace shmup::course {
namespace {

using MomentKind = cpp::Moment::Kind;

// A search is as long on every machine, and over in a moment on a slow one.
constexpr std::size_t most_lines_searched = 3'000'000;

// Finds the line that last changed one value, among the lines that it is shown.
class ChangeFinder {
 public:
  ChangeFinder(const cpp::Datum& datum, std::size_t depth) : datum_(&datum), depth_(depth) {}

  void see(const cpp::Inspector& now) {
    const cpp::Moment& moment = now.moment();
    const std::optional<cpp::Cell> cell = now.cell_of(*datum_);
    // A variable may be made in a cell that held the same number.
    const bool is_made = datum_->local != cpp::no_local && now.depth() == depth_ &&
                         (moment.kind == MomentKind::entered ||
                          (moment.declares && moment.innermost_local == datum_->local));
    const bool starts_call = moment.kind == MomentKind::entered && now.depth() == 0;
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

Stepper::Stepper(Play& play, const Editable* function, Draw draw)
    : play_(&play), draw_(std::move(draw)) {
  play.set_paused(true);
  play.arrive();
  const CodeWorld& present = CodeWorld::of(run().world());
  if (present.stopped_by() != nullptr) {
    open_tick(play.timeline().tick() - present.ticks_since_stop());
    go_to(Trace::most_lines);
    return;
  }
  const Search call_of_it = [&](const sim::World& world, Input input) {
    std::size_t position = 0;
    bool found = false;
    observed_tick(world, input, [&](const cpp::Inspector&, const TracedLine& line) {
      found = line.in == function;
      ++lines_searched_;
      return !found && ++position < Trace::most_lines;
    });
    return found ? std::optional(position) : std::nullopt;
  };
  // A lesson's own staging may call it too, and then does so often.
  constexpr long long few_ticks = 5;
  const bool is_likely = function != nullptr &&
                         is_in_a_tick(play.chapter(), *function, play.code().overrides.versions);
  const long long reach = is_likely ? ticks_searched : few_ticks;
  if (function != nullptr &&
      (search_back(play.timeline().tick(), reach, call_of_it) || search_on(reach, call_of_it)))
    return;
  pictured_ = function;
  open_tick(play.timeline().tick());
  go_to(lines_in_tick_ < trace_.lines().size() ? lines_in_tick_ : 0);
  if (!has_line()) move(Stride::into, 1);
}

const sim::Run& Stepper::run() const {
  const sim::Timeline& timeline = play_->timeline();
  return timeline.twin() != nullptr ? *timeline.twin() : timeline.main();
}

// With no input, it is the world's start.
std::unique_ptr<sim::World> Stepper::observed_tick(const sim::World& world,
                                                   std::optional<Input> input,
                                                   TaughtMoments::Visit visit) const {
  return CodeWorld::of(world).observed(
      TaughtMoments(play_->chapter(), play_->bug(), std::move(visit)),
      [&](sim::World& copy) { input ? copy.update(*input) : copy.restart(); });
}

void Stepper::open_tick(long long tick) {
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
      return trace_.add(now, line);
    });
  }
  lines_in_tick_ = trace_.lines().size();
  if (pictured_ != nullptr && !trace_.is_full()) trace_picture();
}

// A formula is called with the numbers that its pane shows.
void Stepper::make_picture(sim::World& world) const {
  const Chapter& chapter = play_->chapter();
  if (const Formula* taught =
          pictured_->space == chapter.id ? chapter.formula(pictured_->name) : nullptr) {
    const cpp::Signature& signature = taught->function->signature;
    CodeWorld::of(world).code().call_formula(pictured_->key(), signature,
                                             chapter.arguments(signature, *after_));
    return;
  }
  for (std::size_t i = 0; i < world.reading_count(); ++i) world.reading(i);
  if (draw_) draw_(world);
}

std::unique_ptr<sim::World> Stepper::observed_picture(TaughtMoments::Visit visit) const {
  return CodeWorld::of(*after_).observed(
      TaughtMoments(play_->chapter(), play_->bug(), std::move(visit)),
      [this](sim::World& world) { make_picture(world); });
}

// Of all the picture's calls, only the first of the function is kept.
void Stepper::trace_picture() {
  std::optional<std::uint32_t> depth;
  bool is_over = false;
  picture_lines_skipped_ = 0;
  const auto visit = [&](const cpp::Inspector& now, const TracedLine& line) {
    const bool enters = line.moment->kind == MomentKind::entered;
    is_over = is_over || (depth && (line.depth < *depth || (line.depth == *depth && enters)));
    if (!depth && line.in == pictured_) depth = line.depth;
    if (!depth) ++picture_lines_skipped_;
    if (depth && !is_over) is_over = !trace_.add(now, line);
    return true;
  };
  observed_picture(visit);
}

// Shows `visit` the lines of the tick, or else of the picture, that lead to the present one.
std::unique_ptr<sim::World> Stepper::play_again(const TaughtMoments::Visit& visit) const {
  std::size_t seen = 0;
  if (!is_for_the_picture()) {
    return observed_tick(*before_, input_, [&](const cpp::Inspector& now, const TracedLine& line) {
      return visit(now, line) && seen++ < position_;
    });
  }
  const auto in_picture = [&](const cpp::Inspector& now, const TracedLine& line) {
    const std::size_t index = seen++ - picture_lines_skipped_;
    if (index <= position_ - lines_in_tick_) visit(now, line);
    return true;  // a drawing cannot be broken off
  };
  return observed_picture(in_picture);
}

// A scene may pick one of a function's calls with a slider. That then follows the stepping.
void Stepper::count_calls_in_scene() {
  const std::vector<std::string> words = play_->directives().words("counts");
  if (words.size() != 2) return;
  const auto is_call = [&](const TracedLine& line) {
    return line.moment->kind == MomentKind::entered && line.in->name == words[0];
  };
  const auto first = trace_.lines().begin();
  const auto calls =
      std::count_if(first, first + static_cast<std::ptrdiff_t>(position_) + 1, is_call);
  const std::size_t slider = sim::index_of(world_->parameters(), words[1]);
  world_->set(slider, world_->parameters()[slider].snap(std::max(1.0, static_cast<double>(calls))));
}

lesson::Region Stepper::region(lesson::Language language) const {
  const Editable& in = *trace_.lines()[position_].in;
  const Bug* const bug = play_->bug();
  if (bug != nullptr && key_of_listed(play_->chapter().folder, bug->function) == in.key())
    return play_->chapter().region(*bug, language);
  return running_region(in, play_->code().overrides.versions, language);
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
  std::size_t reached = is_for_the_picture() ? lines_in_tick_ : 0;
  const std::size_t before_line = trace_.start_of_line(position_) - 1;
  world_ = play_again([&](const cpp::Inspector& now, const TracedLine&) {
    if (reached == before_line) previous_ = now.kept();
    if (reached++ == position_) now_ = now.kept();
    return true;
  });
  count_calls_in_scene();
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
  if (direction < 0 && tick_ <= play_->timeline().first_tick()) return;
  if (direction > 0 && CodeWorld::of(play_->world()).stopped_by() != nullptr) return;
  if (direction > 0) play_->step_forward();
  open_tick(direction > 0 ? play_->timeline().tick() : tick_ - 1);
  go_to(direction > 0 ? 0 : Trace::most_lines);
}

std::optional<double> Stepper::local_number(std::string_view function,
                                            std::string_view name) const {
  if (!has_line() || trace_.lines()[position_].in->name != function) return std::nullopt;
  for (const cpp::Datum& local : now().locals()) {
    const std::optional<cpp::Cell> cell = now().cell_of(local);
    if (local.name == name && local.type->is_numeric() && cell)
      return cpp::value_in(*cell, local.type->number).as_double();
  }
  return std::nullopt;
}

bool Stepper::has_just_changed(const cpp::Datum& datum) const {
  if (datum.local != cpp::no_local && now().moment().kind == MomentKind::entered) return true;
  if (!previous_) return false;
  const bool is_new = datum.local == now().moment().innermost_local &&
                      datum.local != cpp::no_local && now().moment().declares;
  return is_new || now().differs_from(*previous_, datum);
}

bool Stepper::go_to_last_change(const cpp::Datum& datum) {
  const std::size_t depth = now().depth();
  ChangeFinder here(datum, depth);
  play_again([&](const cpp::Inspector& seen, const TracedLine&) {
    here.see(seen);
    return true;
  });
  if (here.found) go_to(*here.found + (is_for_the_picture() ? lines_in_tick_ : 0));
  // The picture's call has its objects in other cells than a tick has.
  if (here.found || is_for_the_picture()) return here.found.has_value();
  return search_back(tick_ - 1, ticks_searched, [&](const sim::World& world, Input input) {
    ChangeFinder earlier(datum, depth);
    observed_tick(world, input, [&](const cpp::Inspector& seen, const TracedLine&) {
      earlier.see(seen);
      return earlier.lines_seen < Trace::most_lines;
    });
    lines_searched_ += earlier.lines_seen;
    return earlier.found;
  });
}

bool Stepper::search_back(long long from_tick, long long ticks, const Search& search) {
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

// It looks ahead on a copy, so that a search in vain leaves the scene where it is.
bool Stepper::search_on(long long ticks, const Search& search) {
  const long long start = play_->timeline().tick();
  const std::unique_ptr<sim::World> ahead = run().world().clone();
  lines_searched_ = 0;
  for (long long tick = start; tick < start + ticks && lines_searched_ < most_lines_searched;
       ++tick) {
    if (const auto position = search(*ahead, play_->input_ahead(tick))) {
      play_->run_to(tick + 1);
      open_tick(play_->timeline().tick());
      go_to(*position);
      return true;
    }
    ahead->update(play_->input_ahead(tick));
  }
  return false;
}

}  // namespace shmup::course
