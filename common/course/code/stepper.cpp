#include "common/course/code/stepper.h"

#include <algorithm>

#include "common/course/code/code_world.h"
#include "common/course/code/versions.h"

namespace shmup::course {
namespace {

using MomentKind = cpp::Moment::Kind;

}  // namespace

Stepper::Stepper(Play& play, const Editable* function, Draw draw)
    : Walk(play), scene_(&play), draw_(std::move(draw)) {
  play.arrive();
  const CodeWorld& present = CodeWorld::of(run().world());
  if (present.stopped_by() != nullptr) {
    open_tick(play.timeline().tick() - present.ticks_since_stop());
    go_to(Trace::most_lines);
    return;
  }
  const bool is_table = function != nullptr && !function->defined.is_function;
  // A table has no lines to run, but a version of it may bring functions of its own.
  if (is_table && !play.code().overrides.versions.contains(function->key())) function = nullptr;
  const Search call_of_it = [&](const sim::World& world, Input input) {
    return first_call_in_tick(*function, world, input);
  };
  // A lesson's own staging may call it too, and then does so often.
  constexpr long long few_ticks = 5;
  const bool is_likely =
      function != nullptr &&
      (is_table || is_in_a_tick(play.chapter(), *function, play.code().overrides.versions));
  const long long reach = is_likely ? ticks_searched : few_ticks;
  if (function != nullptr &&
      (search_back(play.timeline().tick(), reach, call_of_it) || search_on(reach, call_of_it)))
    return;
  if (!is_table) pictured_ = function;
  open_tick(play.timeline().tick());
  go_to(lines_in_tick() < trace().lines().size() ? lines_in_tick() : 0);
  if (!has_line()) move(Stride::into, 1);
}

// A learner's answer has no lines to show, so there it is the line that calls it.
std::optional<std::size_t> Stepper::first_call_in_tick(const Editable& function,
                                                       const sim::World& world, Input input) {
  std::size_t position = 0;
  std::optional<std::size_t> found;
  std::optional<std::uint32_t> callers_depth;
  observed_tick(world, input, [&](const cpp::Inspector&, const TracedLine& line) {
    const bool enters = line.moment->kind == MomentKind::entered;
    if (line.in == &function) {
      found = position;
    } else if (callers_depth && !(enters && line.depth == *callers_depth + 1)) {
      found = position - 1;
    }
    const bool calls =
        line.moment->kind == MomentKind::calling && line.moment->name == function.name;
    callers_depth = calls ? std::optional(line.depth) : std::nullopt;
    ++lines_searched_;
    return !found && ++position < Trace::most_lines;
  });
  return found;
}

std::unique_ptr<sim::World> Stepper::observed_tick(const sim::World& world,
                                                   std::optional<Input> input,
                                                   TaughtMoments::Visit visit) const {
  return CodeWorld::of(world).observed(
      TaughtMoments(scene_->chapter(), scene_->bug(), std::move(visit)),
      [&](sim::World& copy) { input ? copy.update(*input) : copy.restart(); });
}

// A formula is called with the numbers that its pane shows.
void Stepper::make_picture(sim::World& world) const {
  const Chapter& chapter = scene_->chapter();
  if (const Formula* taught =
          pictured_->space == chapter.id ? chapter.formula(pictured_->name) : nullptr) {
    const cpp::Signature& signature = taught->function->signature;
    CodeWorld::of(world).code().call_formula(pictured_->key(), signature,
                                             chapter.arguments(signature, after_tick()));
    return;
  }
  for (std::size_t i = 0; i < world.reading_count(); ++i) world.reading(i);
  if (draw_) draw_(world);
}

std::unique_ptr<sim::World> Stepper::observed_picture(TaughtMoments::Visit visit) const {
  return CodeWorld::of(after_tick())
      .observed(TaughtMoments(scene_->chapter(), scene_->bug(), std::move(visit)),
                [this](sim::World& world) { make_picture(world); });
}

// Of all the picture's calls, only the first of the function is kept.
void Stepper::trace_picture() {
  if (pictured_ == nullptr) return;
  std::optional<std::uint32_t> depth;
  bool is_over = false;
  picture_lines_skipped_ = 0;
  const auto visit = [&](const cpp::Inspector& now, const TracedLine& line) {
    const bool enters = line.moment->kind == MomentKind::entered;
    is_over = is_over || (depth && (line.depth < *depth || (line.depth == *depth && enters)));
    if (!depth && line.in == pictured_) depth = line.depth;
    if (!depth) ++picture_lines_skipped_;
    if (depth && !is_over) is_over = !add(now, line);
    return true;
  };
  observed_picture(visit);
}

// A scene may pick one of a function's calls with a slider. That then follows the stepping.
void Stepper::arrive_at_line() {
  const std::vector<std::string> words = scene_->directives().words("counts");
  if (words.size() != 2) return;
  const auto is_call = [&](const TracedLine& line) {
    return line.moment->kind == MomentKind::entered && line.in->name == words[0];
  };
  const auto first = trace().lines().begin();
  const auto calls =
      std::count_if(first, first + static_cast<std::ptrdiff_t>(position()) + 1, is_call);
  sim::World& shown = world_at_line();
  const std::size_t slider = sim::index_of(shown.parameters(), words[1]);
  shown.set(slider, shown.parameters()[slider].snap(std::max(1.0, static_cast<double>(calls))));
}

lesson::Region Stepper::region(lesson::Language language) const {
  const Editable& in = *trace().lines()[position()].in;
  const Bug* const bug = scene_->bug();
  if (bug != nullptr && key_of_listed(scene_->chapter().folder, bug->function) == in.key())
    return scene_->chapter().region(*bug, language);
  return running_region(in, scene_->code().overrides.versions, language);
}

std::string Stepper::code_of_function() const {
  const lesson::Region shown = region(lesson::Language::en);
  return shown.text_from(shown.definition);
}

// It looks ahead on a copy, so that a search in vain leaves the scene where it is.
bool Stepper::search_on(long long ticks, const Search& search) {
  const long long start = scene_->timeline().tick();
  const std::unique_ptr<sim::World> ahead = run().world().clone();
  lines_searched_ = 0;
  for (long long tick = start; tick < start + ticks && lines_searched_ < most_lines_searched;
       ++tick) {
    if (const auto position = search(*ahead, scene_->input_ahead(tick))) {
      scene_->run_to(tick + 1);
      open_tick(scene_->timeline().tick());
      go_to(*position);
      return true;
    }
    ahead->update(scene_->input_ahead(tick));
  }
  return false;
}

}  // namespace shmup::course
