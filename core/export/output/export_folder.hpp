#pragma once

#include <set>

#include "model/sheet_pixels.hpp"
#include "platform/files.hpp"

namespace fb {

/// Replaces the characters of `text` that some file system or a URL would not take.
std::string portableName(std::string_view text);
/// Like `portableName`, but also shortens the name, as a clip's may be of any length.
std::string fileNamePart(std::string_view name);

/// The files of one export, and their names. It writes nothing itself.
class ExportFolder {
 public:
  ExportFolder(const Project& project, const Path& mainFile);

  /// Whether writing to `file` would overwrite one of the project's images, or a skin's.
  bool isProjectImage(const Path& file) const;
  /// The main file's name without its extension, as the start of other names.
  std::string stem() const;
  Path pathOf(std::string_view name) const { return folder_ / pathFromUtf8(name); }
  /// Reserves and returns `stem` plus `extension`. It adds `_2`... if a project image or another file has that name.
  std::string claim(const std::string& stem, std::string_view extension);

  std::string mainName() const { return utf8(mainFile_.filename()); }
  bool mainIsPng() const { return lowerExtension(mainFile_) == ".png"; }
  void addMain(std::string bytes) { add(mainName(), std::move(bytes)); }
  void add(const std::string& name, std::string bytes);  ///< `name` is claimed, or is the main file's.
  std::string addPng(const std::string& stem, const Bitmap& pixels);
  /// Makes the sheet available in this folder as a PNG, copying it if needed, and returns its name. Sheets of one image
  /// and background colour share one copy.
  std::string addSheet(const Sheet& sheet, const Bitmap& pixels);

  std::vector<FileContent> takeFiles() { return std::move(files_); }  ///< The main file first.

 private:
  Path mainFile_, folder_;
  std::set<Path> projectImages_;
  std::set<std::string> takenNames_;                            ///< In lower case, since many file systems ignore case.
  std::map<std::pair<Path, std::string>, std::string> sheets_;  ///< Indexed by image and background colour.
  std::vector<FileContent> files_;
};

}  // namespace fb
