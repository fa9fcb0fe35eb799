#include "common/course/task/meter.h"

#include <algorithm>
#include <cmath>

#include "common/cpp/scan/lexer.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

struct Meter {
  std::string name;  // of a reading or a parameter
  double value = 0;
};

// Readings stay finite, so a result that may not is metered straight from its formula.
Meter read_meter(const Chapter& chapter, const std::string& name, const sim::World& world) {
  const Formula* taught = chapter.formula(name);
  if (taught == nullptr || chapter.measure(world, name)) {
    return {name, chapter.measure(world, name).value()};
  }
  return {chapter.quantity(name)->name,
          taught->compiled(chapter.arguments(taught->function->signature, world))};
}

std::string in_units(const Chapter& chapter, const Meter& meter, double amount,
                     const lesson::Translator& tr) {
  const std::string unit = chapter.unit_of(meter.name);
  const std::string number = std::isinf(amount) ? "∞" : pretty_number(amount);
  return unit.empty() ? number : tr("unit." + unit, {number});
}

std::string how_far_off(const Chapter& chapter, const Meter& meter, double off,
                        const lesson::Translator& tr) {
  if (std::abs(off) < 0.005) return tr("task.not_all");
  // For a slider's own value, the exact distance would be the answer.
  for (const sim::Parameter& parameter : chapter.parameters) {
    if (parameter.key != meter.name || parameter.control != sim::Control::slider) continue;
    const bool close = std::abs(off) <= (parameter.max - parameter.min) / 10;
    return tr(std::string(close ? "task.a_little_" : "task.much_") + (off > 0 ? "high" : "low"));
  }
  if (off == meter.value) return "";
  return tr(off > 0 ? "task.over" : "task.under", {in_units(chapter, meter, std::abs(off), tr)});
}

}  // namespace

std::string meter_text(const Study& study, std::size_t task, const lesson::Translator& tr) {
  const Chapter& chapter = study.chapter();
  const sim::World& world = study.play().world();
  const lesson::Directives& asked =
      chapter.lesson().steps[study.play().step_index()].tasks[task].directives;
  const Meter meter = read_meter(chapter, asked.text("meter"), world);
  std::string words = tr("task.now", {tr(meter.name), in_units(chapter, meter, meter.value, tr)});

  const Goal& goal = study.goal(task);
  const std::string once = asked.text("once");
  if (!goal.target || goal.reached.holds(world)) return words;
  if (!once.empty() && !SceneExpression(chapter, once).holds(world)) return words;
  double off = meter.value - goal.target->value(world);
  // Going past an "at least" or an "at most" is no miss.
  const std::string condition = asked.text("goal");
  const cpp::Tokens tokens = cpp::scan_code(condition);
  const auto says = [&](bool more) {
    const auto compares = [&](const cpp::Token& name, const cpp::Token& sign) {
      return name.is(meter.name) && sign.text.starts_with(more ? '>' : '<');
    };
    return std::adjacent_find(tokens.begin(), tokens.end(), compares) != tokens.end();
  };
  if (says(off > 0) && !says(off < 0)) off = 0;
  return words + how_far_off(chapter, meter, off, tr);
}

}  // namespace shmup::course
