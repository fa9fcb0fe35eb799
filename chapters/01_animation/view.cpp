// Chapter 1's picture, read upwards: the time on the ruler picks a cell, and the cell is drawn.
#include <algorithm>
#include <climits>

#include "chapters/01_animation/ruler.h"
#include "common/ui/wardrobe.h"

namespace shmup::animation {
namespace {

using ui::Canvas;
using ui::Side;
using ui::TextSize;
using ui::Tone;

struct Layout {
  Rect picture;
  Vec2 sprite;
  double scale = 4;
  Rect sheet;  // the room that 16 cells may take
  Rect ruler;
};

// Stacked from the bottom, because text takes the same room however small the picture is.
Layout layout_with_ruler(Canvas& canvas) {
  constexpr Rect picture = {0, 0, 640, 322};
  canvas.look_at(picture);
  const Rect view = canvas.visible();
  const double px = canvas.pixels(1);
  const double bottom = std::min(270.0, view.bottom() - 50 * px);
  const Rect ruler = Rect::between({20, bottom - std::max(48.0, 36 * px)}, {620, bottom});
  const double sheet_bottom = ruler.y - std::max(46.0, 33 * px);
  const Rect sheet = {24, sheet_bottom - 54, 592, 54};
  const double scale = std::clamp((sheet.y - 10 - view.y) / 25, 1.5, 4.0);
  return {picture, {320, sheet.y - 10 - 12 * scale}, scale, sheet, ruler};
}

Layout layout_for_half(Canvas& canvas) {
  canvas.look_at({0, 0, 320, 250});
  const double px = canvas.pixels(1);
  const Rect ruler = {10, 116 + std::max(36.0, 22 * px), 300, 26};
  return {{0, 0, 320, ruler.bottom() + 52 * px}, {172, 36}, 3, {10, 78, 300, 38}, ruler};
}

Layout layout_for(Canvas& canvas) {
  if (canvas.role() == Canvas::Role::thumbnail) {
    return {{0, 0, 330, 160}, {165, 52}, 4, {-45, 108, 420, 44}, {}};
  }
  if (canvas.role() == Canvas::Role::half) {
    return layout_for_half(canvas);
  }
  if (!canvas.shows("ruler")) return {{0, 0, 640, 330}, {320, 96}, 7, {-40, 216, 720, 68}, {}};
  return layout_with_ruler(canvas);
}

// A row of square cells.
struct Strip {
  Vec2 top_left;
  double size = 0;

