// What the panels need of the system, without a window.
#pragma once

#include <imgui.h>

#include "ui/widgets/host.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace fb {

class StandInHost : public Host {
 public:
  StandInHost() : context_(ImGui::CreateContext()) {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    ImFontConfig config;
    config.SizePixels = 16;
    config.GlyphMaxAdvanceX = 7;  // About as wide as the real font.
    io.Fonts->AddFontDefault(&config);
    io.Fonts->Build();
    io.Fonts->SetTexID(imgui::textureId(1));
  }
  ~StandInHost() override { ImGui::DestroyContext(context_); }
  StandInHost(const StandInHost&) = delete;
  StandInHost& operator=(const StandInHost&) = delete;

  std::uintptr_t texture(const BitmapRef& bitmap, Point /*tile*/) override {
    return reinterpret_cast<std::uintptr_t>(bitmap.get());
  }
  ImFont* font(Font which) override {
    const ImVector<ImFont*>& fonts = ImGui::GetIO().Fonts->Fonts;  // A test may have loaded one for each.
    return fonts[std::min(static_cast<int>(which), fonts.Size - 1)];
  }
  void needGlyphs(std::string_view text) override {
    if (keepsText) shownText.append(text).append("\n");
  }
  float scale() const override { return 1; }
  void setTitle(const std::string& text) override { title = text; }
  std::string clipboard() override { return copiedText; }
  void setClipboard(const std::string& text) override { copiedText = text; }

  bool keepsText = true;
  std::string title;
  std::string copiedText;
  std::string shownText;  ///< Each text of the last frame, on a line.

 private:
  ImGuiContext* context_;
};

}  // namespace fb
