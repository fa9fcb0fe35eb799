#include "common/ui/scene/scene_chrome.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "common/lesson/line_breaks.h"
#include "common/math/world.h"
#include "common/ui/layout/split.h"
#include "common/ui/panes/timeline_bar.h"

namespace shmup::ui {
namespace {

constexpr double note_pitch = 17;
constexpr double note_padding = 3;  // above and below a strip's lines
constexpr double chrome_margin = 8;
constexpr double fire_width = 82;
constexpr double narrowest_column = 84;
constexpr double roomy_column = 124;

// Notes set one after another, as running text.
class NoteLines {
 public:
  NoteLines(Ui& ui, std::span<const SceneNote> notes, double room) : ui_(ui), notes_(notes) {
    for (const SceneNote& note : notes)
      text_.push_back({note.words + (&note == &notes.back() ? "" : "  ·  ")});
    fragments_ = lesson::wrap(text_, room, [&](std::size_t, std::string_view piece) {
      return ui.paint.width(piece, fonts::small);
    });
  }
  NoteLines(const NoteLines&) = delete;

  double height() const {
    return fragments_.empty() ? 0 : (fragments_.back().line + 1) * note_pitch;
  }

  void draw(Vec2 top_left) const {
    for (const lesson::Fragment& piece : fragments_) {
      ui_.paint.text(top_left + Vec2{piece.x, (piece.line + 0.5) * note_pitch}, piece.text,
                     fonts::small, notes_[piece.span].colour);
    }
  }

