#pragma once

#include "model/sheet_pixels.hpp"

namespace fb {

/// Keeps the pixels of a project's sheets through edits and undo. It reads no files. Code that changes a sheet's files
/// or background colour must read the pixels in a job, and pass them in with the change.
class PixelStore {
 public:
  const SheetPixels& all() const { return pixels_; }
  BitmapRef of(SheetId sheet) const;  ///< Null if the sheet's image could not be read.

  /// Stores `fresh`, which must match the sheets of `project`, and drops pixels that no longer match.
  void update(const Project& project, const SheetPixels& fresh);
  /// Returns the sheets of `project` whose pixels are missing, or were read from other files or with another background
  /// colour.
  std::vector<Shared<Sheet>> sheetsToLoad(const Project& project) const;

 private:
  bool isLoaded(const Shared<Sheet>& sheet) const;

  SheetPixels pixels_;
  std::map<SheetId, Shared<Sheet>> loadedSheets_;
};

}  // namespace fb
