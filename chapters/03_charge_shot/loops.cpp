// Inputs: in_use, x and y for each shot. Result: the slot.
#include "chapters/03_charge_shot/loops.h"

#include "common/text/text.h"

namespace shmup::charge_shot {
namespace {

constexpr std::size_t numbers_per_shot = 3;

sim::Numbers flags_in(std::span<const double> inputs) {
  sim::Numbers flags;
  for (std::size_t i = 0; i < inputs.size(); i += numbers_per_shot) flags.push_back(inputs[i]);
  return flags;
}

void right_slot(std::span<const double> inputs, sim::Numbers& result) {
  std::vector<Shot> shots;
  for (const double flag : flags_in(inputs)) shots.push_back({flag != 0});
  result.push_back(find_free_slot(shots));
}

// Every pattern of up to five slots, then longer pools with one gap, none or several.
std::vector<sim::Numbers> slot_cases() {
  std::vector<sim::Numbers> cases;
  Random random;
  const auto add = [&](int size, int used_bits) {
    sim::Numbers& inputs = cases.emplace_back();
    for (int slot = 0; slot < size; ++slot) {
      inputs.insert(inputs.end(), {1.0 * (used_bits >> slot & 1), 1.0 * random.whole(0, 700),
                                   1.0 * random.whole(0, 480)});
    }
  };
  for (const int size : {3, 2, 1, 4, 5, 0}) {
    for (int used_bits = 0; used_bits < 1 << size; ++used_bits) add(size, used_bits);
  }
  for (int size = 6; size <= 24; ++size) {
    for (int gap = 0; gap <= size; ++gap) add(size, ~(1 << gap));
    add(size, 0);
    for (int used = 1; used < size; used += 3) {
      add(size, random.whole(0, 0xFFFFFF) | ((1 << used) - 1));
    }
  }
  return cases;
}

const char* slot_hint(std::span<const double> inputs, std::span<const double> expected,
                      std::span<const double> got) {
  const sim::Numbers flags = flags_in(inputs);
  const double slot = got.empty() ? no_slot : got[0];
  if (expected[0] == no_slot) return "loop.none_free";
  if (slot == no_slot) return "loop.gave_up";
  if (slot < 0 || slot >= static_cast<double>(flags.size())) return "loop.no_such_slot";
  return flags[static_cast<std::size_t>(slot)] != 0 ? "loop.slot_taken" : "loop.not_lowest";
}

}  // namespace

void declare_loops(course::ChapterBuilder<Scene>& chapter) {
  chapter.loop({"find_free_slot", "slots", right_slot, slot_cases,
                [](std::span<const double> inputs) -> course::NamedTexts {
                  return {{"in_use", course::braced_flags(flags_in(inputs))}};
                },
                [](std::span<const double> result, std::span<const double>) {
                  return result.empty() ? std::string() : exact_number(result[0]);
                },
                slot_hint});
}

}  // namespace shmup::charge_shot