 private:
  Ui& ui_;
  std::span<const SceneNote> notes_;
  lesson::RichText text_;
  std::vector<lesson::Fragment> fragments_;
};

double height_of(Ui& ui, std::span<const SceneNote> notes, bool beside, double room) {
  if (!beside) return NoteLines(ui, notes, room).height();
  double height = -chrome_margin;
  for (const SceneNote& note : notes)
    height += NoteLines(ui, {&note, 1}, room).height() + chrome_margin;
  return height;
}

bool keeps_world_shape(const course::Play& play) {
  return play.chapter().can.display_height > 0 && play.timeline().twin() == nullptr;
}

bool has_fire_button(const Ui& ui, const course::Play& play) {
  // In a game the whole pane is a finger's button.
  const bool needless = ui.by_finger() && play.chapter().can.name_its_keys &&
                        play.directives().lists("controls", "move");
  return play.directives().lists("controls", "fire") && ui.view != View::picture && !needless;
}

// With the button's own gap above and below.
double fire_row_height(const Ui& ui) {
  return (ui.by_finger() ? finger_size : ui.target(22)) + 4;
}

double room_for_notes(const Ui& ui, const course::Play& play, double width) {
  return width - 2 * chrome_margin - (has_fire_button(ui, play) ? fire_width + chrome_margin : 0);
}

}  // namespace

void SceneChrome::take_notes(Ui& ui, const course::Study& study, double width) {
  if (std::exchange(width_, width) != width) {
    strip_ = column_ = 0;
    measured_ = false;
  }
  notes_ = scene_notes(ui, study);
  const course::Play& play = study.play();
  hints_.clear();
  if (ui.view == View::picture || play.directives().text("controls").empty()) return;
  hints_ = {{controls_hint(ui, play), ui.theme.muted},
            {ui.tr("scene.keys_paused"), ui.theme.muted}};
}

// Room for either hint is kept ready, so that a pause moves nothing.
double SceneChrome::height_needed(Ui& ui, bool beside, double room) const {
  if (!notes_.empty()) return height_of(ui, notes_, beside, room);
  double height = 0;
  for (const SceneNote& hint : hints_)
    height = std::max(height, height_of(ui, {&hint, 1}, beside, room));
  return height;
}

double SceneChrome::strip_height(Ui& ui, const course::Play& play) {
  // Nothing may move under a drag.
  if (ui.mouse_down() && measured_) return strip_;
  measured_ = true;
  const double words = height_needed(ui, false, room_for_notes(ui, play, width_));
  if (words > 0) strip_ = std::max(strip_, words + 2 * note_padding);
  if (has_fire_button(ui, play)) strip_ = std::max(strip_, fire_row_height(ui));
  return strip_;
}

double SceneChrome::height(Ui& ui, const course::Study& study, double width) const {
  if (keeps_world_shape(study.play())) return 0;
  SceneChrome trial = *this;
  trial.take_notes(ui, study, width);
  return trial.strip_height(ui, study.play());
}

const ScenePlaces& SceneChrome::arrange(Ui& ui, const course::Study& study, Rect area) {
  const course::Play& play = study.play();
  take_notes(ui, study, area.w);
  const bool game = keeps_world_shape(play);
  const double margin = area.w - area.h * world_width / world_height;
  // A margin that is nearly wide enough costs the picture less than a strip would.
  if (game && margin >= narrowest_column / 2) {
    place_column(ui, play, area);
  } else {
    place_strip(ui, play, area);
  }
  return places_;
}

void SceneChrome::place_strip(Ui& ui, const course::Play& play, Rect area) {
  double height = strip_height(ui, play);
  // A game keeps to the top, which leaves the rest for a thumb.
  if (keeps_world_shape(play))
    height = std::max(height, area.h - std::round(area.w * world_height / world_width));
  const Rect strip = cut_bottom(area, height);
  places_ = {area, {strip.x + chrome_margin, strip.y, room_for_notes(ui, play, strip.w), strip.h}};
  if (!has_fire_button(ui, play)) return;
  places_.fire = Rect::around({strip.right() - chrome_margin - fire_width / 2, strip.centre().y},
                              {fire_width, fire_row_height(ui) - 4});
}

void SceneChrome::place_column(Ui& ui, const course::Play& play, Rect area) {
  const double full_width = std::round(area.h * world_width / world_height);
  const double margin = area.w - full_width;
  const bool fires = has_fire_button(ui, play);
  const double button = ui.target(32);
  const double height = area.h - chrome_margin - (fires ? button + chrome_margin : 0);
  if (!notes_.empty() || !hints_.empty())
    column_ = std::max(column_, std::clamp(margin, narrowest_column, roomy_column));
  double width = std::max(column_, std::floor(margin / 2));
  while (!ui.mouse_down() && width < area.w / 2 &&
         height_needed(ui, true, width - 1.5 * chrome_margin) > height) {
    column_ = width += chrome_margin;
  }
  Rect column = cut_right(area, width);
  const Rect picture = cut_right(area, std::min(full_width, area.w));
  column = {column.x + chrome_margin, column.y + chrome_margin, column.w - 1.5 * chrome_margin,
            column.h - chrome_margin};
  places_ = {picture, {column.x, column.y, column.w, height}, std::nullopt, true};
  if (!fires) return;
  places_.fire = Rect{column.x, column.bottom() - button - chrome_margin / 2,
                      std::min(column.w, fire_width), button};
}

void SceneChrome::draw(Ui& ui, const course::Play& play, Touch fire) const {
  const Rect room = places_.notes;
  std::vector<SceneNote> shown = notes_;
  const auto overflows = [&] { return height_of(ui, shown, places_.beside, room.w) > room.h; };
  if (!hints_.empty()) {
    shown.push_back(hints_[play.paused() && !waits_to_start(ui, play) ? 1 : 0]);
    // The hint gives way to what matters more.
    if (shown.back().words.empty() || (!notes_.empty() && overflows())) shown.pop_back();
  }
  if (!shown.empty() && overflows()) {
    if (!ui.mouse_down()) ui.misfits.insert("no room for \"" + shown.back().words + "\"");
  } else if (places_.beside) {
    double y = room.y;
    for (const SceneNote& note : shown) {
      const NoteLines lines(ui, {&note, 1}, room.w);
      lines.draw({room.x, y});
      y += lines.height() + chrome_margin;
    }
  } else {
    const NoteLines lines(ui, shown, room.w);
    lines.draw({room.x, room.y + std::min((room.h - lines.height()) / 2, 2 * chrome_margin)});
  }

  if (!places_.fire) return;
  const Rect box = *places_.fire;
  ui.paint.fill(box, fire.lively() ? ui.theme.primary_hover : ui.theme.primary, 6);
  if (fire.held) ui.paint.outline(box, ui.theme.text, 2, 6);
  ui.paint.text(box.centre(), ui.tr("scene.fire"), fonts::control, ui.theme.on_primary,
                Align::centre);
}

}  // namespace shmup::ui
