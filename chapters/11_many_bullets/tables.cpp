// The two data structures as pictures: the double loop's table of pairs, and the sorted array.
#include <array>
#include <cmath>

#include "chapters/11_many_bullets/picture.h"

namespace shmup::many_bullets {
namespace {

constexpr unsigned most_named = 14;
constexpr unsigned most_joined = 20;

unsigned bullet_count(const Scene& scene) {
  return static_cast<unsigned>(count_of(scene));
}

// The pair that a much slowed double loop would be testing. It needs two bullets or more.
Pair pair_in_hand(const Scene& scene) {
  const unsigned count = bullet_count(scene);
  const int ticks_each = count <= 8 ? 24 : 8;
  const int turn = std::max(scene.state.ticks, 0) / ticks_each;
  auto left = static_cast<unsigned>(std::fmod(turn, pair_count(count_of(scene))));
  unsigned a = 0;
  for (; left >= count - 1 - a; ++a) left -= count - 1 - a;
  return {a, a + 1 + left};
}

bool is_stepping(const Scene& scene, const ui::Canvas& canvas) {
  return canvas.shows("stepping") && count_of(scene) > 1 && count_of(scene) <= most_few;
}

// Half as many bullets would need only the top corner, and the whole holds four such triangles.
void draw_quarters(const Scene& scene, ui::Canvas& canvas, Rect box) {
  const Vec2 middle = box.centre();
  const Vec2 top = {middle.x, box.y};
  const Vec2 right = {box.right(), middle.y};
  canvas.polyline(
      std::array{box.top_left(), Vec2{box.right(), box.y}, box.bottom_right(), box.top_left()},
      {ui::Tone::text, 1.5});
  canvas.polyline(std::array{top, middle, right, top}, {ui::Tone::text, 1.5});
  const double third = box.w / 6;
  const std::array<Vec2, 4> centres = {{{2, 1}, {4, 2}, {5, 1}, {5, 4}}};
  int number = 0;
  for (const Vec2 centre : centres) {
    canvas.label(box.top_left() + centre * third, std::to_string(++number), ui::Tone::text,
                 ui::Side::centre);
  }
  const int half = count_of(scene) / 2;
  canvas.label({box.x + 2.2 * third, box.bottom() - third * 0.4},
               canvas.tr("label.half", {grouped(half)}), ui::Tone::text, ui::Side::centre);
}

}  // namespace

void draw_pair_lines(const Scene& scene, ui::Canvas& canvas, const Lens& lens) {
  const std::vector<Circle>& bullets = scene.state.bullets;
  const unsigned count = bullet_count(scene);
  if (count > static_cast<unsigned>(most_few)) return;
  const bool stepping = is_stepping(scene, canvas);
  const Pair now = stepping ? pair_in_hand(scene) : Pair();
  for (unsigned a = 0; a < count; ++a) {
    if (count > most_joined && a != now.a) continue;
    for (unsigned b = a + 1; b < count; ++b) {
      canvas.line(lens.at(bullets[a]), lens.at(bullets[b]),
                  {"pair_count", 1, false, count > 8 ? 0.35 : 0.6});
    }
  }
  if (!stepping) return;
  canvas.line(lens.at(bullets[now.a]), lens.at(bullets[now.b]), {ui::Tone::text, 3});
  for (unsigned number = 0; count <= most_named && number < count; ++number) {
    canvas.label(lens.at(bullets[number]), bullet_name(number), ui::Tone::text, ui::Side::centre);
  }
}

void draw_pair_table(const Scene& scene, ui::Canvas& canvas, Rect room) {
  const unsigned count = bullet_count(scene);
  const bool stepping = is_stepping(scene, canvas);
  if (stepping) room = {room.x + 20, room.y + 20, room.w - 20, room.h - 20};
  const Lens lens({0, 0, 1.0 * count, 1.0 * count}, room);
  const Rect box = lens.frame;
  const auto square = [&](unsigned a, unsigned b, unsigned wide = 1) {
    return lens.at(Rect{1.0 * b, 1.0 * a, 1.0 * wide, 1});
  };
  canvas.fill_rect(box, ui::Tone::card, 1);
  if (count > static_cast<unsigned>(most_few)) {
    canvas.fill_polygon(std::array{box.top_left(), Vec2{box.right(), box.y}, box.bottom_right()},
                        "pair_count", 0.55);
  } else {
    for (unsigned a = 0; a + 1 < count; ++a) {
      canvas.fill_rect(square(a, a + 1, count - a - 1), "pair_count", 0.55);
    }
    const double gap = canvas.pixels(count > most_joined ? 1 : 2);
    for (unsigned i = 1; i < count; ++i) {
      const Vec2 corner = square(i, i).top_left() - Vec2{gap, gap} / 2;
      canvas.fill_rect({corner.x, box.y, gap, box.h}, ui::Tone::scene, 1);
      canvas.fill_rect({box.x, corner.y, box.w, gap}, ui::Tone::scene, 1);
    }
  }
  if (canvas.shows("quarters")) draw_quarters(scene, canvas, box);
  if (!stepping) return;

  canvas.line(box.top_left(), box.bottom_right(), {ui::Tone::muted, 1, true});
  for (const Pair pair : survey_of(scene).found.pairs) {
    canvas.dot(square(std::min(pair.a, pair.b), std::max(pair.a, pair.b)).centre(),
               "touching_pairs", lens.zoom / 4);
  }
  const Pair now = pair_in_hand(scene);
  canvas.rect(square(now.a, now.b), {ui::Tone::text, 3});
  for (unsigned i = 0; count <= most_named && lens.zoom >= 18 && i < count; ++i) {
    const Vec2 middle = square(i, i).centre();
    canvas.text({middle.x, box.y}, bullet_name(i), i == now.b ? ui::Tone::text : ui::Ink("bullets"),
                ui::Side::above);
    canvas.text({box.x, middle.y}, bullet_name(i), i == now.a ? ui::Tone::text : ui::Ink("bullets"),
                ui::Side::left);
  }
}

void draw_sorted(const Scene& scene, ui::Canvas& canvas, Rect room) {
  const Grid& grid = survey_of(scene).grid;
  // Of a long array, only the start fits.
  const unsigned count = std::min(bullet_count(scene), 16U);
  const double left = room.x + 66;
  const double wide = std::min(52.0, (room.right() - left - 24) / count);
  const double top = room.y + 36;
  const auto edge = [&](unsigned place) { return left + wide * place; };
  const auto caption = [&](double y, const char* key) {
    canvas.text({left - 6, y}, canvas.tr(key), ui::Tone::muted, ui::Side::left,
                ui::TextSize::small);
  };
  caption(top - 17, "label.cell_row");
  caption(top + 14, "label.sorted_row");
  caption(top + 39, "label.place_row");

  const int own = static_cast<int>(grid.cells[0]);
  for (unsigned place = 0; place < count; ++place) {
    const Entry& entry = grid.sorted[place];
    const Rect box = {edge(place) + 1.5, top, wide - 3, 28};
    const ui::Ink ink = entry.cell == own ? ui::Ink("cell") : ui::Tone::muted;
    canvas.fill_rect(box, entry.cell == own ? "cell" : "bullets", 0.25, 4);
    if (entry.number == 0) canvas.rect(box, {ui::Tone::text, 1.5});
    canvas.text(box.centre(), bullet_name(entry.number), ui::Tone::text);
    canvas.text({box.centre().x, top + 39}, std::to_string(place), ui::Tone::muted,
                ui::Side::centre, ui::TextSize::small);
    const Places run = places_of(scene, entry.cell);
    if (place != run.from) continue;
    const double end = edge(std::min(run.to, count)) - 3;
    canvas.polyline(std::array{Vec2{box.x + 1.5, top - 2}, Vec2{box.x + 1.5, top - 7},
                               Vec2{end, top - 7}, Vec2{end, top - 2}},
                    {ink, 1.5});
    canvas.text({(box.x + end) / 2, top - 17}, std::to_string(entry.cell), ink, ui::Side::centre,
                ui::TextSize::small);
  }

  const Places run = places_of(scene, own);
  if (run.to > count) return;
  const auto pointer = [&](unsigned place, const char* name, const char* symbol, ui::Side side) {
    const Vec2 foot = {edge(place) + wide / 2, top + 70};
    canvas.arrow(foot, foot - Vec2{0, 22}, {name});
    canvas.label(foot - Vec2{0, 5}, symbol + (" " + std::to_string(place)), name, side);
  };
  pointer(run.from, "own_first", "first", ui::Side::left);
  pointer(run.to, "next_first", "next", run.to + 1 < count ? ui::Side::right : ui::Side::left);
}

}  // namespace shmup::many_bullets
