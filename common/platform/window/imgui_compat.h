// The differences between Dear ImGui 1.86 and 1.92.
#pragma once

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <cmath>
#include <cstdint>

namespace shmup::platform {

#if IMGUI_VERSION_NUM >= 19200

constexpr bool bakes_glyphs_on_demand = true;

inline void upload_font_texture() {}
inline ImTextureRef texture_of(const ImDrawCmd& command) {
  return command.TexRef;
}
inline ImTextureID texture_id(unsigned texture) {
  return texture;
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
// EventQueue already spreads input over frames. A second queue would let letters fall behind it.
inline void take_input_at_once() {
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}
// The back end asks how these keys stand now, but a queued key needs them as they were then.
inline void set_modifiers(bool control, bool shift, bool super) {
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, control);
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift);
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Super, super);
}
inline void set_mouse(ImVec2 position, bool down) {
  ImGui::GetIO().AddMousePosEvent(position.x, position.y);
  ImGui::GetIO().AddMouseButtonEvent(0, down);
}

#else

constexpr bool bakes_glyphs_on_demand = false;

inline ImTextureID texture_of(const ImDrawCmd& command) {
  return command.TextureId;
}

inline void upload_font_texture() {
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
  ImGui::GetIO().Fonts->ClearTexData();
}
inline ImTextureID texture_id(unsigned texture) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the back end keeps GL names in pointers.
  return reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(texture));
}
inline float font_ascent(ImFont* font, float /*size*/) {
  return font->Ascent;
}
inline void push_font(ImFont* font, float /*size*/) {
  ImGui::PushFont(font);
}
inline ImFont* add_borrowed_font(ImFontConfig config) {
  // This version copies data that it does not own, so ownership is taken back afterwards.
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  config.FontDataOwnedByAtlas = true;
  ImFont* font = atlas.AddFont(&config);
  atlas.ConfigData.back().FontDataOwnedByAtlas = false;
  return font;
}
inline void take_input_at_once() {}
inline void set_modifiers(bool /*control*/, bool /*shift*/, bool /*super*/) {}
inline void set_mouse(ImVec2 position, bool down) {
  ImGui::GetIO().MousePos = position;
  ImGui::GetIO().MouseDown[0] = down;
}

#endif

// From 1.92 glyphs are baked at whole heights only, and stretched, and so blurred, to any other.
// So the font is drawn at the nearest whole height, with glyphs made for the true one.
#if IMGUI_VERSION_NUM >= 19280
inline float drawn_height(float true_height) {
  return std::round(true_height);
}
inline void keep_true_size(ImFontConfig& config, float true_height) {
  config.ExtraSizeScale = true_height / drawn_height(true_height);
}
#else
inline float drawn_height(float true_height) {
  return true_height;
}
inline void keep_true_size(ImFontConfig& /*config*/, float /*true_height*/) {}
#endif

inline void stroke_path(ImDrawList& list, ImU32 colour, bool closed, float thickness) {
  const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
  list.PathStroke(colour, thickness, flags);
#else
  list.PathStroke(colour, flags, thickness);
#endif
}

}  // namespace shmup::platform
