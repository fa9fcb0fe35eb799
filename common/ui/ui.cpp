#include "common/ui/ui.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/ui/pixels.h"
#include "common/ui/rich_text.h"

namespace shmup::ui {
namespace {

void apply_style(const Theme& theme, double scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.ItemSpacing = {0, 0};
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.ScrollbarSize = to_pixels(11, scale);
  style.ScrollbarRounding = style.FrameRounding = to_pixels(5, scale);
  const auto set = [&](ImGuiCol slot, Colour colour) {
    style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(colour.packed());
  };
  set(ImGuiCol_Text, theme.text);
  set(ImGuiCol_FrameBg, theme.scene);
  set(ImGuiCol_TextSelectedBg, theme.primary.faded(theme.is_light() ? 0.3 : 0.6));
  set(ImGuiCol_ScrollbarBg, theme.pane.faded(0));
  set(ImGuiCol_ScrollbarGrab, theme.line.towards(theme.muted, 0.25));
  set(ImGuiCol_ScrollbarGrabHovered, theme.muted);
  set(ImGuiCol_ScrollbarGrabActive, theme.accent);
}

}  // namespace

void Ui::begin_frame(const platform::Events& events, Vec2 pixels, double scale, double now,
                     platform::Touchscreen touchscreen) {
  events_ = events;
  now_ = now;
  touchscreen_ = touchscreen;
  tr.by_finger = touchscreen.in_use;
  full_height_ = pixels.y / scale;
  size_class_ = size_class_of(pixels / scale);
  screen_ = {0, 0, pixels.x / scale, (pixels.y - touchscreen_.keyboard_height) / scale};
  paint.set_scale(scale);
  controls.clear();
  caret.reset();
  lit_zones.clear();
  misfits.clear();
  tooltip_.clear();
  focus_ring_.reset();
  enabled = true;
  lit_ = pointed_;
  // A finger cannot hover, so what it has tapped stays lit until the next tap.
  if (!by_finger() || ImGui::IsMouseClicked(0)) pointed_ = nullptr;
  follow_swipe();
  last_stops_ = std::exchange(stops_, {});
  std::stable_sort(last_stops_.begin(), last_stops_.end(),
                   [](const Stop& a, const Stop& b) { return a.zone < b.zone; });

  for (const platform::KeyPress& press : events_.presses) {
    if (press.key == Key::tab && !tab_is_typed_) move_focus(press.shift ? -1 : 1);
  }
  tab_is_typed_ = false;
  attended_ = !events.focus_lost && (attended_ || !events.presses.empty() || mouse_down() ||
                                     !ImGui::GetIO().InputQueueCharacters.empty());
  // After a click the arrow keys belong to the ship again.
  if (ImGui::IsMouseClicked(0)) focus_.clear();

  apply_style(theme, scale);
  ImGui::GetIO().ConfigInputTextCursorBlink = !reduced_motion;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(to_pixels(pixels, 1));
  ImGui::Begin("Shmup Lab", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBringToFrontOnFocus);
}

void Ui::follow_swipe() {
  constexpr double slack = 8;
  if (ImGui::IsMouseClicked(0)) swipe_ = Swipe::undecided;
  const ImVec2 moved = ImGui::GetMouseDragDelta(0, 0);
  if (swipe_ == Swipe::undecided && std::hypot(moved.x, moved.y) > slack * paint.scale())
    swipe_ = std::abs(moved.x) > std::abs(moved.y) ? Swipe::sideways : Swipe::other;
}

void Ui::end_frame() {
  if (!std::exchange(typing_just_set_, false) && !controls.contains(typing_in_)) typing_in_.clear();
  if (pointed_ != lit_) stay_awake(0.05);
  paint.set_on_top(true);
  if (focus_ring_) paint.outline(focus_ring_->grown(3), theme.text, 2, 8);
  draw_tooltip();
  paint.set_on_top(false);
  paint.flush_swarms();
  ImGui::End();
}

Touch Ui::touch(const std::string& id, Rect area, Reach reach) {
  if (!enabled) return {};
  controls[id] = area;
  const ImVec2 size = to_pixels(area.size(), paint.scale());
  ImGui::SetCursorScreenPos(to_pixels(area.top_left(), paint.scale()));
  Touch result;
  result.clicked =
      ImGui::InvisibleButton(id.c_str(), {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
  result.hovered = ImGui::IsItemHovered();
  result.grabbed = ImGui::IsItemActivated();
  result.held = ImGui::IsItemActive();
  result.focused = reach != Reach::mouse && keyboard_stop(id, area, reach);
  result.entered = result.focused &&
                   (take_once(Key::enter) || (reach == Reach::button && take_once(Key::space)));
  return result;
}

bool Ui::keyboard_stop(const std::string& id, Rect area, Reach reach) {
  if (!enabled) return false;
  controls[id] = area;
  stops_.push_back({id, zone, reach});
  if (focus_ != id) return false;
  if (std::exchange(focus_moved_, false)) reveal(area);
  const double scale = paint.scale();
  if (ImGui::IsRectVisible(to_pixels(area.top_left(), scale),
                           to_pixels(area.bottom_right(), scale)))
    focus_ring_ = area;
  return true;
}

Vec2 Ui::mouse() const {
  const ImVec2 position = ImGui::GetIO().MousePos;
  return Vec2{position.x, position.y} / paint.scale();
}

bool Ui::mouse_down() const {
  return ImGui::IsMouseDown(0);
}

bool Ui::hovers(Rect area) const {
  return enabled && !ImGui::IsAnyItemActive() &&
         ImGui::IsMouseHoveringRect(to_pixels(area.top_left(), paint.scale()),
                                    to_pixels(area.bottom_right(), paint.scale()));
}

void Ui::set_cursor(Cursor cursor) {
  constexpr std::array<ImGuiMouseCursor, 4> shapes = {
      ImGuiMouseCursor_Hand, ImGuiMouseCursor_TextInput, ImGuiMouseCursor_ResizeEW,
      ImGuiMouseCursor_ResizeNS};
  ImGui::SetMouseCursor(shapes[static_cast<std::size_t>(cursor)]);
}

void Ui::copy_to_clipboard(const std::string& text) {
  ImGui::SetClipboardText(text.c_str());
}

std::string Ui::clipboard() const {
  const char* text = ImGui::GetClipboardText();
  return text != nullptr ? text : "";
}

bool Ui::take(Key key, bool control) {
  return typing_in_.empty() && take_even_if_typing(key, control);
}

bool Ui::take_once(Key key) {
  std::erase_if(events_.presses, [key](const platform::KeyPress& press) {
    return press.key == key && press.repeat;
  });
  return take(key);
}

bool Ui::take_even_if_typing(Key key, bool control) {
  return enabled && std::erase_if(events_.presses, [&](const platform::KeyPress& press) {
                      return press.key == key && press.control == control;
                    }) > 0;
}

Vec2 Ui::take_arrows() {
  const bool shift = std::any_of(events_.presses.begin(), events_.presses.end(),
                                 [](const platform::KeyPress& press) { return press.shift; });
  const auto axis = [&](Key less, Key more) {
    return (take(more) ? 1.0 : 0) - (take(less) ? 1 : 0);
  };
  return Vec2{axis(Key::left, Key::right), axis(Key::up, Key::down)} * (shift ? 10 : 1);
}

void Ui::set_focus(const std::string& id, bool scroll_to_it) {
  focus_ = id;
  focus_moved_ = scroll_to_it;
}

void Ui::set_typing_in(const std::string& id) {
  typing_in_ = id;
  typing_just_set_ = true;
}

bool Ui::focus_takes_arrows() const {
  return std::any_of(last_stops_.begin(), last_stops_.end(), [&](const Stop& stop) {
    return stop.id == focus_ && stop.reach == Reach::arrows;
  });
}

void Ui::move_focus(int direction) {
  if (last_stops_.empty()) return;
  const std::string from = typing_in_.empty() ? focus_ : std::exchange(typing_in_, {});
  const auto count = static_cast<std::ptrdiff_t>(last_stops_.size());
  const auto current = std::find_if(last_stops_.begin(), last_stops_.end(),
                                    [&](const Stop& stop) { return stop.id == from; });
  const std::ptrdiff_t outside = direction > 0 ? -1 : 0;
  const std::ptrdiff_t index =
      current == last_stops_.end() ? outside : current - last_stops_.begin();
  set_focus(last_stops_[static_cast<std::size_t>((index + direction + count) % count)].id);
}

void Ui::reveal(Rect area) const {
  const float top = to_pixels(area.y, paint.scale()) - ImGui::GetWindowPos().y;
  const float bottom = top + to_pixels(area.h, paint.scale());
  if (top < 0 || bottom > ImGui::GetWindowHeight()) ImGui::SetScrollFromPosY((top + bottom) / 2);
}

const course::Quantity* Ui::quantity(std::string_view name) const {
  if (chapter != nullptr) return chapter->quantity(name);
  return quantity_named(game_quantities, {std::string(name), lesson::Span::Style::code});
}

void Ui::point_at(const course::Quantity* pointed) {
  if (pointed != nullptr) pointed_ = pointed;
}

bool Ui::is_lit(const course::Quantity* candidate) const {
  return candidate != nullptr && candidate == lit_;
}

void Ui::spotlight(const course::Quantity* named, Rect area) {
  if (named == nullptr) return;
  area = {area.x - 2.5, area.y - 1, area.w + 5, area.h + 2};
  if (hovers(area)) point_at(named);
  if (!is_lit(named)) return;
  lit_zones.insert(zone);
  paint.fill(area, theme.hue(named->hue).faded(0.18), 4);
  paint.outline(area, theme.hue(named->hue), 1, 4);
}

void Ui::tooltip(std::string text, Rect about) {
  tooltip_ = std::move(text);
  tooltip_about_ = about;
}

void Ui::stay_awake(double seconds) {
  awake_until_ = std::max(awake_until_, now_ + seconds);
}

void Ui::draw_tooltip() {
  // A window that opens under the mouse has not seen it move.
  if (ImGui::IsMousePosValid()) {
    hushed_ = hushed_ && last_mouse_.value_or(mouse()) == mouse();
    last_mouse_ = mouse();
  }
  if (tooltip_.empty() || (hushed_ && focus_.empty())) return;
  const Paragraph text(*this, tooltip_, fonts::small, 300);
  Rect box{0, tooltip_about_.bottom() + 8, text.width() + 20, text.height() + 12};
  box.x = std::max(4.0, std::min(tooltip_about_.centre().x - box.w / 2, screen_.w - box.w - 4));
  if (box.bottom() > screen_.h) box.y = tooltip_about_.y - box.h - 8;
  paint.fill(box, theme.button, 6);
  paint.outline(box, theme.line, 1, 6);
  text.draw({box.x + 10, box.y + 6}, theme.text);
}

Unseen::Unseen(Ui& ui)
    : ui_(ui),
      was_enabled_(std::exchange(ui.enabled, false)),
      was_muted_(ui.paint.muted()),
      misfits_(ui.misfits) {
  ui.paint.set_muted(true);
}

Unseen::~Unseen() {
  ui_.enabled = was_enabled_;
  ui_.paint.set_muted(was_muted_);
  ui_.misfits = std::move(misfits_);
}

}  // namespace shmup::ui
