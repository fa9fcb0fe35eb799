// Lays out chapter 11's picture: a line of counts, the field, and a panel beside or under it.
#include <cmath>

#include "chapters/11_many_bullets/chapter.h"
#include "chapters/11_many_bullets/picture.h"

namespace shmup::many_bullets {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;

Rect take_top(Rect& room, double height) {
  room = {room.x, room.y + height, room.w, room.h - height};
  return {room.x, room.y - height, room.w, height};
}

Rect take_bottom(Rect& room, double height) {
  room.h -= height;
  return {room.x, room.bottom(), room.w, height};
}

Rect take_right(Rect& room, double width) {
  constexpr double gap = 12;
  room.w -= width + gap;
  return {room.right() + gap, room.y, width, room.h};
}

// One unit is a screen pixel, or a little more in a large scene, where text is larger too.
Rect whole_canvas(Canvas& canvas) {
  const Vec2 size = canvas.visible().size() / canvas.pixels(1);
  const double unit = size.y < 560 ? 1 : 1.3;
  canvas.look_at({0, 0, size.x / unit, size.y / unit});
  return canvas.visible();
}

void write_verdict(const Scene& scene, Canvas& canvas, Vec2 right) {
  const Survey& survey = survey_of(scene);
  const auto say = [&](const char* key, auto count, ui::Ink ink) {
    canvas.label(right, canvas.tr(key, {grouped(static_cast<double>(count))}), ink, Side::left);
  };
  if (!survey.missed.empty()) {
    say("label.missed", survey.missed.size(), Tone::bad);
  } else if (survey.extra > 0) {
    say("label.extra", survey.extra, Tone::bad);
  } else {
    say("label.hits", survey.found.pairs.size(), "touching_pairs");
  }
}

void write_heading(const Scene& scene, Canvas& canvas, Rect room) {
  const Vec2 left = {room.x - 8, room.centre().y};
  const Vec2 right = {room.right() + 8, left.y};
  const Settings& settings = scene.settings;
  const Grid& grid = survey_of(scene).grid;
  const bool full = canvas.role() == Canvas::Role::full;
  if (canvas.shows("numbers") || canvas.shows("sorted")) {
    const int cell = marked_cell(scene);
    const bool exists = cell >= 0 && cell < grid.columns * grid.rows;
    canvas.label(left, canvas.tr(exists ? "label.cell" : "label.no_cell", {std::to_string(cell)}),
                 exists ? ui::Ink("cell") : Tone::bad, Side::right);
    if (canvas.shows("sorted")) return;
    canvas.label(room.centre(), canvas.tr("label.columns", {std::to_string(grid.columns)}),
                 "columns", full ? Side::left : Side::right);
  } else if (canvas.shows("axes")) {
    const auto along = [&](const char* key, double at) {
      return canvas.tr(key, {pretty_number(at), pretty_number(settings.cell_size),
                             pretty_number(at / settings.cell_size, 3),
                             pretty_number(scene.code.call<column_of>(at, settings.cell_size))});
    };
    canvas.label(left, along("label.to_column", settings.x), "column", Side::right);
    canvas.label(right, along("label.to_row", settings.y), "row", Side::left);
  } else {
    const std::string loop =
        canvas.tr("label.loop_tests", {grouped(scene.code.call<pair_count>(count_of(scene)))});
    const std::string cells =
        canvas.tr("label.grid_tests", {grouped(static_cast<double>(survey_of(scene).found.tests))});
    if (canvas.shows("table") || (canvas.shows("times") && full)) {
      canvas.label(left, canvas.tr("label.bullets", {grouped(count_of(scene))}), "bullets",
                   Side::right);
    } else {
      canvas.label(left, cells, "grid_tests", Side::right);
      if (full) canvas.label(room.centre(), loop, "pair_count", Side::centre);
    }
    if (canvas.shows("stepping")) {
      canvas.label(right, loop, "pair_count", Side::left);
    } else {
      write_verdict(scene, canvas, right);
    }
  }
}

// The field, with room to drag the marked bullet out of it where the step is about that.
Rect field_window(const Scene& scene, const Canvas& canvas) {
  const Vec2 field = scene.state.field;
  const Settings& settings = scene.settings;
  const Rect whole = {0, 0, field.x, field.y};
  const Vec2 marked = {settings.x, settings.y};
  if (!canvas.shows("numbers") && whole.contains(marked)) return whole;
  const Rect wide = whole.grown(settings.cell_size / 2);
  const double rim = settings.radius;
  return Rect::between(
      {std::min(wide.x, marked.x - rim), std::min(rim - settings.cell_size / 2, marked.y - rim)},
      {std::max(wide.right(), marked.x + rim), std::max(field.y + rim, marked.y + rim)});
}

void draw_close_up(const Scene& scene, Canvas& canvas, const Lens& lens) {
  if (canvas.role() == Canvas::Role::ghost) return draw_bullets(scene, canvas, lens);
  if (canvas.shows("table")) {
    canvas.rect(lens.frame, {Tone::line, 1});
    draw_pair_lines(scene, canvas, lens);
  } else {
    draw_cells(scene, canvas, lens);
  }
  draw_bullets(scene, canvas, lens);
  if (!canvas.shows("table")) draw_marked(scene, canvas, lens);
}

bool is_cut_down(const Scene& scene) {
  const bool slider_asks_more = how_many(scene.settings) > settings_in_play(scene).bullets;
  return slider_asks_more || scene.state.bullets.size() > bullets_of(scene).size();
}

void write_note(Canvas& canvas, Rect& room, const std::string& words) {
  const Rect strip = take_bottom(room, canvas.size_of(words, ui::TextSize::small).y + 4);
  canvas.text(strip.centre() + Vec2{0, 4}, words, Tone::accent, Side::centre, ui::TextSize::small);
}

void draw_without_grid(const Scene& scene, Canvas& canvas, Rect room) {
  write_note(canvas, room, canvas.tr("label.no_grid"));
  const auto side = [](double length) { return std::max(course::tame(length), 1.0); };
  const Lens lens({0, 0, side(scene.state.field.x), side(scene.state.field.y)}, room);
  canvas.rect(lens.frame, {Tone::line, 1});
  draw_bullets(scene, canvas, lens);
}

// A field too large to make out is shown whole, with the marked bullet's corner magnified.
void draw_magnified(const Scene& scene, Canvas& canvas, Rect room) {
  const Vec2 field = scene.state.field;
  const Rect side = take_right(room, std::min(room.h, room.w * 0.36));
  const Lens far({0, 0, field.x, field.y}, room);
  const double span = std::clamp(7 * scene.settings.cell_size, 100.0, 260.0);
  // It moves on in whole windows, so that it stands still under a dragged bullet.
  const auto corner = [span](double at, double centred_on) {
    const double origin = centred_on - span / 2;
    return origin + span * column_of(at - origin, span);
  };
  const Lens near(
      {corner(scene.settings.x, Settings().x), corner(scene.settings.y, Settings().y), span, span},
      Rect::around(side.centre(), {side.w, far.frame.h}));
  draw_bullets(scene, canvas, far);
  canvas.rect(far.frame, {Tone::line, 1});
  draw_close_up(scene, canvas, near);
  const Rect spot = far.at(near.window);
  canvas.rect(spot, {Tone::text, 2});
  canvas.line({spot.right(), spot.y}, near.frame.top_left(), {Tone::text, 1, false, 0.7});
  canvas.line(spot.bottom_right(), {near.frame.x, near.frame.bottom()},
              {Tone::text, 1, false, 0.7});
  canvas.rect(near.frame, {Tone::text, 1.5});
}

}  // namespace

