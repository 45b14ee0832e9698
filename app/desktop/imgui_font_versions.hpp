// What differs between the releases of Dear ImGui in fonts and typing, and between its packages in where headers are.
#pragma once

#include "ui/widgets/imgui_versions.hpp"

#if __has_include(<backends/imgui_impl_opengl3.h>)
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_opengl3.h>
#endif

// Some packages leave FreeType out. ImGui then draws text by itself, a little less sharply.
#if __has_include(<imgui_freetype.h>)
#include <imgui_freetype.h>
#define FLIPBOOK_IMGUI_HAS_FREETYPE
#endif

namespace fb::imgui {

/// Removes all fonts, and chooses how the next ones are drawn.
inline void clearFonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  atlas.Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight | ImFontAtlasFlags_NoMouseCursors;
#ifdef FLIPBOOK_IMGUI_HAS_FREETYPE
#if IMGUI_VERSION_NUM >= 19200
  ImFontAtlasBuildSetupFontLoader(&atlas, ImGuiFreeType::GetFontLoader());
  atlas.FontLoaderFlags = ImGuiFreeTypeLoaderFlags_LightHinting;
#else
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
#endif
}

/// The caller keeps ownership of the font's bytes. From 1.92 on, a font gives every glyph that it has, whatever its
/// ranges, so `leftOut` names those that must come from another.
inline ImFont* addFont(ImFontConfig config, [[maybe_unused]] const ImWchar* leftOut) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if IMGUI_VERSION_NUM >= 19200
  config.FontDataOwnedByAtlas = false;
  config.GlyphExcludeRanges = leftOut;
  config.PixelSnapH = true;  // Text is measured in whole pixels, as FreeType's hinting had it before.
  return atlas.AddFont(&config);
#else
  ImFont* font = atlas.AddFont(&config);
  // Setting this before `AddFont` makes ImGui copy the file, which for Chinese is tens of megabytes.
#if IMGUI_VERSION_NUM >= 19190
  atlas.Sources.back().FontDataOwnedByAtlas = false;
#else
  atlas.ConfigData.back().FontDataOwnedByAtlas = false;
#endif
  return font;
#endif
}

/// Starts the renderer, and hands it the fonts that were added.
inline void uploadFonts() {
  ImGui_ImplOpenGL3_NewFrame();
#if IMGUI_VERSION_NUM >= 19200
  // Glyphs are drawn and uploaded as they are needed.
  ImGui::GetStyle().FontSizeBase = sizeOf(ImGui::GetIO().FontDefault);
#else
  // Recreate only the texture. If the buffers were recreated too, the backend would assume their old size and draw
  // nothing.
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
  ImGui::GetIO().Fonts->ClearTexData();
#endif
}

/// Returns the top left of the caret in the active text field.
inline ImVec2 caretPosition() {
#if IMGUI_VERSION_NUM >= 18700
  return GImGui->PlatformImeData.InputPos;
#else
  return GImGui->PlatformImePos;
#endif
}

}  // namespace fb::imgui
