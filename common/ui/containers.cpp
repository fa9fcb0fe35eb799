// The widgets that are Dear ImGui windows or editors underneath.
#include <imgui.h>
#include <imgui_stdlib.h>

#include <functional>

#include "common/text/text.h"
#include "common/ui/editor/pointer_press.h"
#include "common/ui/layout/split.h"
#include "common/ui/pixels.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

void begin_child(const Ui& ui, const std::string& id, Rect area, ImGuiWindowFlags flags) {
  ImGui::SetCursorScreenPos(to_whole_pixels(area.top_left(), ui.paint.scale()));
  const ImVec2 size = to_whole_pixels(area.size(), ui.paint.scale());
  ImGui::BeginChild(id.c_str(), {std::max(size.x, 1.0F), std::max(size.y, 1.0F)}, {},
                    flags | ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoMove);
}

// Dear ImGui lets go of the keyboard only when the active field goes away, so it gets a new name.
int editing_round(bool start_another) {
  int& round = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("round"));
  return round += start_another ? 1 : 0;
}

int fingerprint(const std::string& text) {
  return static_cast<int>(std::hash<std::string>()(text));
}

// Dear ImGui edits a copy of the text, and would write that over one that has changed elsewhere.
// It also takes the keyboard from a field that misses a frame.
bool editing_is_stale(const std::string& text) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  return storage.GetInt(ImGui::GetID("text")) != fingerprint(text) ||
         storage.GetInt(ImGui::GetID("frame")) != ImGui::GetFrameCount() - 1;
}

void note_editing(const std::string& text, bool active) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  storage.SetInt(ImGui::GetID("text"), fingerprint(text));
  storage.SetInt(ImGui::GetID("frame"), ImGui::GetFrameCount());
  storage.SetBool(ImGui::GetID("active"), active);
}

// A Japanese keyboard's full-width letters and signs become the ASCII that they stand for.
int narrow_typed(ImGuiInputTextCallbackData* event) {
  event->EventChar = static_cast<ImWchar>(narrow_character(event->EventChar));
  return 0;
}

// True if Close is pressed.
bool draw_dialog_header(Ui& ui, Rect row, const std::string& title) {
  const std::string label = ui.tr("dialog.close");
  const bool narrow = ui.size_class() == SizeClass::upright;
  const Rect end = cut_right(row, narrow ? finger_size : button_width(ui, label), 8);
  const bool fits = ui.paint.width(title, fonts::heading) <= row.w;
  const Paragraph text(ui, title, fits ? fonts::heading : Font{Face::bold, 15}, row.w);
  text.draw({row.x, row.centre().y - text.height() / 2}, ui.theme.text);
  if (text.height() > row.h + 8) ui.misfits.insert("title: " + title);
  const Rect close = Rect::around(end.centre(), {end.w, ui.target(button_height)});
  return narrow ? icon_button(ui, "dialog.close", close, Icon::cross, "dialog.close")
                : button(ui, "dialog.close", close, label);
}

}  // namespace

ScrollArea::ScrollArea(Ui& ui, const std::string& id, Rect area, Scrolling scrolling)
    : ui_(ui), area_(area) {
  begin_child(ui, id, area,
              scrolling == Scrolling::both_ways ? ImGuiWindowFlags_HorizontalScrollbar : 0);
  const ImVec2 cursor = ImGui::GetCursorScreenPos();
  const double scale = ui.paint.scale();
  end_ = origin_ = Vec2{cursor.x, cursor.y} / scale;
  if (scrolling == Scrolling::by_focus) return;
  if (ImGui::GetScrollMaxY() <= 0 && ImGui::GetScrollMaxX() <= 0) return;
  if (!ui.keyboard_stop(id + ".scroll", area.grown(-4), Reach::arrows)) return;
  const Vec2 moved = ui.take_arrows() * 40;
  if (moved.x != 0) ImGui::SetScrollX(ImGui::GetScrollX() + to_pixels(moved.x, scale));
  if (moved.y != 0) ImGui::SetScrollY(ImGui::GetScrollY() + to_pixels(moved.y, scale));
}

ScrollArea::~ScrollArea() {
  ImGui::SetCursorScreenPos(to_pixels(end_, ui_.paint.scale()));
  ImGui::Dummy({0, 0});
  ImGui::EndChild();
}

void ScrollArea::scroll_to(double y_from_top) {
  ImGui::SetScrollY(std::max(0.0F, to_pixels(y_from_top, ui_.paint.scale())));
  ui_.stay_awake(0.1);
}

bool ScrollArea::follow_drag() {
  const ImGuiIO& io = ImGui::GetIO();
  const Vec2 start = pointer_press(ui_).start;
  const Rect beside_the_bar = {area_.x, area_.y, area_.w - 12, area_.h};
  const float slack = to_pixels(10, ui_.paint.scale());
  if (ImGui::GetScrollMaxY() <= 0 || !beside_the_bar.contains(start) ||
      io.MouseDragMaxDistanceSqr[0] < slack * slack) {
    return false;
  }
  if (ui_.mouse_down()) ImGui::SetScrollY(ImGui::GetScrollY() - io.MouseDelta.y);
  return true;
}

