// What a chapter's view draws on: the scene, a plot or a small board, in its own coordinates.
// Anything drawn in a quantity's ink joins the spotlight. Drawing never changes the state.
#pragma once

#include <any>
#include <cmath>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/course/hue.h"
#include "common/math/shapes.h"
#include "common/sim/parameter.h"
#include "common/sim/steering.h"
#include "common/text/text.h"

namespace shmup::course {
class Play;
class Stepper;
struct Quantity;
}  // namespace shmup::course
namespace shmup::sim {
class Run;
}

namespace shmup::ui {

class Painter;
class Ui;
struct Colour;
struct Font;
using course::Hue;

// Theme colours for things that are not quantities.
enum class Tone { text, muted, line, card, scene, accent, good, bad };

// A quantity's name, such as "amplitude"; or a Tone; or a bare Hue.
struct Ink {
  Ink(const char* quantity_name) : quantity(quantity_name) {}
  Ink(Tone theme_tone) : tone(theme_tone) {}
  Ink(Hue theme_hue) : hue(theme_hue) {}

  const char* quantity = nullptr;
  Tone tone = Tone::text;
  std::optional<Hue> hue;
};

struct Pen {
  Ink ink = Tone::text;
  double width = 2;  // on screen, whatever the zoom
  bool dashed = false;
  double alpha = 1;
  const char* curve = nullptr;  // in a plot: the string key of its name, if its ink does not say
};

struct Pose {
  double scale = 2;      // world px per sprite pixel
  double angle_deg = 0;  // sheets point right; 90 is down
  double alpha = 1;
  // The learner's own art keeps its own time, unless this names its cell.
  std::optional<int> own_cell;
  bool built_in = false;  // never the learner's art
  bool leftward =
      false;  // it flies left unturned, so the learner's art, which may have a nose, turns
};

// Where text goes, seen from its anchor.
enum class Side { centre, above, below, left, right };
enum class TextSize { small, normal, large, huge };

// Given where a handle was dragged to, the parameters to set; they are snapped into range.
// It runs on the next frame, so it must capture by value.
using Drag = std::function<std::vector<sim::Assignment>(Vec2 to)>;

struct Handle {
  std::string id;
  Vec2 at;
  Rect grip;  // on screen
  const course::Quantity* quantity = nullptr;
  Drag drag;
  double key_step = 1;  // how far an arrow key moves it
  bool knob = false;
};

struct Explanation {
  std::string formula;
  std::vector<double> arguments;
  std::string taught_with;
};

// Maps a rectangle of the picture onto one of the screen.
struct Mapping {
  Vec2 origin;
  Vec2 zoom = {1, 1};

  Vec2 to_screen(Vec2 point) const { return origin + Vec2{point.x * zoom.x, point.y * zoom.y}; }
  Vec2 from_screen(Vec2 point) const {
    return {(point.x - origin.x) / zoom.x, (point.y - origin.y) / zoom.y};
  }
};

// Where a label was put, as a shift from the place that it asked for.
struct LabelPlace {
  const char* quantity = nullptr;
  Side side = Side::centre;
  Vec2 shift;
};

// A learner's code may give any number.
inline bool is_nowhere(Vec2 point) {
  return !std::isfinite(point.x) || !std::isfinite(point.y);
}

class Canvas {
 public:
  enum class Role {
    full,
    half,       // one side of a classic bug's comparison
    ghost,      // What if's old run: faint sprites and lines only
    thumbnail,  // a launcher card: no text
  };

  Canvas(Ui& ui, const course::Play& play, const sim::Run& run, Rect area, Role role);
  Canvas(const Canvas&) = delete;

