// Inputs: the number of enemies; x, y, w, h and life for each; x, y, w, h and flying for each
// bullet. Result: the number of enemies, their lives, and the bullets' flags.
#include "chapters/05_rectangle_hits/loops.h"

#include <algorithm>

#include "common/text/text.h"

namespace shmup::rectangle_hits {
namespace {

constexpr std::size_t numbers_per_box = 5;

sim::Numbers packed(std::span<const Enemy> enemies, std::span<const Bullet> bullets) {
  sim::Numbers inputs = {static_cast<double>(enemies.size())};
  const auto add = [&](Rect box, double last) {
    inputs.insert(inputs.end(), {box.x, box.y, box.w, box.h, last});
  };
  for (const Enemy& enemy : enemies) add(enemy.box, enemy.life);
  for (const Bullet& bullet : bullets) add(bullet.box, bullet.flying ? 1 : 0);
  return inputs;
}

struct Field {
  std::vector<Enemy> enemies;
  std::vector<Bullet> bullets;
};

Field unpacked(std::span<const double> inputs) {
  Field field;
  for (std::size_t i = 1; i < inputs.size(); i += numbers_per_box) {
    const Rect box = {inputs[i], inputs[i + 1], inputs[i + 2], inputs[i + 3]};
    if (static_cast<double>(field.enemies.size()) < inputs[0]) {
      field.enemies.push_back({box, static_cast<int>(inputs[i + 4])});
    } else {
      field.bullets.push_back({box, inputs[i + 4] != 0});
    }
  }
  return field;
}

// The scene's own test_all_pairs is for arrays of a fixed size.
void right_hits(std::span<const double> inputs, sim::Numbers& result) {
  Field field = unpacked(inputs);
  result.push_back(inputs[0]);
  for (Enemy& enemy : field.enemies) {
    for (Bullet& bullet : field.bullets) {
      if (enemy.life > 0 && bullet.flying && pair_hits(enemy, bullet)) {
        take_hit(enemy, bullet, false);
      }
    }
    result.push_back(enemy.life);
  }
  for (const Bullet& bullet : field.bullets) result.push_back(bullet.flying ? 1 : 0);
}

std::vector<sim::Numbers> pair_cases() {
  const Rect here = {0, 0, 40, 40};
  const Rect there = {100, 0, 40, 40};
  const Bullet on_here = {{10, 10, 8, 8}, true};
  const Bullet on_there = {{110, 10, 8, 8}, true};
  std::vector<Field> fields = {{{{here, 3}}, {on_here}},
                               {{{here, 3}}, {on_there}},
                               {{{here, 3}}, {{on_here.box, false}}},
                               {{{here, 0}}, {on_here}},
                               {{{here, 3}, {there, 3}}, {on_there}},
                               {{{here, 3}}, {on_there, on_here}},
                               {{{here, 3}}, {on_here, on_here}},
                               {{{here, 1}}, {on_here, on_here}},
                               {{{here, 3}, {here, 3}}, {on_here}},
                               {{}, {on_here}},
                               {{{here, 3}}, {}}};
  Random random;
  const auto box = [&](int largest) -> Rect {
    return {4.0 * random.whole(0, 20), 4.0 * random.whole(0, 20), 4.0 * random.whole(1, largest),
            4.0 * random.whole(1, largest)};
  };
  for (int i = 0; i < 300; ++i) {
    Field& field = fields.emplace_back();
    for (int n = random.whole(1, 1 + i / 50); n > 0; --n) {
      field.enemies.push_back({box(14), random.whole(0, 3)});
    }
    for (int n = random.whole(1, 1 + i / 20); n > 0; --n) {
      field.bullets.push_back({box(4), random.whole(0, 4) > 0});
    }
  }
  // As the scene and the game send them: many lives, many bullets, fractions, and off the screen.
  for (int i = 0; i < 60; ++i) {
    Field& field = fields.emplace_back();
    const Vec2 centre = {1.0 * random.whole(-600, 1200), 1.0 * random.whole(-2200, 1200)};
    const auto far_box = [&]() -> Rect {
      const auto size = [&] { return std::clamp(random.whole(-60, 360), 1, 300) * 1.0; };
      return {centre.x + random.whole(-800, 800) / 4.0, centre.y + random.whole(-800, 800) / 4.0,
              size(), size()};
    };
    for (int n = random.whole(1, 4); n > 0; --n) {
      field.enemies.push_back({far_box(), std::clamp(random.whole(-5, 35), 0, 30)});
    }
    for (int n = i % 2 == 0 ? 8 : 20; n > 0; --n) {
      field.bullets.push_back({far_box(), random.whole(0, 4) > 0});
    }
  }
  std::vector<sim::Numbers> cases(fields.size());
  std::transform(fields.begin(), fields.end(), cases.begin(),
                 [](const Field& field) { return packed(field.enemies, field.bullets); });
  return cases;
}

course::NamedTexts show_field(std::span<const double> inputs) {
  const Field field = unpacked(inputs);
  course::NamedTexts lines;
  const auto add = [&](const char* list, std::size_t index, Rect box, const std::string& last) {
    std::string text = course::braced(sim::Numbers{box.x, box.y, box.w, box.h});
    text.insert(text.size() - 1, ", " + last);
    lines.emplace_back(list + ("[" + std::to_string(index) + "]"), text);
  };
  for (std::size_t i = 0; i < field.enemies.size(); ++i) {
    add("enemies", i, field.enemies[i].box, "life " + std::to_string(field.enemies[i].life));
  }
  for (std::size_t i = 0; i < field.bullets.size(); ++i) {
    add("bullets", i, field.bullets[i].box,
        field.bullets[i].flying ? "flying true" : "flying false");
  }
  return lines;
}

std::string show_outcome(std::span<const double> result, std::span<const double> /*other*/) {
  if (result.empty()) return {};
  const std::size_t enemies =
      std::min(static_cast<std::size_t>(std::max(0.0, course::tame(result[0]))), result.size() - 1);
  return "life " + course::braced(result.subspan(1, enemies)) + ", flying " +
         course::braced_flags(result.subspan(1 + enemies));
}

const char* pairs_hint(std::span<const double> inputs, std::span<const double> expected,
                       std::span<const double> got) {
  if (got.size() != expected.size() || got[0] != expected[0]) return "loop.resized";
  const Field field = unpacked(inputs);
  double lives_lost = 0;
  double bullets_stopped = 0;
  for (std::size_t i = 0; i < field.enemies.size(); ++i) {
    const auto touching =
        std::count_if(field.bullets.begin(), field.bullets.end(),
                      [&](const Bullet& bullet) { return pair_hits(field.enemies[i], bullet); });
    if (touching > 0 && field.enemies[i].life - got[1 + i] > static_cast<double>(touching))
      return "loop.life_overspent";
    if (got[1 + i] < 0) return "loop.dead_enemy_hit";
    lives_lost += field.enemies[i].life - got[1 + i];
  }
  for (std::size_t i = 0; i < field.bullets.size(); ++i) {
    const bool touches =
        std::any_of(field.enemies.begin(), field.enemies.end(),
                    [&](const Enemy& enemy) { return pair_hits(enemy, field.bullets[i]); });
    if (field.bullets[i].flying && got[1 + field.enemies.size() + i] == 0 && !touches)
      return "loop.stopped_by_nothing";
    bullets_stopped += (field.bullets[i].flying ? 1 : 0) - got[1 + field.enemies.size() + i];
  }
  if (lives_lost > bullets_stopped) return "loop.bullet_reused";
  if (lives_lost < 0) return "loop.life_gained";
  if (lives_lost < bullets_stopped) return "loop.life_kept";
  return lives_lost == 0 ? "loop.nothing_changed" : "loop.wrong_pairs";
}

}  // namespace

void declare_loops(course::ChapterBuilder<Scene>& chapter) {
  chapter.loop(
      {"test_all_pairs", "hit", right_hits, pair_cases, show_field, show_outcome, pairs_hint});
}

}  // namespace shmup::rectangle_hits
