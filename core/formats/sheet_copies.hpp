#pragma once

#include <set>

#include "sheet_pixels.hpp"

namespace fb {

/// Decides how each sheet comes to lie beside an export, as a PNG. It writes nothing itself.
class SheetCopies {
 public:
  SheetCopies(const Project& project, const Path& mainFile);

  /// `pixels` may be null. Sheets of one image and key colour share one copy.
  Result<flipbook::Image> add(const Sheet& sheet, BitmapRef pixels);
  /// Named after the main file: `hero.atlas.png`.
  flipbook::Image addAtlas(const Bitmap& atlas);
  const Path& mainFile() const { return mainFile_; }
  /// Whether writing to `file` would overwrite one of the project's images.
  bool isSource(const Path& file) const;
  std::vector<FileContent> takeFiles() { return std::move(files_); }

 private:
  std::string claimName(const std::string& stem);

  Path mainFile_, folder_;
  std::set<Path> sources_;
  std::set<std::string> takenNames_;  ///< In lower case, since many file systems ignore case.
  std::map<std::pair<Path, std::string>, flipbook::Image> added_;  ///< By source and key colour.
  std::vector<FileContent> files_;
};

}  // namespace fb
