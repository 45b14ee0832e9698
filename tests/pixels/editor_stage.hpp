// Draws a character with the editor's own painter, in its real window on a display of its own.
#pragma once

#include "app/desktop/real_window.hpp"
#include "desktop/desktop_host.hpp"
#include "model/project.hpp"

namespace fb {

/// One picture to draw: a clip after it has played for some time.
struct PixelScene {
  std::string clip;
  double milliseconds = 0;
  bool flipX = false, flipY = false;
  std::string skin;
  std::map<std::string, std::string> wear;  ///< From layers to parts.
  bool dropsHeldClips = false;
};

class EditorStage {
 public:
  static constexpr Size size{128, 128};
  static constexpr Point origin{64, 64};
  static constexpr Rgba backdrop{0x30, 0x30, 0x40, 255};

  EditorStage();
  ~EditorStage();
  EditorStage(const EditorStage&) = delete;
  EditorStage& operator=(const EditorStage&) = delete;

  /// It draws from the project's own art, as the preview does, and not from an export.
  Bitmap draw(Project project, const PixelScene& scene);

 private:
  Bitmap readWindow() const;

  support::ChildProcess server_;
  std::unique_ptr<DesktopWindow> window_;
  std::unique_ptr<DesktopHost> host_;
};

}  // namespace fb
