// Inputs: now; then first_tick, gap, count and spawned for each wave. Result: the rows.
#include "chapters/12_waves/loops.h"

#include <algorithm>

#include "common/text/text.h"

namespace shmup::waves {
namespace {

constexpr std::size_t numbers_per_wave = 4;

struct RunningWave {
  Wave wave;
  int spawned = 0;
};

std::vector<RunningWave> waves_in(std::span<const double> inputs) {
  const auto whole = [&](std::size_t index) { return static_cast<int>(inputs[index]); };
  std::vector<RunningWave> waves;
  for (std::size_t i = 1; i < inputs.size(); i += numbers_per_wave) {
    waves.push_back({{whole(i), whole(i + 1), whole(i + 2)}, whole(i + 3)});
  }
  return waves;
}

void right_rows(std::span<const double> inputs, sim::Numbers& result) {
  double row = 0;
  for (const auto& [wave, spawned] : waves_in(inputs)) {
    const int due = enemies_due(static_cast<int>(inputs[0]), wave.first_tick, wave.gap, wave.count);
    if (spawned < due) result.push_back(row);
    row += 1;
  }
}

std::vector<sim::Numbers> schedule_cases() {
  std::vector<sim::Numbers> cases = {{60, 60, 40, 3, 0},
                                     {59, 60, 40, 3, 0},
                                     {61, 60, 40, 3, 1},
                                     {100, 60, 40, 3, 1},
                                     {180, 60, 40, 3, 3},
                                     {105, 60, 40, 3, 1},
                                     {140, 60, 40, 3, 2},
                                     {150, 60, 40, 3, 0},
                                     {60, 300, 40, 3, 0, 60, 40, 3, 0},
                                     {60, 60, 40, 3, 0, 60, 20, 2, 0},
                                     {60}};
  Random random;
  for (int i = 0; i < 300; ++i) {
    sim::Numbers& inputs = cases.emplace_back(1, 10.0 * random.whole(0, 40) - random.whole(0, 1));
    for (int waves = random.whole(1, 1 + i / 25); waves > 0; --waves) {
      const int count = random.whole(0, 6);
      inputs.insert(inputs.end(), {10.0 * random.whole(0, 25), 10.0 * random.whole(1, 5),
                                   1.0 * count, 1.0 * random.whole(0, count)});
    }
  }
  // The game's long table; and a count that a slider has lowered after its enemies came.
  for (int i = 0; i < 40; ++i) {
    const int now = i == 0 ? 12000 : random.whole(0, 9000);
    sim::Numbers& inputs = cases.emplace_back(1, 1.0 * now);
    for (int waves = i < 30 ? 3 : 34; waves > 0; --waves) {
      inputs.insert(inputs.end(),
                    {1.0 * std::clamp(now - random.whole(-200, 1200), 0, 8400),
                     1.0 * std::clamp(random.whole(-10, 140), 1, 130),
                     1.0 * random.whole(1, max_count), 1.0 * random.whole(0, max_count)});
    }
  }
  return cases;
}

course::NamedTexts show_schedule(std::span<const double> inputs) {
  course::NamedTexts lines = {{"now", exact_number(inputs[0])}};
  for (const auto& [wave, spawned] : waves_in(inputs)) {
    lines.emplace_back("waves[" + std::to_string(lines.size() - 1) + "]",
                       "{first_tick " + std::to_string(wave.first_tick) + ", gap " +
                           std::to_string(wave.gap) + ", count " + std::to_string(wave.count) +
                           ", spawned " + std::to_string(spawned) + "}");
  }
  return lines;
}

const char* schedule_hint(std::span<const double> inputs, std::span<const double> expected,
                          std::span<const double> got) {
  const std::vector<RunningWave> waves = waves_in(inputs);
  for (const double row : got) {
    if (!(row >= 0 && row < static_cast<double>(waves.size()))) return "loop.no_such_row";
    if (std::count(expected.begin(), expected.end(), row) > 0) continue;
    const RunningWave& named = waves[static_cast<std::size_t>(row)];
    return named.spawned >= named.wave.count ? "loop.wave_over" : "loop.too_early";
  }
  return got.size() < expected.size() ? "loop.wave_missed" : "loop.rows_in_order";
}

}  // namespace

void declare_loops(course::ChapterBuilder<Scene>& chapter) {
  chapter.loop(
      {"waves_due", "schedule", right_rows, schedule_cases, show_schedule,
       [](std::span<const double> rows, std::span<const double>) { return course::braced(rows); },
       schedule_hint});
}

}  // namespace shmup::waves
