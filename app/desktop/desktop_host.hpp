#pragma once

#include <string>

#include "desktop/desktop_window.hpp"
#include "desktop/font_atlas.hpp"
#include "desktop/gl_textures.hpp"
#include "ui/widgets/host.hpp"

namespace fb {

/// Owns the ImGui context, and draws its frames into the window with OpenGL.
class DesktopHost final : public Host {
 public:
  explicit DesktopHost(DesktopWindow& window);
  ~DesktopHost() override;
  DesktopHost(const DesktopHost&) = delete;
  DesktopHost& operator=(const DesktopHost&) = delete;

  std::uintptr_t texture(const BitmapRef& bitmap, Point tile) override { return textures_.get(bitmap, tile); }
  ImFont* font(Font which) override { return fonts_.font(which); }
  void needGlyphs(std::string_view text) override { fonts_.need(text); }
  float scale() const override { return scale_; }
  void setTitle(const std::string& title) override { window_.setTitle(title); }
  std::string clipboard() override { return window_.clipboard(); }
  void setClipboard(const std::string& text) override { window_.setClipboard(text.c_str()); }

  void needGlyph(char32_t character) { fonts_.need(character); }
  /// True if the last frame lacked some glyphs, or may not have covered the window.
  bool wantsAnotherFrame() const { return fonts_.isStale(scale_) || (drawAgain_ && !window_.isMinimised()); }
  void prepareFrame();
  /// Draws the last frame unless it equals the one on screen, because drawing is slow without a graphics card.
  void present();

 private:
  DesktopWindow& window_;
  float scale_;
  FontAtlas fonts_;
  GlTextures textures_;
  std::string shown_, latest_;  ///< The draw data of the frame on screen and of the newest frame, as bytes.
  int drawnUploads_ = 0;
  bool drawAgain_ = false;
};

}  // namespace fb
