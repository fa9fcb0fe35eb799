// The differences between the versions of Dear ImGui from 1.86 to 1.92.
#pragma once

#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <cmath>
#include <cstdint>

namespace shmup::platform {

// From 1.87 input goes through a queue, whose events overwrite whatever is set directly.
#if IMGUI_VERSION_NUM >= 18700

// EventQueue already spreads input over frames. A second queue would let letters fall behind it.
inline void take_input_at_once() {
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}
inline void introduce_key(ImGuiKey /*key*/, int /*code*/) {}
inline void set_key(ImGuiKey key, int /*code*/, bool down) {
  ImGui::GetIO().AddKeyEvent(key, down);
}
inline void set_modifiers(bool control, bool shift) {
#if IMGUI_VERSION_NUM >= 18900
  constexpr ImGuiKey keys[] = {ImGuiMod_Ctrl, ImGuiMod_Shift};
#else
  constexpr ImGuiKey keys[] = {ImGuiKey_ModCtrl, ImGuiKey_ModShift};
#endif
  ImGui::GetIO().AddKeyEvent(keys[0], control);
  ImGui::GetIO().AddKeyEvent(keys[1], shift);
}
inline void add_scroll(ImVec2 steps) {
  ImGui::GetIO().AddMouseWheelEvent(steps.x, steps.y);
}
inline void set_mouse(ImVec2 position, bool down) {
  ImGui::GetIO().AddMousePosEvent(position.x, position.y);
  ImGui::GetIO().AddMouseButtonEvent(0, down);
}

#else

inline void take_input_at_once() {}
inline void introduce_key(ImGuiKey key, int code) {
  ImGui::GetIO().KeyMap[key] = code;
}
inline void set_key(ImGuiKey /*key*/, int code, bool down) {
  ImGui::GetIO().KeysDown[code] = down;
}
inline void set_modifiers(bool control, bool shift) {
  ImGui::GetIO().KeyCtrl = control;
  ImGui::GetIO().KeyShift = shift;
}
inline void add_scroll(ImVec2 steps) {
  ImGui::GetIO().MouseWheelH += steps.x;
  ImGui::GetIO().MouseWheel += steps.y;
}
inline void set_mouse(ImVec2 position, bool down) {
  ImGui::GetIO().MousePos = position;
  ImGui::GetIO().MouseDown[0] = down;
}

#endif

inline void give_keyboard_to_next_field() {
  ImGui::SetKeyboardFocusHere();
#if IMGUI_VERSION_NUM >= 19001 && IMGUI_VERSION_NUM < 19030
  // These versions pass over a field that is not in the pane that had the focus.
  GImGui->NavFocusScopeId = GImGui->CurrentFocusScopeId;
#endif
}

// What Dear ImGui's own fields do on each frame that they have the keyboard: letters then arrive
// several to a frame, and an input method's window opens at the caret.
inline void expect_typing(ImVec2 caret, [[maybe_unused]] float height) {
  ImGui::GetIO().WantTextInput = true;
#if IMGUI_VERSION_NUM >= 18700
  GImGui->PlatformImeData.WantVisible = true;
  GImGui->PlatformImeData.InputPos = caret;
  GImGui->PlatformImeData.InputLineHeight = height;
#else
  GImGui->PlatformImePos = caret;
#endif
}

// It is a pointer until 1.91.3, and a number after that.
inline ImTextureID texture_id(unsigned texture) {
  return ImTextureID(std::uintptr_t{texture});  // NOLINT(performance-no-int-to-ptr)
}

#if IMGUI_VERSION_NUM >= 19200

constexpr bool bakes_glyphs_on_demand = true;

// For frames that are laid out before the back end has started.
inline void prepare_fonts_without_graphics() {
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
}
inline void upload_font_texture() {}
inline ImTextureRef texture_of(const ImDrawCmd& command) {
  return command.TexRef;
}
inline float font_ascent(ImFont* font, float size) {
  return font->GetFontBaked(size)->Ascent;
}
inline void push_font(ImFont* font, float size) {
  ImGui::PushFont(font, size);
}
inline ImFont* add_borrowed_font(ImFontConfig config) {
  config.FontDataOwnedByAtlas = false;
  return ImGui::GetIO().Fonts->AddFont(&config);
}

#else

constexpr bool bakes_glyphs_on_demand = false;

inline void prepare_fonts_without_graphics() {
  unsigned char* pixels = nullptr;
  ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, nullptr, nullptr);
}
inline void upload_font_texture() {
  // A back end that has not started yet will upload it by itself.
  if (ImGui::GetIO().BackendRendererUserData == nullptr) return;
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
  ImGui::GetIO().Fonts->ClearTexData();
}
inline ImTextureID texture_of(const ImDrawCmd& command) {
  return command.TextureId;
}
inline float font_ascent(ImFont* font, float /*size*/) {
  return font->Ascent;
}
inline void push_font(ImFont* font, float /*size*/) {
  ImGui::PushFont(font);
}
inline ImFont* add_borrowed_font(ImFontConfig config) {
  // These versions copy data that they do not own, so ownership is taken back afterwards.
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  config.FontDataOwnedByAtlas = true;
  ImFont* font = atlas.AddFont(&config);
#if IMGUI_VERSION_NUM >= 19190
  atlas.Sources.back().FontDataOwnedByAtlas = false;
#else
  atlas.ConfigData.back().FontDataOwnedByAtlas = false;
#endif
  return font;
}

#endif

// From 1.92 glyphs are baked at whole heights only, and stretched, and so blurred, to any other.
// So the font is drawn at the nearest whole height; from 1.92.8 with glyphs made for the true one.
inline float drawn_height(float true_height) {
  return bakes_glyphs_on_demand ? std::round(true_height) : true_height;
}
inline void keep_true_size([[maybe_unused]] ImFontConfig& config,
                           [[maybe_unused]] float true_height) {
#if IMGUI_VERSION_NUM >= 19280
  config.ExtraSizeScale = true_height / drawn_height(true_height);
#endif
}

inline void stroke_path(ImDrawList& list, ImU32 colour, bool closed, float thickness) {
  const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
  list.PathStroke(colour, thickness, flags);
#else
  list.PathStroke(colour, flags, thickness);
#endif
}

}  // namespace shmup::platform
