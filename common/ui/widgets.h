// Buttons, switches, tracks and scrolling areas, in the app's own look.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/ui/ui.h"

namespace shmup::ui {

constexpr double button_height = 32;
constexpr double pane_padding = 18;
constexpr double pane_rounding = 9;
constexpr double field_padding = 8;

enum class Look { plain, primary, link, selected };
enum class Icon {
  play,
  pause,
  tick_back,
  tick_forward,
  restart,
  tick,
  cross,
  chapters,
  menu,
  enlarge,
  shrink
};

double button_width(Ui& ui, const std::string& label, Font font = fonts::control);
// `tip` is the key of a sentence shown on hover and on focus.
bool button(Ui& ui, const std::string& id, Rect area, const std::string& label,
            Look look = Look::plain, const char* tip = nullptr);
bool icon_button(Ui& ui, const std::string& id, Rect area, Icon icon, const char* tip);
void draw_icon(Ui& ui, Icon icon, Vec2 centre, double size, Colour colour);

// A text-only button that ends at `right`, which it moves left for the next one.
bool link_from_right(Ui& ui, const std::string& id, double& right, double y,
                     const std::string& label, const char* tip = nullptr);

// These draw at `at`, no wider than `room`, and move `at.y` below themselves.
bool checkbox(Ui& ui, const std::string& id, Vec2& at, double room, const std::string& label,
              bool checked);
std::optional<std::size_t> option_buttons(Ui& ui, const std::string& id, Vec2& at, double room,
                                          const std::vector<std::string>& labels,
                                          std::optional<std::size_t> selected);
void caption(Ui& ui, Vec2& at, const std::string& text, bool capitalised = true);

// A slider's track and knob. Returns the fraction under the mouse while it is held. A finger
// moves it by a tap or a sideways drag, and never by scrolling.
std::optional<double> track(Ui& ui, const Touch& touch, Rect area, double fraction, Colour colour);

// "50 px", "5°", "0.5 s".
std::string with_unit(const Ui& ui, const std::string& number, const std::string& unit);

enum class Scrolling {
  vertical,
  both_ways,
  by_focus,  // everything in it takes the focus, so it needs no Tab stop of its own
};

// Whatever is drawn during its life is clipped to `area` and scrolls with it.
class ScrollArea {
 public:
  ScrollArea(Ui& ui, const std::string& id, Rect area, Scrolling scrolling = Scrolling::vertical);
  ~ScrollArea();
  ScrollArea(const ScrollArea&) = delete;

  Vec2 origin() const { return origin_; }  // the content's top-left corner on screen
  void reach(Vec2 bottom_right) { end_ = bottom_right; }
  void scroll_to(double y_from_top);
  // Lets a finger drag the content. True when this press is such a drag, and so is no click.
  bool follow_drag();
  // Fades the bottom edge into `ground` while there is more below. Call it last.
  void hint_at_more(Colour ground);

 private:
  Ui& ui_;
  Rect area_;
  Vec2 origin_;
  Vec2 end_;
};

// A card above everything else. Whatever is drawn during its life is clipped to it.
class Popup {
 public:
  Popup(Ui& ui, const char* id, Rect area);
  ~Popup();
  Popup(const Popup&) = delete;
};

// The font of a sentence that is small beside a mouse, but must still be read on a phone.
Font note_font(const Ui& ui);

// A pane on a dim sheet, or on a phone the whole screen. Everything else must be drawn disabled.
class Dialog {
 public:
  Dialog(Ui& ui, Vec2 wanted_size, const std::string& title);
  ~Dialog();
  Dialog(const Dialog&) = delete;

  Rect body() const { return body_; }
  // The body less its side margins, which leave room for a scroll bar.
  Rect page() const { return page_; }
  bool closed() const { return closed_; }

 private:
  Rect body_;
  Rect page_;
  bool closed_ = false;
};

struct Typing {
  bool changed = false;
  bool finished = false;   // by Enter, or by going elsewhere
  bool cancelled = false;  // by Esc
  bool entered = false;
};

// Full-width letters and signs become ASCII in code, and stay as they are in a file's name.
enum class Letters { narrowed, as_typed };

// One line to type in. `Ui::set_typing_in(id)` gives it the keyboard.
Typing text_field(Ui& ui, const std::string& id, Rect area, std::string& text,
                  Letters letters = Letters::narrowed);

}  // namespace shmup::ui
