// Inputs: x, y, base_deg, count and speed. Result: x, y, vx and vy for each bullet.
#include "chapters/08_patterns/loops.h"

#include "chapters/07_aiming/logic.h"

#include "common/text/text.h"

namespace shmup::patterns {
namespace {

constexpr std::size_t numbers_per_bullet = 4;

void right_ring(std::span<const double> in, sim::Numbers& result) {
  const auto count = static_cast<int>(in[3]);
  for (int index = 0; index < count; ++index) {
    const Vec2 velocity = aiming::velocity(in[4], ring_deg(in[2], index, count));
    result.insert(result.end(), {in[0], in[1], velocity.x, velocity.y});
  }
}

std::vector<sim::Numbers> ring_cases() {
  std::vector<sim::Numbers> cases = {
      {320, 180, 0, 4, 2}, {320, 180, 90, 2, 2}, {320, 180, 0, 1, 2}, {320, 180, 0, 7, 1}};
  Random random;
  for (int i = 0; i < 200; ++i) {
    cases.push_back({0.5 * random.whole(0, 1280), 0.5 * random.whole(0, 960),
                     0.5 * random.whole(-720, 720), 1.0 * random.whole(1, 3 + i / 5),
                     0.25 * random.whole(1, 24)});
  }
  // Every count of the slider, at any base angle and up to the fastest layer's speed.
  for (int count = 1; count <= 72; ++count) {
    cases.push_back({0.5 * random.whole(0, 1280), 0.5 * random.whole(0, 960),
                     -540 + 1260.0 * (count * 29 % 72) / 71, 1.0 * count,
                     0.5 + 15.0 * (count * 17 % 72) / 71});
  }
  return cases;
}

bool differ(double a, double b) {
  return !(std::abs(a - b) <= formula::tolerance);
}

std::string show_ring(std::span<const double> result, std::span<const double> other) {
  for (std::size_t i = 0; result.size() == other.size() && i < result.size(); ++i) {
    if (!differ(result[i], other[i])) continue;
    const std::size_t index = i / numbers_per_bullet;
    const auto field = [&](std::size_t offset) {
      return format_number(result[index * numbers_per_bullet + offset], 3);
    };
    return "bullets[" + std::to_string(index) + "] = {x " + field(0) + ", y " + field(1) + ", vx " +
           field(2) + ", vy " + field(3) + "}";
  }
  const bool cut = result.size() == course::longest_result;
  return (cut ? "bullets.size() >= " : "bullets.size() = ") +
         std::to_string(result.size() / numbers_per_bullet);
}

std::vector<sim::Assignment> stage_ring(std::span<const double> in) {
  return {{"gun_x", in[0]},
          {"gun_y", in[1]},
          {"start_deg", in[2] - 360 * std::floor(in[2] / 360)},
          {"count", in[3]},
          {"speed", in[4]}};
}

const char* ring_hint(std::span<const double> in, std::span<const double> expected,
                      std::span<const double> got) {
  if (got.size() != expected.size()) return "loop.ring_count";
  for (std::size_t i = 0; i < got.size(); i += numbers_per_bullet) {
    if (differ(got[i], in[0]) || differ(got[i + 1], in[1])) return "loop.ring_start";
    if (differ(std::hypot(got[i + 2], got[i + 3]), in[4])) return "loop.ring_speed";
  }
  const bool first_wrong = differ(got[2], expected[2]) || differ(got[3], expected[3]);
  return first_wrong ? "loop.ring_first" : "loop.ring_step";
}

}  // namespace

void declare_loops(course::ChapterBuilder<Scene>& chapter) {
  const auto show_inputs = [](std::span<const double> in) {
    course::NamedTexts lines;
    for (const char* name : {"x", "y", "base_deg", "count", "speed"}) {
      lines.emplace_back(name, format_number(in[lines.size()], 3));
    }
    return lines;
  };
  chapter.loop(
      {"make_ring", "ring", right_ring, ring_cases, show_inputs, show_ring, ring_hint, stage_ring});
}

}  // namespace shmup::patterns
