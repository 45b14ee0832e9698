// The manual's pictures of the real window. They are written only if FLIPBOOK_PICTURES names a folder, as
// scripts/make-pictures does.
#pragma once

#include "app/desktop/real_window.hpp"

namespace support {

/// Saves NAME.png, of the box round the landmarks or else of the whole window. The landmarks must show in any case.
void takePicture(RealWindow& window, const std::string& name, const Words& landmarks = {});

/// An animated GIF, of the moments that it is told to record.
class Film {
 public:
  explicit Film(RealWindow& window) : window_(window) {}
  void record(std::chrono::milliseconds length);
  void save(const std::string& name) const;

 private:
  RealWindow& window_;
  std::vector<fb::Bitmap> frames_;
};

}  // namespace support
