#pragma once

#include <set>

#include "sheet_pixels.hpp"

namespace fb {

/// Decides how each sheet comes to lie beside an export, as a PNG. It writes nothing itself.
class SheetCopies {
 public:
  SheetCopies(const Project& project, const Path& mainFile);

  /// `pixels` may be null. Sheets of one image share one copy.
  Result<flipbook::Image> add(const Sheet& sheet, BitmapRef pixels);
  /// Whether writing to `file` would overwrite one of the project's images.
  bool isSource(const Path& file) const;
  std::vector<FileContent> takeFiles() { return std::move(files_); }

 private:
  std::string claimName(const std::string& stem);

  Path folder_;
  std::set<Path> sources_;
  std::set<std::string> takenNames_;  ///< In lower case, since many file systems ignore case.
  std::map<Path, flipbook::Image> added_;
  std::vector<FileContent> files_;
};

}  // namespace fb
