// All that differs between Dear ImGui 1.86, which Debian 12 has, and the current one.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#if __has_include(<backends/imgui_impl_opengl3.h>)
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_opengl3.h>
#endif

#include <algorithm>
#include <cstdint>
#include <span>

#if IMGUI_VERSION_NUM < 18700
#include <imgui_freetype.h>

namespace fb::imgui {

inline void configure() {}

inline void sendKey(ImGuiKey key, bool down) {
  ImGui::GetIO().KeyMap[key] = key;
  ImGui::GetIO().KeysDown[key] = down;
}

inline void sendModifiers(bool ctrl, bool shift, bool alt) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = ctrl;
  io.KeyShift = shift;
  io.KeyAlt = alt;
}

inline float sizeOf(const ImFont* font) { return font->FontSize; }

// NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer that holds a number.
inline ImTextureID textureId(std::uintptr_t name) { return reinterpret_cast<ImTextureID>(name); }

/// Returns the text of the active field, or null if it has none yet.
inline const char* textBeingTyped(ImGuiID field) {
  const ImGuiInputTextState* state = ImGui::GetInputTextState(field);
  return state->TextAIsValid ? state->TextA.Data : nullptr;
}

/// Adds an invisible button that takes every mouse button, but yields to a later control on top of it.
inline void overlappableButton(const char* id, ImVec2 size) {
  ImGui::InvisibleButton(id, size, int{ImGuiButtonFlags_MouseButtonMask_} | int{ImGuiButtonFlags_AllowItemOverlap});
  if (!ImGui::IsItemActive()) ImGui::SetItemAllowOverlap();
}

inline void beginPaddedChild(ImGuiID id, ImVec2 size, ImGuiWindowFlags flags = 0) {
  ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
}

inline std::span<ImDrawList* const> listsOf(const ImDrawData& data) {
  return {data.CmdLists, data.CmdLists + data.CmdListsCount};
}

/// The caller keeps ownership of the font's bytes.
inline ImFont* addFont(ImFontConfig config) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFont* font = atlas.AddFont(&config);
  // Setting this before `AddFont` makes ImGui copy the file, which for Chinese is tens of megabytes.
  atlas.ConfigData.back().FontDataOwnedByAtlas = false;
  return font;
}

/// Draws the fonts that were added, and hands them to OpenGL.
inline void uploadFonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
  // Recreate only the texture. If the buffers were recreated too, the backend would assume their old size and draw
  // nothing.
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
  atlas.ClearTexData();
}

}  // namespace fb::imgui

#elif IMGUI_VERSION_NUM >= 19200

namespace fb::imgui {

inline void configure() {
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigInputTrickleEventQueue = false;  // `InputQueue` does that.
  io.ConfigMacOSXBehaviors = false;         // Cmd arrives as Ctrl already.
  io.ConfigDebugHighlightIdConflicts = false;
  // ImGui reports a cursor that is moved with no control after it, which is harmless in panels of a fixed size.
  io.ConfigErrorRecoveryEnableAssert = io.ConfigErrorRecoveryEnableTooltip = io.ConfigErrorRecoveryEnableDebugLog =
      false;
  ImGui::GetCurrentContext()->ErrorCallback = [](ImGuiContext*, void*, const char*) {};
}

inline void sendKey(ImGuiKey key, bool down) { ImGui::GetIO().AddKeyEvent(key, down); }

inline void sendModifiers(bool ctrl, bool shift, bool alt) {
  sendKey(ImGuiMod_Ctrl, ctrl);
  sendKey(ImGuiMod_Shift, shift);
  sendKey(ImGuiMod_Alt, alt);
}

inline float sizeOf(const ImFont* font) { return font->LegacySize; }

inline ImTextureID textureId(std::uintptr_t name) { return name; }

inline const char* textBeingTyped(ImGuiID field) { return ImGui::GetInputTextState(field)->TextA.Data; }

inline void overlappableButton(const char* id, ImVec2 size) {
  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton(id, size, ImGuiButtonFlags_MouseButtonMask_);
}

inline void beginPaddedChild(ImGuiID id, ImVec2 size, ImGuiWindowFlags flags = 0) {
  ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
}

inline std::span<ImDrawList* const> listsOf(const ImDrawData& data) {
  return {data.CmdLists.begin(), data.CmdLists.end()};
}

inline ImFont* addFont(ImFontConfig config) {
  config.FontDataOwnedByAtlas = false;
  return ImGui::GetIO().Fonts->AddFont(&config);
}

/// Glyphs are drawn as they are needed, so this only starts the renderer.
inline void uploadFonts() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::GetStyle().FontSizeBase = sizeOf(ImGui::GetIO().FontDefault);
}

}  // namespace fb::imgui

#else
#error "Flipbook needs Dear ImGui 1.86, or 1.92 or later"
#endif