  // ---- What to draw
  Role role() const { return role_; }
  // True when the lesson step's `show:` lists this overlay.
  bool shows(std::string_view overlay) const;
  std::string tr(std::string_view key, const std::vector<std::string>& details = {}) const;
  // A reading or parameter with its unit, as in "50 px".
  std::string value_text(std::string_view name, int decimals = 1) const;
  // A reading over the last few seconds, oldest first, as (tick, value).
  std::vector<Vec2> history(std::string_view reading) const;
  long long tick() const;
  bool paused() const;
  // The world is part of the way through its tick, at the line that has been stepped to.
  bool part_way() const { return stepper_ != nullptr; }
  // A variable of `function`, while that line is in it.
  std::optional<double> local_number(std::string_view function, std::string_view name) const;
  // When true, nothing may blink, flash or shake.
  bool reduced_motion() const;
  // The best `score` reading that the learner has reached in this chapter.
  double best_score() const { return best_score_; }
  // The view's own memory, such as timings or a selection. It is outside the state, is shared by
  // the scene and the plots, and lasts as long as the step is open. One type per chapter.
  template <class T>
  T& scratch() {
    std::any& kept = scratch_slot();
    return kept.has_value() ? std::any_cast<T&>(kept) : kept.emplace<T>();
  }

  // ---- The camera. Call these first; the default is the whole 640 x 480 world.
  void look_at(Rect picture);
  Rect visible() const;
  // The size in picture units of so many screen pixels. In a phone's scene they are a little
  // smaller, and so are text, dots, lamps and knobs.
  double pixels(double count) const;
  // The room in picture units that `text` takes for these words.
  Vec2 size_of(const std::string& words, TextSize size = TextSize::normal) const;

  // ---- Backdrops
  void grid(double spacing = 40);  // with the "x → y ↓" legend
  void stars(Vec2 scrolled);       // three layers; the nearest has moved by `scrolled`
  void shade_outside(Rect picture, double alpha = 0.8);

  // ---- Shapes
  void line(Vec2 from, Vec2 to, Pen pen);
  void arrow(Vec2 from, Vec2 to, Pen pen);
  void measure(Vec2 from, Vec2 to, Pen pen);  // a line with a bar across each end
  void polyline(std::span<const Vec2> points, Pen pen);
  void circle(Vec2 centre, double radius, Pen pen);
  void arc(Vec2 centre, double radius, double from_deg, double to_deg, Pen pen);
  void rect(Rect box, Pen pen);
  void fill_circle(Vec2 centre, double radius, Ink ink, double alpha);
  void fill_rect(Rect box, Ink ink, double alpha, double rounding = 0);
  void fill_polygon(std::span<const Vec2> convex_points, Ink ink, double alpha);
  void dot(Vec2 centre, Ink ink, double screen_radius = 4, double alpha = 1);
  // A tick or a cross in a ring, so that a verdict never rests on colour alone.
  void lamp(Vec2 centre, bool lit, double screen_radius = 9);
  // A cell of assets/sprites/<sheet>.png. A cell outside the sheet draws nothing.
  void sprite(std::string_view sheet, int cell, Vec2 centre, Pose pose = {});
  // For a view that looks at the sprites themselves: `sheet` and `wardrobe`.
  Painter& painter() const;
  // Tens of thousands of small discs at once, plotted into one picture.
  void swarm(std::span<const Vec2> centres, double radius, Ink ink);
  // In a plot: a reading against the tick, with the ghost's and the bug's beside it.
  void trace(std::string_view reading, Pen pen);

  // ---- Text, drawn last and never over other text
  // Stays within a few pixels of where it is put, and wraps if it is wider than the canvas. If
  // earlier text is in the way it is left out; the tests say so, and also if it touches a knob.
  void text(Vec2 at, std::string words, Ink ink, Side side = Side::centre,
            TextSize size = TextSize::normal);
  // Goes on `side` of its anchor if that is free of text, lines, knobs and sprites, else nearby.
  void label(Vec2 anchor, std::string words, Ink ink, Side side = Side::above);

  // ---- Input. Whatever is out of view leaves a knob at the edge, by which it can be brought back.
  void handle(const std::string& id, Vec2 at, Ink ink, Drag drag, double key_step = 1);
  // As `handle`, but the whole of `body` can be grabbed. There is no knob, and it cannot be
  // dragged out of view.
  void draggable(const std::string& id, Vec2 at, Rect body, Drag drag, double key_step = 1);
  // With `controls: move`: how far a key moves the ship, so that it keeps up with a finger.
  void steer_by(sim::Stride stride) { stride_ = stride; }
  // Where the scene was clicked this frame, away from any handle.
  std::optional<Vec2> clicked() const;
  // True on the frame in which X is pressed: the keyboard's way to pick the next thing.
  bool next_picked();
  // Has the formula and code panes show any chapter's formula with these arguments, in place of
  // the step's own, with a link to the step that teaches it, or else the formula `taught_with`.
  void explain(std::string formula, std::vector<double> arguments, std::string taught_with = "");