std::string grouped(double count) {
  if (!(count >= 0 && count < 1e15)) return pretty_number(count);
  std::string digits = std::to_string(std::llround(count));
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string bullet_name(unsigned number) {
  return {static_cast<char>('A' + number % 26)};
}

void draw(const Scene& scene, Canvas& canvas) {
  const Canvas::Role role = canvas.role();
  Rect room = whole_canvas(canvas).grown(role == Canvas::Role::thumbnail ? -3 : -10);
  const bool panels = role != Canvas::Role::ghost;
  if (is_cut_down(scene))
    write_note(canvas, room, canvas.tr("label.fewer", {grouped(most_with_versions)}));
  if (survey_of(scene).broken) return draw_without_grid(scene, canvas, room);
  if (role != Canvas::Role::thumbnail) {
    const Rect heading = take_top(room, 26);
    if (panels) write_heading(scene, canvas, {heading.x, heading.y, heading.w, 18});
  }
  if (canvas.shows("times") && role != Canvas::Role::half && role != Canvas::Role::thumbnail) {
    const Rect strip = take_bottom(room, canvas.shows("table") ? 52 : 76);
    if (panels) draw_timings(scene, canvas, strip);
  }
  if (canvas.shows("sorted")) {
    const Rect strip = take_bottom(room, 112);
    if (panels) draw_sorted(scene, canvas, strip);
    // This heading is only a corner's worth, so a short field may rise beside it.
    if (room.h < 110) take_top(room, -28);
  }
  if (canvas.shows("table")) {
    const Rect side = take_right(room, room.w / 2 - 6);
    if (panels) draw_pair_table(scene, canvas, side);
  }
  if (canvas.shows("axes")) {
    take_top(room, 18);
    room = {room.x + 20, room.y, room.w - 20, room.h};
  }
  const bool vast = scene.state.field.x > 1000 && count_of(scene) > most_few;
  if (vast && !canvas.shows("table")) {
    draw_magnified(scene, canvas, room);
  } else {
    draw_close_up(scene, canvas, Lens(field_window(scene, canvas), room));
  }
}

}  // namespace shmup::many_bullets
