// The diagrams under the stage: the schedule, the random numbers, safe time and the states.
#include <algorithm>
#include <cmath>

#include "chapters/12_waves/view.h"

namespace shmup::waves {
namespace {

// Lays the stage's ticks out along a panel.
struct Ruler {
  double left = 0;
  double per_tick = 1;

  double x(double tick) const { return left + tick * per_tick; }
  double tick(double at_x) const { return (at_x - left) / per_tick; }
};

Ruler ruler_for(const Scene& scene, Rect panel) {
  const Staging& settings = scene.settings;
  const int wave_end =
      scene.code.call<spawn_tick>(settings.first_tick, settings.gap, settings.count);
  const int span = std::max({settings.ruler, wave_end, scene.state.stage.now});
  return {panel.x + 28, (panel.w - 56) / span};
}

// Whole gaps since the first enemy are solid; the part gap that division drops is dashed.
void draw_gaps_passed(const Scene& scene, Ruler ruler, double y, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const int now = scene.state.stage.now;
  const int due = intended(scene.code)
                      .call<enemies_due>(now, settings.first_tick, settings.gap, settings.count);
  const auto x_of = [&](int index) {
    return ruler.x(scene.code.call<spawn_tick>(settings.first_tick, settings.gap, index));
  };
  for (int index = 1; index < drawn_count(due); ++index) {
    canvas.measure({x_of(index - 1), y}, {x_of(index), y}, {"gap", 3});
  }
  if (due > 0) canvas.line({x_of(due - 1), y}, {ruler.x(now), y}, {"gap", 1.5, true, 0.7});
}

void draw_wave_handles(const Scene& scene, Ruler ruler, double y, double down, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const int first_tick = settings.first_tick;
  const Vec2 first = {ruler.x(first_tick), y};
  const Vec2 second = {ruler.x(scene.code.call<spawn_tick>(first_tick, settings.gap, 1)), y};
  canvas.handle(
      "first_tick", first, "first_tick",
      [ruler](Vec2 to) -> Changes {
        return {{"first_tick", ruler.tick(to.x)}};
      },
      5 * ruler.per_tick);
  canvas.handle(
      "gap", second, "gap",
      [ruler, first_tick](Vec2 to) -> Changes {
        return {{"gap", ruler.tick(to.x) - first_tick}};
      },
      ruler.per_tick);
  if (canvas.shows("due")) return;
  const Vec2 drop = {0, down};
  canvas.measure(Vec2{ruler.x(0), y} + drop, first + drop, {"first_tick"});
  const int gaps = std::clamp(scene.state.stage.squads[0].spawned, 1, max_count) - 1;
  Vec2 end = first + drop;
  for (int index = 1; index <= gaps; ++index) {
    const Vec2 next = {ruler.x(scene.code.call<spawn_tick>(first_tick, settings.gap, index)),
                       end.y};
    canvas.measure(end, next, {"gap"});
    end = next;
  }
  canvas.label(first + drop, canvas.tr("label.first", {pretty_number(first_tick)}), "first_tick",
               Side::below);
  canvas.label(end, canvas.tr("label.gaps", {pretty_number(settings.gap), pretty_number(gaps)}),
               "gap", Side::right);
}

void draw_state_box(Rect box, Mode mode, Mode current, Canvas& canvas) {
  const bool lit = mode == current;
  canvas.fill_rect(box, lit ? ui::Ink("Mode") : ui::Ink(Tone::scene), 1, 6);
  canvas.text(box.centre(), canvas.tr(name_of(mode)), lit ? Tone::scene : Tone::text);
}

}  // namespace

void draw_first_wave(const Scene& scene, Rect panel, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const Stage& stage = scene.state.stage;
  const Ruler ruler = ruler_for(scene, panel);
  const double stretch = panel.h / 160;
  const double y = panel.y + 78 * stretch;
  const double room = settings.gap * ruler.per_tick;
  const int spawned = stage.squads[0].spawned;
  canvas.arrow({ruler.x(0), y}, {panel.right() - 10, y}, {Tone::muted, 1.5});
  canvas.dot({ruler.x(0), y}, Tone::muted, 3);
  for (int index = 0; index < settings.count; ++index) {
    const int tick = scene.code.call<spawn_tick>(settings.first_tick, settings.gap, index);
    const double x = ruler.x(tick);
    const bool out = index < spawned;
    canvas.line({x, y - 12}, {x, y + 5}, {"count", 1.5});
    canvas.sprite(
        "drone", 0, {x, y - 28 * stretch},
        {.scale = std::clamp(room / 26, 0.4, 1.25), .alpha = out ? 1 : 0.25, .leftward = true});
    if (room > canvas.pixels(30) || index == 0 ||
        (index + 1 == settings.count && room * index > canvas.pixels(36))) {
      const bool latest = canvas.shows("indexes") && index + 1 == spawned;
      canvas.text({x, y + 8 * stretch}, pretty_number(tick),
                  latest ? ui::Ink("spawn_tick") : Tone::muted, Side::below, TextSize::small);
    }
  }
  draw_wave_handles(scene, ruler, y, 42 * stretch, canvas);

  const Vec2 head = {ruler.x(stage.now), panel.y + 20 * stretch};
  const bool counting = canvas.shows("due");
  canvas.line(head, {head.x, y + (counting ? 46 * stretch : 0)}, {"now"});
  canvas.handle(
      "now", head, "now",
      [ruler](Vec2 to) -> Changes {
        return {{"start_at", ruler.tick(to.x)}};
      },
      ruler.per_tick);
  canvas.label(head, canvas.tr("label.now", {canvas.value_text("now")}), "now",
               head.x < panel.centre().x ? Side::right : Side::left);
  if (!counting) return;
  if (canvas.role() == Canvas::Role::full) draw_gaps_passed(scene, ruler, y + 42 * stretch, canvas);
  const int due =
      scene.code.call<enemies_due>(stage.now, settings.first_tick, settings.gap, settings.count);
  canvas.label({head.x, y + 62 * stretch}, canvas.tr("label.due", {pretty_number(due)}), "due",
               Side::centre);
}

void draw_all_waves(const Scene& scene, Rect panel, Canvas& canvas) {
  const Stage& stage = scene.state.stage;
  const Ruler ruler = ruler_for(scene, panel);
  for (int row = 0; row < scene.settings.wave_count; ++row) {
    const Wave wave = scene.code.call<schedule>(scene.settings, row);
    const auto slot = static_cast<std::size_t>(row);
    const double y = panel.y + 14 + 13.0 * row;
    for (int index = 0; index < drawn_count(wave.count); ++index) {
      const double x = ruler.x(scene.code.call<spawn_tick>(wave.first_tick, wave.gap, index));
      canvas.sprite(
          wave_sheets[slot], 0, {x, y},
          {.scale = 0.8, .alpha = index < stage.squads[slot].spawned ? 1 : 0.3, .leftward = true});
    }
  }
  const double x = ruler.x(stage.now);
  canvas.line({x, panel.y + 4}, {x, panel.bottom() - 4}, {"now"});
}

void draw_numbers(const Scene& scene, Rect panel, Canvas& canvas) {
  const Stage& stage = scene.state.stage;
  const Squad& squad = stage.squads[0];
  const bool full = canvas.role() == Canvas::Role::full;
  const TextSize size = full ? TextSize::large : TextSize::normal;
  const double stretch = panel.h / 160;
  const int room = static_cast<int>((panel.w - 20) / (canvas.size_of("0000", size).x + 26));
  const int boxes = std::clamp(room, 3, full ? 7 : 5);
  const double pitch = (panel.w - 20) / boxes;
  const int spawned = std::clamp(squad.spawned, 0, max_count);
  const int first = std::max(0, spawned + 2 - boxes);
  for (int i = first; i < first + boxes; ++i) {
    const Rect box =
        Rect::around({panel.x + 10 + pitch * (i - first + 0.5), panel.y + 88 * stretch},
                     {pitch - 24, 42 * stretch});
    canvas.fill_rect(box, Tone::scene, 1, 5);
    if (i > first)
      canvas.arrow({box.x - 22, box.centre().y}, {box.x - 2, box.centre().y}, {Tone::muted});
    if (i > spawned + (full ? 1 : 0)) {
      canvas.text(box.centre(), "?", Tone::muted);
      continue;
    }
    const bool next = i > spawned;
    const int number = next     ? scene.code.call<next_number>(stage.number)
                       : i == 0 ? stage.seed
                                : squad.enemies[static_cast<std::size_t>(i - 1)].number;
    const char* ink = next ? "next_number" : i == 0 ? "seed" : "number";
    canvas.text(box.centre(), pretty_number(number), ink, Side::centre, size);
    if (i >= spawned) canvas.rect(box, {ink, 2, next});
    if (i == 0 || next) canvas.text({box.centre().x, box.y - 2}, canvas.tr(ink), ink, Side::above);
    if (i > 0 && !next)
      canvas.sprite("drone", 0, {box.centre().x, box.y - 22}, {.scale = 1.2, .leftward = true});
  }
  if (full) {
    canvas.text({panel.centre().x, panel.y + 136 * stretch}, canvas.tr("label.scramble"),
                Tone::muted);
  }
}

void draw_safe_time(Rect panel, Canvas& canvas) {
  constexpr double span = 360;
  const double end = std::max(span, static_cast<double>(canvas.tick()));
  const double per_tick = (panel.w - 150) / span;
  const Ruler ruler = {panel.x + 130 - (end - span) * per_tick, per_tick};
  const auto row = [&](const char* reading, double y, ui::Ink ink) {
    canvas.text({panel.x + 10, y}, canvas.tr(std::string("row.") + reading), ink, Side::right);
    canvas.line({ruler.x(end - span), y}, {ruler.x(end), y}, {Tone::line, 1});
    return canvas.history(reading);
  };
  const auto bars = [&](const char* reading, double y, ui::Ink ink) {
    const std::vector<Vec2> past = row(reading, y, ink);
    std::size_t from = 0;
    for (std::size_t i = 0; i < past.size(); ++i) {
      if (past[i].y == 0) {
        from = i + 1;
      } else if (i + 1 == past.size() || past[i + 1].y == 0) {
        canvas.fill_rect(
            Rect::between({ruler.x(past[from].x), y - 9}, {ruler.x(past[i].x + 1), y + 9}), ink,
            0.9, 3);
      }
    }
  };
  bars("touching", panel.y + 30, ui::Hue::orange);
  bars("safe_left", panel.y + 68, "safe_left");
  const double y = panel.y + 106;
  const std::vector<Vec2> lives = row("lives", y, "lives");
  for (std::size_t i = 1; i < lives.size(); ++i) {
    if (lives[i].y >= lives[i - 1].y) continue;
    const double x = ruler.x(lives[i].x);
    canvas.line({x, panel.y + 18}, {x, y - 10}, {"lives", 1.5, true});
    canvas.sprite("heart", 0, {x, y}, {2.5});
  }
}

void draw_states(const Scene& scene, Rect panel, Canvas& canvas) {
  const Vec2 size = {126, 32};
  const double y = panel.y + 58;
  const Rect title = Rect::around({70, y}, {100, 32});
  const Rect playing = Rect::around({245, y}, {100, 32});
  const Rect victory = Rect::around({545, y - 28}, size);
  const Rect game_over = Rect::around({545, y + 28}, size);
  const Mode current = scene.state.mode;
  draw_state_box(title, Mode::title, current, canvas);
  draw_state_box(playing, Mode::playing, current, canvas);
  draw_state_box(victory, Mode::victory, current, canvas);
  draw_state_box(game_over, Mode::game_over, current, canvas);

  const ui::Pen press = {Tone::muted, 1.5};
  canvas.arrow({title.right(), y}, {playing.x, y}, press);
  canvas.text({(title.right() + playing.x) / 2, y}, canvas.tr("label.fire"), Tone::muted,
              Side::above, TextSize::small);
  const double back_x = panel.right() - 14;
  const double back_y = panel.bottom() - 14;
  const auto ending = [&](Rect box, const char* reading, Side side) {
    const Vec2 bend = {playing.right() + 24, box.centre().y};
    canvas.line({playing.right(), y}, bend, {reading});
    canvas.arrow(bend, {box.x, bend.y}, {reading});
    canvas.text({(bend.x + box.x) / 2, bend.y}, std::string(reading) + " == 0", reading, side,
                TextSize::small);
    canvas.line({box.right(), bend.y}, {back_x, bend.y}, press);
  };
  ending(victory, "enemies_left", Side::above);
  ending(game_over, "lives", Side::above);
  canvas.polyline(
      std::array{Vec2{back_x, victory.centre().y}, Vec2{back_x, back_y}, Vec2{70, back_y}}, press);
  canvas.arrow({70, back_y}, {70, title.bottom()}, press);
  canvas.text({160, back_y}, canvas.tr("label.fire"), Tone::muted, Side::above, TextSize::small);
}

}  // namespace shmup::waves