  // For the pane that owns the canvas.
  void finish();
  const std::vector<Handle>& handles() const { return handles_; }
  const Mapping& mapping() const { return mapping_; }
  sim::Stride stride() const { return stride_; }
  // For a plot or a board, whose height does not depend on the screen.
  void set_mapping(const Mapping& mapping);
  // Makes this the ghost of `live`: same camera, and no sprite where the live run has one.
  void haunt(const Canvas& live);
  // Makes this a plot whose lines and dots go to `Ui::plotted`.
  void record_as(std::string plot, std::string x_name, std::string y_name);
  void set_click(std::optional<Vec2> on_screen) { click_ = on_screen; }
  // Labels stay where they were on the last frame, unless another place is much better.
  void keep_labels_at(std::vector<LabelPlace> places) { last_label_places_ = std::move(places); }
  const std::vector<LabelPlace>& label_places() const { return label_places_; }
  void set_stepper(const course::Stepper& stepper) { stepper_ = &stepper; }
  void set_best_score(double score) { best_score_ = score; }
  const std::optional<Explanation>& explanation() const { return explanation_; }
  void set_active_handle(std::string id) { active_handle_ = std::move(id); }

 private:
  struct Words {
    Vec2 anchor;  // on screen
    std::string text;
    Ink ink;
    Side side;
    TextSize size;
    bool movable;
  };

  struct Segment {
    Vec2 from;
    Vec2 to;
    double weight;
  };

  struct PlotNames {
    std::string plot;
    std::string x;
    std::string y;
  };

  void record(std::span<const Vec2> points, const Pen& pen);
  Rect grip_around(Vec2 centre, Vec2 for_mouse) const;
  Vec2 kept_in_view(Vec2 on_screen) const;
  std::any& scratch_slot() const;
  const course::Quantity* quantity_of(Ink ink) const;
  Colour colour_of(Ink ink, double alpha = 1) const;
  Rect to_screen(Rect box) const;
  std::vector<Vec2> to_screen(std::span<const Vec2> points) const;
  void stroke(std::span<const Vec2> screen_points, Pen pen, bool closed = false);
  void dash(std::span<const Vec2> screen_points, Colour colour, double width);
  void draw_knobs();
  void keep_knobs_clear();
  void draw_legend();
  void note_line(std::span<const Vec2> screen_points, const Pen& pen);
  Font font_for(TextSize size) const;
  std::optional<Rect> fixed_place(const Words& words, Vec2 size) const;
  void draw_words(const Words& words);
  std::optional<Rect> find_room(const Words& words, Vec2 size);

  Ui& ui_;
  const course::Play& play_;
  const sim::Run& run_;
  Rect area_;
  Role role_;
  double fineness_ = 1;  // what `pixels` makes of a screen pixel
  bool legend_ = false;
  Mapping mapping_;
  sim::Stride stride_;
  std::vector<Words> words_;
  std::vector<Handle> handles_;
  std::vector<std::pair<std::size_t, Ink>> knobs_;
  std::vector<Rect> taken_;     // text may not go here
  std::vector<Rect> crowded_;   // labels would rather not
  std::vector<Segment> lines_;  // nor across these
  std::vector<std::pair<double, double>> sprite_places_;
  std::vector<LabelPlace> label_places_;
  std::vector<LabelPlace> last_label_places_;
  std::string active_handle_;
  std::optional<Vec2> click_;
  std::optional<Explanation> explanation_;
  std::optional<PlotNames> recorded_as_;
  double best_score_ = 0;
  const course::Stepper* stepper_ = nullptr;
};

}  // namespace shmup::ui
