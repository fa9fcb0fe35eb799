// The slot table: one card for each slot, and the latest search hopping along them.
#include <algorithm>
#include <cmath>

#include "chapters/03_charge_shot/view.h"
#include "common/math/world.h"

namespace shmup::charge_shot {
namespace {

using ui::Canvas;
using ui::Side;
using ui::TextSize;
using ui::Tone;

struct Table {
  Rect cards;
  int size = 1;
  double gutter = 0;

  Rect card(int slot) const {
    const double pitch = cards.w / size;
    return {cards.x + pitch * slot + gutter / 2, cards.y, pitch - gutter, cards.h};
  }
};

void draw_flag(Canvas& canvas, Vec2 foot, double height, bool raised) {
  const ui::Ink ink = raised ? ui::Ink("in_use") : Tone::muted;
  const Vec2 top = foot - Vec2{0, height * (raised ? 1 : 0.5)};
  canvas.line(foot, foot - Vec2{0, height}, {ink, 1.5, false, raised ? 1 : 0.5});
  canvas.fill_polygon(std::array{top, top + Vec2{0.7, 0.25} * height, top + Vec2{0, 0.5} * height},
                      ink, raised ? 1 : 0.4);
}

// From the top: the index, the flag, the shot, and how far across the screen that has got.
void draw_card(const Scene& scene, Canvas& canvas, Rect card, int slot) {
  const Shot& shot = scene.state.shots[static_cast<std::size_t>(slot)];
  const double px = layout_unit(canvas);
  const double x = card.centre().x;
  const bool stuck = shot.in_use && scene.code.call<shot_gone>(shot.x, shot_half);
  const ui::Ink ink = stuck ? Tone::bad : ui::Ink("in_use");
  canvas.fill_rect(card, Tone::card, shot.in_use ? 1 : 0.35, 4);
  canvas.rect(card, shot.in_use ? ui::Pen{ink, 1.5} : ui::Pen{Tone::line, 1});

  const bool wide = card.w > 44 * px;
  const bool tall = card.h > 84 * px;
  double y = card.y + 12 * px;
  if (card.w > 21 * px || slot % 2 == 0) {
    canvas.text({wide ? x - 8 * px : x, y}, std::to_string(slot),
                shot.in_use ? ui::Ink("slot") : Tone::muted, Side::centre,
                wide ? TextSize::large : TextSize::small);
  }
  if (!wide) y += 19 * px;
  if (y + 8 * px < card.bottom())
    draw_flag(canvas, {wide ? x + 7 * px : x - 4 * px, y + 8 * px}, 15 * px, shot.in_use);
  y += 12 * px;
  if (wide && tall) {
    canvas.text({x, y + 9 * px}, shot.in_use ? "true" : "false",
                shot.in_use ? ui::Ink("in_use") : Tone::muted, Side::centre, TextSize::small);
    y += 18 * px;
  }
  if (!shot.in_use) return;

  const Rect track = {card.x + 4 * px, card.bottom() - 8 * px, card.w - 8 * px, 4 * px};
  const double size = std::clamp(track.y - y - 2 * px, 0.0, std::min(card.w - 4 * px, 72 * px));
  draw_shot(scene, canvas, shot.power, Rect::around({x, (y + track.y) / 2}, {size, size}));
  const double across = std::min(shot.x / (world_width + shot_half), 1.0);
  canvas.fill_rect(track, Tone::scene, 1);
  canvas.fill_rect({track.x, track.y, track.w * across, track.h}, stuck ? Tone::bad : Tone::text,
                   1);
}

void draw_hop(Canvas& canvas, Vec2 from, Vec2 to, double height, ui::Pen pen) {
  std::array<Vec2, 9> arc;
  for (std::size_t i = 0; i < arc.size(); ++i) {
    const double along = static_cast<double>(i) / 8;
    arc[i] = from + (to - from) * along - Vec2{0, 4 * along * (1 - along) * height};
  }
  canvas.polyline(arc, pen);
}

// While a tick is stepped through, it is only that tick's. One that is under way has no tick yet.
Search search_shown(const Scene& scene, const Canvas& canvas) {
  if (const std::optional<double> slot = canvas.local_number("find_free_slot", "i")) {
    const int index = static_cast<int>(course::tame(*slot));
    return {-1, index, {}, is_any_free_below(scene.state, index)};
  }
  const bool is_old = canvas.part_way() && scene.tally.search.tick != canvas.tick();
  return is_old ? Search() : scene.tally.search;
}

// The search is over within its tick. Its hops are spread over the next few, so the eye can follow.
void draw_search(const Scene& scene, Canvas& canvas, const Table& table, double hop_height) {
  const Search search = search_shown(scene, canvas);
  const int age = scene.state.ticks - search.tick;
  if (search.tick == 0 || (age > 45 && !canvas.paused())) return;
  const double px = layout_unit(canvas);
  const bool found = search.slot != no_slot;
  const int last = found ? std::clamp(search.slot, 0, table.size - 1) : table.size - 1;
  const bool leisurely = scene.settings.trigger != Trigger::rapid && found && !canvas.paused();
  const int first = search.passed_a_free_slot ? last : 0;
  const int reached = leisurely ? std::min(last, first + age / 2) : last;
  const ui::Ink ink = found ? ui::Ink("slot") : Tone::bad;
  const double radius = std::min(8.0, table.card(0).w / px / 2);
  const auto stop = [&](int slot) {
    return Vec2{table.card(slot).centre().x, table.cards.y - (radius + 3) * px};
  };
  for (int slot = first + 1; slot <= reached; ++slot) {
    draw_hop(canvas, stop(slot - 1), stop(slot), hop_height, {ink, 2});
  }
  for (int slot = first; slot <= reached; ++slot) {
    const bool is_free =
        search.tick < 0 ? !nearest_element(scene.state.shots, slot).in_use : slot == search.slot;
    canvas.lamp(stop(slot), is_free, radius);
  }
  if (!found || reached < last || search.tick < 0) return;
  const double glow = canvas.reduced_motion() ? 0 : std::max(0.0, 1 - age / 45.0);
  canvas.fill_rect(table.card(last), "slot", 0.3 * glow, 4);
  canvas.rect(table.card(last), {"slot", 3});
}

void draw_tally(const Scene& scene, Canvas& canvas, Rect row) {
  const double y = row.centre().y;
  const std::string in_use = canvas.tr(
      "label.in_use", {canvas.value_text("active_shots"), canvas.value_text("pool_size")});
  canvas.text({row.x, y}, in_use, "in_use", Side::right);
  if (scene.tally.dropped > 0) {
    const std::string drops = canvas.tr("label.drops", {std::to_string(scene.tally.dropped)});
    const bool fits = canvas.size_of(in_use).x + canvas.size_of(drops).x + canvas.pixels(8) < row.w;
    canvas.text({row.right(), y}, fits ? drops : "× " + std::to_string(scene.tally.dropped),
                Tone::bad, Side::left);
  }
  if (search_shown(scene, canvas).tick <= 0 || row.w < canvas.pixels(500)) return;
  if (scene.tally.search.slot == no_slot) {
    canvas.text(row.centre(), canvas.tr("label.none_free"), Tone::bad);
  } else {
    canvas.text(row.centre(), canvas.tr("label.found", {std::to_string(scene.tally.search.slot)}),
                "slot");
  }
}

}  // namespace

void draw_slots_panel(const Scene& scene, Canvas& canvas, Rect panel) {
  const double px = layout_unit(canvas);
  const double hop_height = std::clamp(0.1 * panel.h, 6 * px, 22 * px);
  const double top = panel.y + 38 * px + hop_height;
  const int size = scene.settings.pool_size;
  const double width = std::min(panel.w, 110 * px * size);
  const Table table = {
      {panel.centre().x - width / 2, top, width, std::max(px, panel.bottom() - 8 * px - top)},
      size,
      std::min(5 * px, width / size / 8)};
  draw_tally(scene, canvas, {panel.x, panel.y + 3 * px, panel.w, 22 * px});
  for (int slot = 0; slot < size; ++slot) draw_card(scene, canvas, table.card(slot), slot);
  draw_search(scene, canvas, table, hop_height);
}

}  // namespace shmup::charge_shot