void ScrollArea::hint_at_more(Colour ground) {
  if (end_.y < area_.bottom() + 6) return;
  const double scale = ui_.paint.scale();
  const ImU32 clear = ground.faded(0).packed();
  ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
      to_pixels(Vec2{area_.x, area_.bottom() - 26}, scale),
      to_pixels(area_.bottom_right() + Vec2{0, 1}, scale), clear, clear, ground.packed(),
      ground.packed());
  const Vec2 tip = {area_.centre().x, area_.bottom() - 3};
  ui_.paint.polyline(std::array{tip + Vec2{-7, -5}, tip, tip + Vec2{7, -5}}, ui_.theme.accent, 2);
}

Popup::Popup(Ui& ui, const char* id, Rect area) {
  ImGui::SetNextWindowPos(to_whole_pixels(area.top_left(), ui.paint.scale()));
  ImGui::SetNextWindowSize(to_whole_pixels(area.size(), ui.paint.scale()));
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
  ui.paint.fill(area, ui.theme.card, 6);
  ui.paint.outline(area.grown(-0.5), ui.theme.line, 1, 6);
}

Popup::~Popup() {
  ImGui::End();
}

Font note_font(const Ui& ui) {
  return ui.on_phone() ? fonts::control : fonts::small;
}

Dialog::Dialog(Ui& ui, Vec2 wanted_size, const std::string& title) {
  ui.enabled = true;
  ui.zone = Zone::lesson;
  const Rect screen = ui.screen();
  begin_child(ui, "dialog", screen,
              ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  Rect pane = screen;
  if (ui.on_phone()) {
    ui.paint.fill(pane, ui.theme.pane);
  } else {
    pane = Rect::around(screen.centre(), {std::min(wanted_size.x, screen.w - 24),
                                          std::min(wanted_size.y, screen.h - 24)});
    // Centred in the window, so that its buttons stay put when a notice shortens the screen.
    const double window_height = ImGui::GetIO().DisplaySize.y / ui.paint.scale();
    pane.y = std::min((window_height - pane.h) / 2, screen.h - 12 - pane.h);
    ui.paint.fill(screen,
                  ui.theme.is_light() ? ui.theme.muted.faded(0.55) : ui.theme.scene.faded(0.75));
    ui.paint.fill(pane, ui.theme.pane, pane_rounding);
    ui.paint.outline(pane, ui.theme.line, 1, pane_rounding);
  }
  const double margin = ui.on_phone() ? 14 : pane_padding;
  body_ = ui.on_phone() ? inset(pane, 0, 4) : inset(pane, 6, 10);
  closed_ = draw_dialog_header(ui, inset(cut_top(body_, finger_size, 4), margin, 0), title);
  page_ = inset(body_, margin, 0);
  // A notice lies beside the sheet, and has a button of its own.
  const bool clicked_away =
      ImGui::IsMouseClicked(0) && ImGui::IsWindowHovered() && !pane.contains(ui.mouse());
  closed_ = ui.take_once(Key::escape) || ui.take(Key::pad_back) || closed_ || clicked_away;
}

Dialog::~Dialog() {
  ImGui::EndChild();
}

Typing text_field(Ui& ui, const std::string& id, Rect area, std::string& text, Letters letters) {
  Typing typing;
  if (ui.keyboard_stop(id, area, Reach::button) && ui.typing_in().empty() &&
      ui.take_once(Key::enter)) {
    ui.set_typing_in(id);
  }
  ImGui::PushID(id.c_str());
  const bool was_active = ImGui::GetStateStorage()->GetBool(ImGui::GetID("active"));
  const bool had_keyboard = was_active && !editing_is_stale(text);
  if (had_keyboard && ui.typing_in() == id) {
    typing.cancelled = ui.take_even_if_typing(Key::escape);
    typing.entered = ui.take_even_if_typing(Key::enter);
    if (typing.cancelled || typing.entered) ui.set_typing_in("");
  }
  ImGui::PushID(editing_round(was_active && (!had_keyboard || ui.typing_in() != id)));

  const double scale = ui.paint.scale();
  const platform::SizedFont font = ui.paint.sized(fonts::code, text);
  platform::push_font(font.font, font.height);
  const float padding_y = (to_pixels(area.h, scale) - font.height) / 2;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {to_pixels(field_padding, scale), padding_y});
  ImGui::SetCursorScreenPos(to_whole_pixels(area.top_left(), scale));
  const bool starting = ui.typing_in() == id && !had_keyboard;
  if (starting) platform::give_keyboard_to_next_field();
  const ImGuiInputTextFlags filter =
      letters == Letters::narrowed ? ImGuiInputTextFlags_CallbackCharFilter : 0;
  ImGui::SetNextItemWidth(to_pixels(area.w, scale));
  typing.changed =
      ImGui::InputText("##text", &text, ImGuiInputTextFlags_AutoSelectAll | filter, narrow_typed);
  const bool active = ImGui::IsItemActive();
  ImGui::PopStyleVar();
  ImGui::PopFont();
  ImGui::PopID();
  note_editing(text, active);
  ImGui::PopID();

  if (active) ui.set_typing_in(id);
  if (had_keyboard && !active && ui.typing_in() == id) ui.set_typing_in("");
  typing.finished = had_keyboard && !active && !typing.cancelled;
  if (starting || typing.changed) ui.stay_awake(0.1);
  ui.paint.outline(area.grown(1), active ? ui.theme.accent : ui.theme.line, 1, 6);
  return typing;
}

}  // namespace shmup::ui
