#pragma once

#include "model/sheet_pixels.hpp"

namespace fb {

/// Keeps the pixels of a project's sheets as it is edited and undone. It reads no files: whoever changes a sheet's
/// files or its key colour reads them in a job, and hands them over with the change.
class PixelStore {
 public:
  const SheetPixels& all() const { return pixels_; }
  BitmapRef of(SheetId sheet) const;  ///< Null if its image could not be read.

  /// Keeps `fresh`, which were read for the sheets as `project` has them, and drops pixels that no longer fit.
  void update(const Project& project, const SheetPixels& fresh);
  /// Those of `project` that have not been read as it has them.
  std::vector<Shared<Sheet>> sheetsToLoad(const Project& project) const;

 private:
  bool isLoaded(const Shared<Sheet>& sheet) const;

  SheetPixels pixels_;
  std::map<SheetId, Shared<Sheet>> loadedSheets_;
};

}  // namespace fb
