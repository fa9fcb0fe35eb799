// A verdict names the true cause, and its counterexample can be seen.
#include <cmath>

#include "common/course/task/meter.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

const course::Formula& writable(const char* id) {
  return *course::chapter_with_challenge(catalog(), id).formula(id);
}

// Each piece of code in a Write task's hints that can be typed as it is, and is not yet right.
std::vector<std::string> first_tries(const course::Chapter& chapter,
                                     const course::Formula& taught) {
  std::vector<std::string> tries = {"0", "1"};
  for (const lesson::RichText& note :
       chapter.lesson().steps[chapter.step_writing(taught.id)].tasks.back().notes) {
    for (const lesson::Span& span : note) {
      if (span.style != lesson::Span::Style::code) continue;
      if (course::judge(taught, span.text).verdict.counterexample) tries.push_back(span.text);
    }
  }
  return tries;
}

struct OpenStep {
  OpenStep(const char* chapter_id, std::size_t number)
      : study(catalog(), course::find_chapter(catalog(), chapter_id), number - 1, progress) {}

  double measure(const char* name) const {
    return study.chapter().measure(study.play().world(), name).value();
  }
  std::string meter() const {
    return course::meter_text(study, 0, study.chapter().translator(lesson::Language::en));
  }

  progress::Progress progress;
  course::Study study;
};

}  // namespace

TEST_CASE(
    "a charge that never fills, and an angle cut short past 360, fail for their own reasons") {
  const formula::Verdict never_full =
      course::judge(writable("charge_level"),
                    "double step = charge_ms / (levels - 1.0);\n"
                    "return 1 + (int)(std::min(held_ms, charge_ms) / step);")
          .verdict;
  CHECK(never_full.hint.key == "mistake.never_full");
  CHECK(never_full.counterexample.value().inputs == formula::Inputs{600, 450, 8});

  const course::Formula& zigzag_y = writable("zigzag_y");
  const auto wave_on = [&](const std::string& angle) {
    return course::judge(zigzag_y, "base_y + amplitude * sin((" + angle + ") * M_PI / 180)")
        .verdict;
  };
  const formula::Verdict cut = wave_on("angle_deg > 360 ? (int)angle_deg % 360 : angle_deg");
  CHECK(cut.hint.key == "hint.dropped_above");
  CHECK(cut.hint.details == std::vector<std::string>{"angle_deg", "360"});
  // Chapter 2's scene wraps its angle, so it must not offer to show this one.
  CHECK_FALSE(course::find_chapter(catalog(), "zigzag")
                  .can_stage(zigzag_y, cut.counterexample.value().inputs));
  CHECK(wave_on("min(angle_deg, 360)").hint.key == "hint.only_above");
  CHECK(wave_on("abs(angle_deg)").hint.key == "hint.only_below");
  CHECK(wave_on("fmod(angle_deg, 360)").passed);
}

TEST_CASE("an answer fails if it is wrong only at the far end of what the scenes send") {
  const std::string turn =
      "clamp(remainder(target_deg - heading_deg, 360), -max_turn_deg, max_turn_deg)";
  const std::vector<std::pair<const char*, std::string>> wrong = {
      {"frame_index", "1LL * (int)min(t_ms, INT_MAX) * fps / 1000 % frames"},
      {"zigzag_y",
       "base_y + min(amplitude, 24000 / max(angle_deg, 1)) * sin(angle_deg * pi / 180)"},
      {"charge_level", "1 + (levels - 1) * (min(held_ms, charge_ms) % 6000) / charge_ms"},
      {"circles_hit", "r0 > 0 && hypot(x1 - x0, y1 - y0) <= r0 + r1"},
      {"turn_deg",
       "clamp(fmod(target_deg - heading_deg + 1260, 360) - 180, -max_turn_deg, max_turn_deg)"},
      {"turn_deg", "abs(target_deg - heading_deg) == 180 ? 0 : " + turn},
      {"ring_deg", "min(base_deg + index * 360.0 / count, 360)"},
      {"fan_deg", "clamp(base_deg + (index - (count - 1) / 2.0) * step_deg, -180, 180)"},
      {"bezier", "a == b ? a : lerp(lerp(a, c, t), lerp(c, b, t), t)"},
      {"enemies_due",
       "now < first_tick ? 0 : min((min(now, 2400) - first_tick) / gap + 1, count)"}};
  for (const auto& answer : wrong) {
    CAPTURE(answer.second);
    CHECK(course::judge(writable(answer.first), answer.second).verdict.counterexample.has_value());
  }
}

TEST_CASE("a first try that follows the hints gets a counterexample that is plain to see") {
  for (const auto& chapter : testing::chapters_under_test()) {
    for (const course::Formula& taught : chapter->formulas) {
      if (!taught.challenge) continue;
      const formula::Showing& showing = taught.challenge->exercise.showing;
      CAPTURE(taught.id);
      CHECK_FALSE(showing.examples.empty());
      for (const formula::Inputs& example : showing.examples) {
        CAPTURE(example);
        CHECK((!showing.fits || showing.fits(example)));
        CHECK(chapter->can_stage(taught, example));
      }
      for (const std::string& text : first_tries(*chapter, taught)) {
        const auto shown = course::judge(taught, text).verdict.counterexample.value();
        CAPTURE(text, shown.inputs);
        CHECK((!showing.fits || showing.fits(shown.inputs)));
        CHECK(std::abs(shown.got.value.as_double() - shown.expected.as_double()) >=
              showing.visible_error);
      }
    }
  }
  CHECK(course::judge(writable("zigzag_y"), "base_y").verdict.counterexample.value().inputs ==
        formula::Inputs{240, 100, 90});
}

TEST_CASE("the boss dies in phase 3, also on a formula that would make life 0 a fourth phase") {
  OpenStep step("game", 9);
  step.study.type("(full_life - life) * 3 / full_life + 1");
  REQUIRE(step.study.attempt().verdict.passed);
  course::Play& play = step.study.play();
  play.restart_with({{"boss_damage", 745}});
  for (int tick = 0; tick < 900 && step.measure("life") > 0; ++tick)
    play.step_forward({.fire = true});
  REQUIRE(step.measure("life") == 0);
  CHECK(step.measure("phase") == 3);
  CHECK(writable("boss_phase").challenge->exercise.leaves_open(formula::Inputs{0, 750}, 3, 4));
}

TEST_CASE("a meter agrees with the formula, and praises only a part of the goal that was earned") {
  OpenStep steps("charge_shot", 4);
  steps.study.play().set({"levels", 1});
  CHECK(steps.meter().find(": ∞ ms") != std::string::npos);
  steps.study.play().set({"levels", 3});
  steps.study.play().set({"charge_ms", 1000});
  CHECK(steps.meter().ends_with("500 ms (good; now the rest)"));
  CHECK(OpenStep("patterns", 9).meter().ends_with(" over)"));
}

TEST_CASE("a run without a hit counts even when the bullets are too small to graze") {
  OpenStep why("game", 7);
  why.study.play().restart_with({{"ship_radius", 3}, {"bullet_radius", 0}});
  why.study.play().run_to(300);
  CHECK(why.measure("grazes") == 0);
  CHECK(why.study.goal(0).reached.holds(why.study.play().world()));
}

TEST_CASE("in the frozen tick, hits counts those of the enemy under test") {
  OpenStep pairs("rectangle_hits", 8);
  pairs.study.play().set({"pair", 12});
  CHECK(pairs.measure("hits") == 0);
  pairs.study.play().set({"pair", 13});
  CHECK(pairs.measure("hit") == 1);
  CHECK(pairs.measure("hits") == 1);
}

}  // namespace shmup
