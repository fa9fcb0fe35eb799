// What every pane shares during a frame: painter, language, keys, focus and the spotlight.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/course/chapter.h"
#include "common/platform/window/keys.h"
#include "common/platform/window/window.h"
#include "common/ui/layout/size_class.h"
#include "common/ui/layout/split.h"
#include "common/ui/notices.h"
#include "common/ui/painter.h"

namespace shmup::ui {

using platform::Key;

// The order in which Tab visits the screen.
enum class Zone { lesson, sliders, scene, timeline, formula, code, splitters, top_bar };

enum class Reach {
  button,  // Tab stops here; Enter or Space presses it
  arrows,  // Tab stops here, and it takes the arrow keys from the ship
  mouse,   // another control does the same by keyboard
};

struct Touch {
  bool hovered = false;
  bool grabbed = false;  // the button went down on it this frame
  bool held = false;
  bool clicked = false;
  bool focused = false;
  bool entered = false;  // Enter or Space while focused

  bool pressed() const { return clicked || entered; }
  bool lively() const { return hovered || held || focused; }
};

enum class Cursor { hand, text, resize_x, resize_y };

// In the last two the panes leave out their own buttons.
enum class View { study, presenter, picture };

// One line, or one set of dots, of a plot. The names are in the learner's language.
struct Series {
  std::string plot;
  std::string x_name;
  std::string y_name;
  std::string name;
  std::vector<Vec2> points;
};

class Ui {
 public:
  Painter paint;
  Theme theme;
  lesson::Translator tr;
  const course::Chapter* chapter = nullptr;       // whose quantities are on show
  std::vector<course::Quantity> game_quantities;  // or else a Studio game's sliders
  Zone zone = Zone::top_bar;
  bool enabled = true;  // false for whatever is behind a dialog
  View view = View::study;
  bool reduced_motion = false;
  std::vector<Series>* plotted = nullptr;  // while set, plots add what they draw

  // For the app to act on: a step that a link leads to, and things to tell the learner.
  std::optional<std::pair<const course::Chapter*, std::size_t>> link;
  Notices notices;
  std::optional<Message> news;     // shown for a moment; it needs no OK
  std::string asked_for;           // the key of a menu entry, when a pane's button stands for it
  std::vector<sound::Cue> sounds;  // of the ticks that this frame has played forwards
  bool tune = false;               // this frame wants the tune to go on

  void begin_frame(const platform::Events& events, Vec2 pixels, double scale, double now,
                   platform::Touchscreen touchscreen = {});
  void end_frame();
  // Without what an on-screen keyboard hides.
  Rect screen() const { return screen_; }
  // Takes a strip off the bottom of the screen, for this frame, and returns it.
  Rect set_aside(double height) { return cut_bottom(screen_, height); }
  // What a keyboard and such strips have taken.
  double height_lent() const { return full_height_ - screen_.h; }
  SizeClass size_class() const { return size_class_; }
  bool on_phone() const { return is_phone(size_class_); }
  // A control's height or width: `for_mouse`, or on a phone enough for a finger.
  double target(double for_mouse) const {
    return on_phone() ? std::max(for_mouse, finger_size) : for_mouse;
  }
  // Between a pane's edge and its content.
  double padding() const { return size_class_ == SizeClass::desk ? 18 : on_phone() ? 12 : 14; }
  // The learner is using a finger, on a screen of any size, and may have no keys.
  bool by_finger() const { return touchscreen_.in_use; }
  bool keyboard_is_up() const { return touchscreen_.keyboard_height > 0; }
  double now() const { return now_; }

  // Makes `area` a control. `id` must be unique on the screen.
  Touch touch(const std::string& id, Rect area, Reach reach = Reach::button);
  // A place where Tab stops, with no mouse handling. True while it has the focus.
  bool keyboard_stop(const std::string& id, Rect area, Reach reach);
  Vec2 mouse() const;
  bool mouse_down() const;
  // Whether this press has set off sideways. Until it has, a finger may be about to scroll.
  bool swiping_sideways() const { return swipe_ == Swipe::sideways; }
  bool has_swiped() const { return swipe_ != Swipe::undecided; }
  bool hovers(Rect area) const;
  void set_cursor(Cursor cursor);
  void copy_to_clipboard(const std::string& text);
  std::string clipboard() const;