  Rect cell(int index) const { return {top_left.x + index * size, top_left.y, size, size}; }
};

// More cells are smaller, but always make a wider strip, so that its end can be dragged.
Strip strip_in(Rect room, int frames) {
  const double size = std::min(room.h, room.w * 1.5 / (frames + 8));
  return {room.centre() - Vec2{frames * size, size} / 2, size};
}

// Paints what draw_animation asks for, and gives the cell.
int paint_actor(const Scene& scene, Canvas& canvas, double scale, Vec2 at, const Actor& actor) {
  Screen screen{scene.state.t_ms};
  scene.code.call<draw_animation>(screen, at, actor.sheet, actor.fps, actor.frames);
  for (const Stamp& stamp : drawn_part(screen.stamps)) {
    canvas.sprite(name_of(stamp.sheet), stamp.cell, stamp.position,
                  {.scale = scale, .own_cell = stamp.cell});
  }
  return screen.stamps.empty() ? 0 : screen.stamps.back().cell;
}

void draw_strip(Canvas& canvas, Strip strip, const char* sheet, int frames, int frame) {
  const double sprite_size = std::string_view(sheet) == "explosion" ? 32 : 24;
  const bool numbered = number_fits(canvas, frames - 1, strip.size);
  for (int cell = 0; cell < drawn_count(frames); ++cell) {
    const Rect box = strip.cell(cell);
    const bool present = cell == frame;
    canvas.fill_rect(box.grown(-1), Tone::card, 1);
    canvas.sprite(
        sheet, cell, box.centre(),
        {.scale = 0.86 * box.w / sprite_size, .alpha = present ? 1 : 0.7, .own_cell = cell});
    if (!numbered && !present) continue;
    canvas.text({box.centre().x, box.bottom()}, std::to_string(cell),
                present ? ui::Ink("frame") : Tone::muted, Side::below, TextSize::small);
  }
  if (frame >= 0 && frame < frames) canvas.rect(strip.cell(frame), {"frame", 3});
}

// A loop longer than the learner's sheet starts it again, and a shorter one leaves cells out.
void mention_own_cells(Canvas& canvas, Strip strip, const char* sheet, int frames) {
  const ui::Costume* own = canvas.painter().wardrobe().instead_of(sheet);
  if (own == nullptr || own->art().cells() == frames) return;
  canvas.label(strip.top_left - Vec2{0, 8},
               canvas.tr("label.own_cells", {std::to_string(own->art().cells())}), Tone::muted);
}

void draw_frames_knob(Canvas& canvas, Rect room, int frames) {
  const Strip strip = strip_in(room, frames);
  const Vec2 end = strip.cell(frames).top_left() - Vec2{0, 6};
  canvas.measure(strip.top_left - Vec2{0, 6}, end, {"frames", 1.5});
  const std::string words = "frames = " + std::to_string(frames);
  if (!canvas.shows("frames_knob")) return canvas.label(end - Vec2{20, 2}, words, "frames");
  canvas.label(end + Vec2{canvas.pixels(4), 0}, words, "frames", Side::right);
  const auto end_of = [room](int count) { return strip_in(room, count).cell(count).x; };
  canvas.handle(
      "frames", end, "frames",
      [end_of](Vec2 to) -> std::vector<sim::Assignment> {
        int count = 1;
        while (count < 16 && to.x > (end_of(count) + end_of(count + 1)) / 2) ++count;
        return {{"frames", 1.0 * count}};
      },
      0.9 * (end_of(frames + 1) - end.x));
}

// Points out a cell that another formula picks.
void mark_other_cell(Canvas& canvas, Strip strip, int cell, const char* words, Tone tone) {
  const Rect box = strip.cell(cell);
  canvas.rect(box.grown(-2), {tone, 2, true});
  canvas.label({box.centre().x, box.y}, canvas.tr(words, {std::to_string(cell)}), tone);
}

void draw_comparisons(const Scene& scene, const Second& second, Canvas& canvas, Strip strip) {
  const long long t_ms = scene.state.t_ms;
  const int fps = scene.settings.fps;
  const int right = intended(scene.code).call<frame_index>(t_ms, fps, second.frames);
  const int rough = scene.code.call<rough_index>(static_cast<double>(t_ms), fps, second.frames);
  if (second.frame != right) mark_other_cell(canvas, strip, right, "label.should_be", Tone::good);
  if (canvas.shows("rough") && rough != right) {
    mark_other_cell(canvas, strip, rough, "label.rough", Tone::bad);
  }
}

// The ship's beam hits at once; its target is back as soon as the explosion has finished.
void draw_shooting(const Scene& scene, Canvas& canvas, Vec2 ship, Vec2 target, double scale) {
  const Actor player = scene.code.call<actors>(scene.settings).back();
  const bool beam = scene.state.t_ms - scene.state.hit_ms < 100 && !canvas.reduced_motion();
  if (beam) canvas.line(ship, target, {"hit_ms", 4});
  paint_actor(scene, canvas, scale * 0.75, ship, player);
  const int cell = scene.code.call<explosion_frame>(scene.state, scene.settings.fps);
  if (cell < explosion_cells) {
    canvas.sprite("explosion", cell, target, {.scale = scale * 0.85});
  } else {
    paint_actor(scene, canvas, scale * 0.75, target, {target, Sheet::drone, 8, 4});
  }
}

void draw_sprites(const Scene& scene, Canvas& canvas, const Layout& layout) {
  const Vec2 at = layout.sprite;
  const double scale = layout.scale;
  if (canvas.shows("explosion")) {
    draw_shooting(scene, canvas, at + Vec2{-28 * scale, 0}, at, scale);
    return;
  }
  const Actor enemy = scene.code.call<actors>(scene.settings).front();
  paint_actor(scene, canvas, scale, at, enemy);
  if (!canvas.shows("gun")) return;
  const double small = canvas.role() == Canvas::Role::half ? 1.7 : scale;
  const Vec2 ship = at + Vec2{14 * scale + 14 * small, 0};
  draw_shooting(scene, canvas, ship, ship + Vec2{32 * small, 0}, small);
}

// What if's old run stands beside the new one.
void draw_ghost(const Scene& scene, Canvas& canvas, const Layout& layout) {
  if (canvas.shows("explosion")) {
    canvas.sprite("explosion", scene.code.call<explosion_frame>(scene.state, scene.settings.fps),
                  layout.sprite + Vec2{30 * layout.scale, 0}, {.scale = layout.scale * 0.85});
    return;
  }
  const Actor enemy = scene.code.call<actors>(scene.settings).front();
  const bool listed = canvas.shows("actors");
  paint_actor(scene, canvas, listed ? 2 : layout.scale,
              listed ? enemy.position + Vec2{-46, -32} : layout.sprite - Vec2{25 * layout.scale, 0},
              enemy);
}

void draw_readouts(const Scene& scene, const Second& second, Canvas& canvas, const Layout& layout) {
  const bool roomy = canvas.role() == Canvas::Role::full;
  const TextSize size = roomy ? TextSize::large : TextSize::normal;
  Vec2 at = {layout.ruler.x - canvas.pixels(6),
             std::max(canvas.visible().y + canvas.pixels(14),
                      roomy ? layout.sprite.y - canvas.pixels(20) : 12)};
  const auto write = [&](const std::string& words, ui::Ink ink) {
    canvas.text(at, words, ink, Side::right, size);
    at.y += std::max(canvas.size_of(words, size).y + canvas.pixels(1), 4.5 * layout.scale);
  };
  if (second.one_shot && !roomy) return;
  if (!roomy || canvas.shows("cells")) write("frame = " + std::to_string(second.frame), "frame");
  if (!roomy) {
    // A loop too long to wrap shows how far a bug has really counted.
    const int count = scene.code.call<frame_index>(scene.state.t_ms, scene.settings.fps, INT_MAX);
    if (number_fits(canvas, count, canvas.pixels(50)))
      write("count = " + std::to_string(count), "count");
  } else if (canvas.shows("counts")) {
    write("count = " + std::to_string(second.count), "count");
  }
  if (!second.one_shot) return;
  canvas.text({layout.ruler.right() + canvas.pixels(6), canvas.visible().y + canvas.pixels(14)},
              canvas.tr("label.hit", {canvas.value_text("hit_ms")}), "hit_ms", Side::left, size);
}

void draw_links(const Second& second, Canvas& canvas, const Layout& layout, Strip strip) {
  const Rect sprite = Rect::around(layout.sprite, Vec2{24, 24} * layout.scale);
  if (second.has_cell(second.frame)) {
    const Rect cell = strip.cell(second.frame);
    canvas.line({cell.centre().x, cell.y}, {sprite.centre().x, sprite.bottom()},
                {"frame", 1.5, false, 0.6});
  } else if (second.one_shot) {
    canvas.label({sprite.right(), sprite.centre().y}, canvas.tr("label.finished"), Tone::muted,
                 Side::right);
  } else {
    canvas.rect(sprite, {Tone::bad, 1.5, true});
    canvas.label({sprite.right(), sprite.centre().y}, canvas.tr("label.no_cell"), Tone::bad,
                 Side::right);
  }
}

// Each actor beside its own sheet. The outlined cell is the one that draw_animation asked for.
void draw_actors(const Scene& scene, Canvas& canvas) {
  for (const Actor& actor : scene.code.call<actors>(scene.settings)) {
    const int cell = paint_actor(scene, canvas, 3.5, actor.position, actor);
    const Strip strip = {
        actor.position + Vec2{80, -20},
        std::min({48.0, 470.0 / actor.frames, std::max(16.0, 105 - canvas.pixels(38))})};
    draw_strip(canvas, strip, name_of(actor.sheet), actor.frames, cell);
    Vec2 at = actor.position + Vec2{74, -20 - canvas.pixels(9)};
    const auto write = [&](const std::string& words, const char* ink, const char* widest) {
      canvas.text(at, words, ink, Side::right);
      at.x += canvas.size_of(widest).x + canvas.pixels(10);
    };
    write("fps = " + std::to_string(actor.fps), "fps", "fps = 00");
    write("frames = " + std::to_string(actor.frames), "frames", "frames = 00");
    const double loops = scene.code.call<loops_per_second>(actor.fps, actor.frames);
    canvas.text(at, canvas.tr("label.loops", {pretty_number(loops)}), "loops", Side::right);
  }
}

}  // namespace

void draw(const Scene& scene, Canvas& canvas) {
  if (canvas.shows("uneven")) return draw_uneven(scene, canvas);
  const Layout layout = layout_for(canvas);
  canvas.look_at(layout.picture);
  if (canvas.role() == Canvas::Role::ghost) {
    draw_ghost(scene, canvas, layout);
    return;
  }
  if (canvas.shows("stars")) canvas.stars({-0.6 * static_cast<double>(canvas.tick()), 0});
  if (canvas.shows("actors")) {
    draw_actors(scene, canvas);
    return;
  }
  const Second second = present_second(scene, canvas.shows("explosion"));
  const Strip strip = strip_in(layout.sheet, second.frames);
  const bool roomy = canvas.role() == Canvas::Role::full;
  draw_links(second, canvas, layout, strip);
  draw_sprites(scene, canvas, layout);
  draw_strip(canvas, strip, second.sheet(), second.frames, second.frame);
  if (roomy && canvas.shows("frames")) draw_frames_knob(canvas, layout.sheet, second.frames);
  if (roomy) mention_own_cells(canvas, strip, second.sheet(), second.frames);
  if (roomy && !second.one_shot) draw_comparisons(scene, second, canvas, strip);
  if (!canvas.shows("ruler")) {
    canvas.label(layout.sprite + Vec2{13 * layout.scale, 0},
                 canvas.tr("label.loops", {canvas.value_text("loops", 2)}), "loops", Side::right);
    return;
  }
  draw_readouts(scene, second, canvas, layout);
  const Vec2 now = draw_ruler(scene, second, canvas, layout.ruler);
  if (canvas.shows("cells") && second.has_cell(second.frame)) {
    const Rect cell = strip.cell(second.frame);
    canvas.line(now, {cell.centre().x, cell.bottom() + canvas.pixels(20)},
                {"frame", 1.5, false, 0.6});
  }
}

}  // namespace shmup::animation
