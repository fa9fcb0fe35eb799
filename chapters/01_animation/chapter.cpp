// What the app needs to know about chapter 1.
#include "chapters/01_animation/chapter.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "chapters/01_animation/logic_uneven.h"
#include "common/course/builder.h"

namespace shmup::animation {
namespace {

using Builder = course::ChapterBuilder<Scene>;
using course::Domain;
using course::Hue;

void declare_parameters(Builder& chapter) {
  chapter.slider("fps", &Settings::fps, {1, 120, 1, "fps"});
  chapter.slider("frames", &Settings::frames, {1, 16});
  chapter.slider("hours", &Settings::hours, {0, 500, 1, "h"});
  chapter.handle("start_ms", &Settings::start_ms, {0, 4e9, 1, "ms"});
  constexpr course::Limits cell_length = {50, longest_cell_ms, 10, "ms"};
  chapter.slider("ms0", &Staging::ms0, cell_length);
  chapter.slider("ms1", &Staging::ms1, cell_length);
  chapter.slider("ms2", &Staging::ms2, cell_length);
  chapter.slider("ms3", &Staging::ms3, cell_length);
  chapter.on_change([](Scene& s, std::string_view key) {
    // The clock runs on from wherever the ruler's knob is put.
    if (key == "start_ms") s.state.ticks = 0;
    s.code.call<read_clock>(s.state, s.settings);
  });
}

void declare_readings(Builder& chapter) {
  chapter.reading("t_ms", "ms", [](const Scene& s) { return static_cast<double>(s.state.t_ms); });
  chapter.reading("frame", "", [](const Scene& s) -> double {
    return s.code.call<frame_index>(s.state.t_ms, s.settings.fps, s.settings.frames);
  });
  chapter.reading("count", "", [](const Scene& s) {
    return static_cast<double>(s.code.call<exact_count>(s.state.t_ms, s.settings.fps));
  });
  chapter.reading("cell_ms", "ms",
                  [](const Scene& s) { return s.code.call<cell_time>(s.settings.fps); });
  chapter.reading("loops", "", [](const Scene& s) {
    return s.code.call<loops_per_second>(s.settings.fps, s.settings.frames);
  });
  chapter.reading("hit_ms", "ms",
                  [](const Scene& s) { return static_cast<double>(s.state.hit_ms); });
  chapter.reading("age_ms", "ms", [](const Scene& s) {
    return static_cast<double>(s.state.t_ms - s.state.hit_ms);
  });
  chapter.reading("explosion_cell", "", [](const Scene& s) -> double {
    return s.code.call<explosion_frame>(s.state, s.settings.fps);
  });
}

void declare_quantities(Builder& chapter) {
  chapter.quantity({"t_ms", "t", Hue::orange});
  chapter.quantity({"hours", "hours", Hue::orange});
  chapter.quantity({"fps", "fps", Hue::violet});
  chapter.quantity({"frames", "frames", Hue::green});
  chapter.quantity({"cell_ms", "cell time", Hue::yellow, {"cell_time"}});
  chapter.quantity({"count", "count", Hue::cyan, {"rough_count", "exact_count"}});
  chapter.quantity({"frame",
                    "frame",
                    Hue::pink,
                    {"frame_index", "rough_index", "one_shot_frame", "uneven_index", "passed"}});
  chapter.quantity({"loops", "loops", Hue::blue, {"loops_per_second"}});
  chapter.quantity({"age_ms", "age", Hue::yellow});
  chapter.quantity({"hit_ms", "hit", Hue::blue});
  chapter.quantity({"place", "place", Hue::orange});
  chapter.quantity({"ms0", "ms₀", Hue::yellow});
  chapter.quantity({"ms1", "ms₁", Hue::cyan});
  chapter.quantity({"ms2", "ms₂", Hue::green});
  chapter.quantity({"ms3", "ms₃", Hue::violet});
  chapter.quantity({"end0", "end₀", Hue::yellow});
  chapter.quantity({"end1", "end₁", Hue::cyan});
  chapter.quantity({"end2", "end₂", Hue::green});
}

// A time at which a cell starts. Every rate has such times at whole seconds, but a double slips
// mostly on those in between, and on different ones at each order of magnitude.
formula::Inputs on_a_cell_edge(Random& random) {
  constexpr std::array factors = {1, 2, 4, 5, 5, 8, 10, 20, 25, 25, 25};
  const int factor = factors[random.next() % factors.size()];
  const int fps = factor * random.whole(1, 120 / factor);
  const int edge_ms = 1000 / std::gcd(fps, 1000);
  const int edges = std::min(4 << random.whole(0, 24), 1'000'000'000 / edge_ms);
  return {1.0 * edge_ms * random.whole(1, edges), 1.0 * fps, 1.0 * random.whole(2, 16)};
}

course::Challenge frame_index_challenge() {
  // Eleven days: long enough to break a float, and an int that holds t_ms * fps.
  formula::Exercise exercise{
      .ranges = {{0, 1e9}, {1, 120}, {1, 16}},
      .cases = {{15545, 10, 4}, {500, 30, 16}, {32300, 30, 2}, {0, 10, 4}, {999999999, 120, 7}}};
  exercise.boundary = on_a_cell_edge;
  exercise.reach = {{0, 5.8e9 + ms_per_hour}, {1, 120}, {1, 16}};
  exercise.showing = {
      .examples = {{350, 10, 4}, {650, 10, 4}, {1250, 10, 4}, {750, 12, 8}, {1500, 20, 12}},
      .fits = [](std::span<const double> in) { return in[1] >= 4 && in[1] <= 60 && in[2] >= 3; }};
  exercise.mistakes = {
      {"mistake.rounding", "(int)(t_ms / (1000.0 / fps)) % frames", {500, 30, 16}},
      {"mistake.rounded_seconds", "(int)(t_ms / 1000.0 * fps) % frames", {32300, 30, 2}},
      {"mistake.rounded_rate", "(int)(t_ms * (fps / 1000.0)) % frames", {750, 36, 4}},
      {"mistake.rounded_rate", "(int)(t_ms * (fps * 0.001)) % frames", {2875, 88, 4}},
      {"mistake.rounded_rate", "(int)(t_ms * 0.001 * fps) % frames", {4100, 30, 4}},
      {"mistake.rounded_rate", "(int)(t_ms / 1000.0 / (1.0 / fps)) % frames", {150, 20, 4}},
      {"mistake.rounded_rate", "(int)(t_ms / (1.0 / fps * 1000)) % frames", {250, 52, 4}},
      {"mistake.integer_cell_time", "t_ms / (1000 / fps) % frames", {1000, 60, 16}},
      {"mistake.whole_seconds", "t_ms / 1000 * fps % frames", {350, 10, 4}},
      {"mistake.no_remainder", "t_ms * fps / 1000", {450, 10, 4}},
      {"mistake.no_thousand", "t_ms * fps % frames", {150, 10, 4}},
      {"mistake.divided_by_fps", "t_ms / fps % frames", {250, 10, 4}},
      {"mistake.from_one", "t_ms * fps / 1000 % frames + 1", {50, 10, 4}},
      {"mistake.nearest", "llround(t_ms * fps / 1000.0) % frames", {160, 10, 4}},
      {"mistake.overflow", "(int)t_ms * fps / 1000 % frames", {36000000, 60, 16}},
      {"mistake.overflow", "(int)(t_ms * fps) / 1000 % frames", {36000000, 60, 16}},
      {"mistake.float", "(int)(t_ms * fps / 1000.0f) % frames"},
      {"mistake.float", "(int)((float)t_ms * fps / 1000) % frames"},
      {"mistake.float", "(int)(t_ms / (1000.0f / fps)) % frames"},
      {"mistake.float", "(int)(t_ms / 1000.0f * fps) % frames"},
      {"mistake.float", "(long long)(float)t_ms * fps / 1000 % frames"},
  };
  return {exercise, [](std::span<const double> in) -> std::vector<sim::Assignment> {
            const double hours = in[0] > 4e9 ? 500 : 0;  // past the end of start_ms
            return {{"hours", hours},
                    {"start_ms", in[0] - hours * ms_per_hour},
                    {"fps", in[1]},
                    {"frames", in[2]}};
          }};
}

void declare_formulas(Builder& chapter) {
  const std::vector<Domain> timed = {Domain::time_ms, Domain::positive, Domain::positive};
  chapter.formula("loops_per_second", loops_per_second, {Domain::positive, Domain::positive});
  chapter.formula("cell_time", cell_time, {Domain::positive});
  chapter.formula("rough_count", rough_count, {Domain::time_ms, Domain::positive});
  chapter.formula("rough_index", rough_index, timed);
  chapter.formula("frame_index", frame_index, timed);
  chapter.formula("one_shot_frame", one_shot_frame, timed);
  chapter.formula(
      "uneven_index", uneven_index,
      {Domain::time_ms, Domain::positive, Domain::positive, Domain::positive, Domain::positive});
  chapter.challenge("frame_index", frame_index_challenge());
}

void declare_bugs(Builder& chapter) {
  chapter.bug({"no_remainder", "frame_index", "fps=4 frames=4 hours=0 start_ms=0"});
  chapter.bug({"integer_cell_time", "frame_index", "fps=60 frames=16 hours=0 start_ms=0"});
  chapter.bug({"float_clock", "clock_ms", "fps=30 frames=16 hours=300"});
  chapter.bug({"global_clock", "explosion_frame", "fps=10 hours=0 start_ms=500"});
}

}  // namespace

std::shared_ptr<const course::Chapter> chapter() {
  Builder chapter("01_animation", course::Part::basics, course::starts_with<start>,
                  course::ticks_with<update>);
  chapter.vector_of<Stamp>("Stamp");
  chapter.vector_of<int>("int");
  declare_parameters(chapter);
  declare_readings(chapter);
  declare_quantities(chapter);
  declare_formulas(chapter);
  declare_bugs(chapter);
  return chapter.finish(draw, plot);
}

}  // namespace shmup::animation
