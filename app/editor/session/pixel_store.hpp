#pragma once

#include "model/sheet_pixels.hpp"

namespace fb {

/// Keeps the pixels of a project's sheets as it is edited and undone. A sheet is read again only when its files or
/// its key colour change.
class PixelStore {
 public:
  const SheetPixels& all() const { return pixels_; }
  BitmapRef of(SheetId sheet) const;  ///< Null if its image could not be read.

  /// Pixels that have been read already, for the sheet as it is given here.
  void put(const Sheet& sheet, BitmapRef pixels);
  void follow(const Project& project);

 private:
  SheetPixels pixels_;
  std::map<SheetId, Shared<Sheet>> readFor_;
};

}  // namespace fb
