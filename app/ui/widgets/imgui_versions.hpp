// What differs, for the panels, between the releases of Dear ImGui from 1.86 to 1.92. Each difference is switched at
// the release that brought it: 18970 is 1.89.7. desktop/imgui_font_versions.hpp does the same for loading fonts.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <cstdint>
#include <span>

static_assert(IMGUI_VERSION_NUM >= 18600, "Flipbook needs Dear ImGui 1.86 or later");

namespace fb::imgui {

/// Turns off what ImGui would show to a programmer, and sets those of its colours that not every release has.
inline void configure(ImU32 caret) {
  ImGuiIO& io = ImGui::GetIO();
  ImGuiStyle& style = ImGui::GetStyle();
  io.ConfigMacOSXBehaviors = false;  // Cmd arrives as Ctrl already.
#if IMGUI_VERSION_NUM >= 19120
  io.ConfigDebugHighlightIdConflicts = false;
#endif
#if IMGUI_VERSION_NUM >= 19130
  // What ImGui can recover from, such as a font that it cannot read, is only logged.
  io.ConfigErrorRecoveryEnableAssert = io.ConfigErrorRecoveryEnableTooltip = false;
#endif
#if IMGUI_VERSION_NUM >= 19140
  style.Colors[ImGuiCol_NavCursor] = {};
#else
  style.Colors[ImGuiCol_NavHighlight] = {};
#endif
#if IMGUI_VERSION_NUM >= 19200
  style.Colors[ImGuiCol_InputTextCursor] = ImGui::ColorConvertU32ToFloat4(caret);
#else
  static_cast<void>(caret);  // It has the colour of text.
#endif
}

inline void sendKey(ImGuiKey key, bool down) {
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;  // `InputQueue` spreads events over frames already.
  io.AddKeyEvent(key, down);
#else
  io.KeyMap[key] = key;
  io.KeysDown[key] = down;
#endif
}

inline void sendModifiers(bool ctrl, bool shift, bool alt) {
#if IMGUI_VERSION_NUM >= 18900
  sendKey(ImGuiMod_Ctrl, ctrl);
  sendKey(ImGuiMod_Shift, shift);
  sendKey(ImGuiMod_Alt, alt);
#elif IMGUI_VERSION_NUM >= 18700
  sendKey(ImGuiKey_ModCtrl, ctrl);
  sendKey(ImGuiKey_ModShift, shift);
  sendKey(ImGuiKey_ModAlt, alt);
#else
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = ctrl;
  io.KeyShift = shift;
  io.KeyAlt = alt;
#endif
}

/// Both are lambdas without captures, whose first parameter is an `auto*` of no use to them.
inline void useClipboard(auto read, auto write) {
#if IMGUI_VERSION_NUM >= 19110
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write;
#else
  ImGui::GetIO().GetClipboardTextFn = read;
  ImGui::GetIO().SetClipboardTextFn = write;
#endif
}

inline float sizeOf(const ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
  return font->LegacySize;
#else
  return font->FontSize;
#endif
}

inline void pushFont(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(font, sizeOf(font));
#else
  ImGui::PushFont(font);
#endif
}

inline ImTextureID textureId(std::uintptr_t name) {
#if IMGUI_VERSION_NUM >= 19140
  return name;
#else
  return reinterpret_cast<ImTextureID>(name);  // NOLINT(performance-no-int-to-ptr): a pointer that holds a number.
#endif
}

inline void addOutline(ImVec2 from, ImVec2 to, ImU32 colour, float rounding, float thickness) {
#if IMGUI_VERSION_NUM >= 19280
  ImGui::GetWindowDrawList()->AddRect(from, to, colour, rounding, thickness);
#else
  ImGui::GetWindowDrawList()->AddRect(from, to, colour, rounding, ImDrawFlags_None, thickness);
#endif
}

/// Draws the path that the window's draw list has been given.
inline void strokePath(ImU32 colour, float thickness) {
#if IMGUI_VERSION_NUM >= 19280
  ImGui::GetWindowDrawList()->PathStroke(colour, thickness);
#else
  ImGui::GetWindowDrawList()->PathStroke(colour, ImDrawFlags_None, thickness);
#endif
}

/// Returns the text of the active field, or null if it has none yet.
inline const char* textBeingTyped(ImGuiID field) {
  const ImGuiInputTextState* state = ImGui::GetInputTextState(field);
#if IMGUI_VERSION_NUM >= 19120
  return state ? state->TextA.Data : nullptr;
#else
  return state && state->TextAIsValid ? state->TextA.Data : nullptr;
#endif
}

/// Gives the keyboard to the next control.
inline void focusNext() {
  ImGui::SetKeyboardFocusHere();
#if IMGUI_VERSION_NUM >= 19010 && IMGUI_VERSION_NUM < 19020
  // 1.90.1, which Debian 13 has, passes over a control in another panel than the one last used.
  GImGui->NavFocusScopeId = GImGui->CurrentFocusScopeId;
#endif
}

/// The window's content then reaches at least that far, whether or not a control follows.
inline void moveCursor(ImVec2 to) {
  ImGui::SetCursorScreenPos(to);
#if IMGUI_VERSION_NUM >= 18900
  ImVec2& reach = ImGui::GetCurrentWindow()->DC.CursorMaxPos;
  reach = ImMax(reach, to);
#endif
}

/// Adds an invisible button that takes every mouse button, but yields to a later control on top of it.
inline void overlappableButton(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 18970
  ImGui::SetNextItemAllowOverlap();
  ImGui::InvisibleButton(id, size, ImGuiButtonFlags_MouseButtonMask_);
#else
  ImGui::InvisibleButton(id, size, int{ImGuiButtonFlags_MouseButtonMask_} | int{ImGuiButtonFlags_AllowItemOverlap});
  if (!ImGui::IsItemActive()) ImGui::SetItemAllowOverlap();
#endif
}

inline void beginPaddedChild(ImGuiID id, ImVec2 size, ImGuiWindowFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19000
  ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
#else
  ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

inline std::span<ImDrawList* const> listsOf(const ImDrawData& data) {
#if IMGUI_VERSION_NUM >= 18980
  return {data.CmdLists.begin(), data.CmdLists.end()};
#else
  return {data.CmdLists, data.CmdLists + data.CmdListsCount};
#endif
}

}  // namespace fb::imgui