  // A key pressed this frame, other than while typing. The first to ask uses it up.
  bool take(Key key, bool control = false);
  bool take_once(Key key);  // ignores a held key's repeats
  bool take_even_if_typing(Key key, bool control = false);
  // Arrow presses as -1, 0 or 1 on each axis; ten times that with Shift.
  Vec2 take_arrows();
  // Those that nobody has taken yet, in order.
  const std::vector<platform::KeyPress>& presses() const { return events_.presses; }
  bool held(Key key) const { return events_.held.has(key); }

  const std::string& focus() const { return focus_; }
  void set_focus(const std::string& id, bool scroll_to_it = true);
  bool focus_takes_arrows() const;
  // The text field that has the keyboard, if any.
  const std::string& typing_in() const { return typing_in_; }
  void set_typing_in(const std::string& id);
  // On the next frame, Tab is left to that field.
  void type_tab_too() { tab_is_typed_ = true; }

  // The spotlight: pointing at a quantity in one pane lights it in all of them.
  const course::Quantity* quantity(std::string_view name) const;
  void point_at(const course::Quantity* pointed);
  bool is_lit(const course::Quantity* candidate) const;
  const course::Quantity* lit() const { return lit_; }
  // Draws the lit frame behind a quantity's text, and points at it under the mouse.
  void spotlight(const course::Quantity* named, Rect area);

  void tooltip(std::string text, Rect about);
  // On a new screen the mouse points at nothing until it moves.
  void hush_tooltips() { hushed_ = true; }
  // Whether a field has the keyboard, and the user has not gone to another window since.
  bool is_being_typed_in() const { return attended_ && !typing_in_.empty(); }
  // Keeps frames coming for a moment, even while the scene is paused.
  void stay_awake(double seconds);
  bool awake() const { return now_ < awake_until_; }

  // For tests: where the controls are, the zones that lit a quantity, and what did not fit.
  std::map<std::string, Rect> controls;
  std::optional<Rect> caret;  // the editor's
  std::set<Zone> lit_zones;
  std::set<std::string> misfits;

 private:
  struct Stop {
    std::string id;
    Zone zone;
    Reach reach;
  };

  enum class Swipe { undecided, sideways, other };

  void follow_swipe();
  void move_focus(int direction);
  void reveal(Rect area) const;
  void draw_tooltip();

  platform::Events events_;
  Rect screen_;
  double full_height_ = 0;
  SizeClass size_class_ = SizeClass::desk;
  platform::Touchscreen touchscreen_;
  double now_ = 0;
  double awake_until_ = 0;
  std::vector<Stop> stops_;
  std::vector<Stop> last_stops_;
  std::string focus_;
  std::string typing_in_;
  bool typing_just_set_ = false;  // its field may not be drawn until the next frame
  bool tab_is_typed_ = false;
  bool focus_moved_ = false;
  bool attended_ = false;
  std::optional<Rect> focus_ring_;
  const course::Quantity* lit_ = nullptr;
  const course::Quantity* pointed_ = nullptr;
  std::string tooltip_;
  Rect tooltip_about_;
  std::optional<Vec2> last_mouse_;
  Swipe swipe_ = Swipe::undecided;
  bool hushed_ = false;
};

// While it lives, whatever is drawn is only measured: nothing is painted, pressed or reported.
class Unseen {
 public:
  explicit Unseen(Ui& ui);
  ~Unseen();
  Unseen(const Unseen&) = delete;

 private:
  Ui& ui_;
  bool was_enabled_;
  bool was_muted_;
  std::set<std::string> misfits_;
};

}  // namespace shmup::ui
