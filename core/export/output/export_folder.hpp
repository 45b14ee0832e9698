#pragma once

#include <set>

#include "model/sheet_pixels.hpp"
#include "platform/files.hpp"

namespace fb {

/// `text` as part of a file's name that every system, and a URL, takes as it is.
std::string portableName(std::string_view text);
/// Likewise for a name that the user gave to something else, such as a clip, which may be of any length.
std::string fileNamePart(std::string_view name);

/// The files of one export, and their names. It writes nothing itself.
class ExportFolder {
 public:
  ExportFolder(const Project& project, const Path& mainFile);

  /// Whether writing to `file` would overwrite one of the project's images, or a skin's.
  bool isSource(const Path& file) const;
  /// The main file's name without its extension, as the start of other names.
  std::string stem() const;
  Path pathOf(std::string_view name) const { return folder_ / pathFromUtf8(name); }
  /// `stem` and `extension`, with `_2`... between them if a source or another file of this export has that name.
  std::string claim(const std::string& stem, std::string_view extension);

  std::string mainName() const { return utf8(mainFile_.filename()); }
  bool mainIsPng() const { return lowerExtension(mainFile_) == ".png"; }
  void addMain(std::string bytes) { add(mainName(), std::move(bytes)); }
  void add(const std::string& name, std::string bytes);  ///< Under a claimed name, or the main file's.
  std::string addPng(const std::string& stem, const Bitmap& pixels);
  /// Has a sheet lie here as a PNG, copying it if it must. Sheets of one image and key colour share one copy.
  std::string addSheet(const Sheet& sheet, const Bitmap& pixels);

  std::vector<FileContent> takeFiles() { return std::move(files_); }  ///< The main file first.

 private:
  Path mainFile_, folder_;
  std::set<Path> sources_;
  std::set<std::string> takenNames_;                            ///< In lower case, since many file systems ignore case.
  std::map<std::pair<Path, std::string>, std::string> sheets_;  ///< By source and key colour.
  std::vector<FileContent> files_;
};

}  // namespace fb
