// Exports several projects onto one set of atlas pages.
#pragma once

#include "export/export.hpp"
#include "export/formats/formats.hpp"

namespace fb {

struct SharedExport {
  struct Character {
    Path file;  ///< The project's, for errors and notes.
    Project project;
    ExportTarget target;
  };

  std::string name;  ///< The pages are `NAME.png`, `NAME_2.png` and so on.
  /// At least one. Their targets lie in one folder, under different names, and have the same format and `pack`.
  std::vector<Character> characters;

  Path firstPage() const { return characters.front().target.file.parent_path() / pathFromUtf8(name + ".png"); }
};

/// False for a format that has no atlas, or whose main file is its image.
bool canShareAtlas(const ExportFormat& format);

/// Writes the files of all characters and the pages or, if it fails or is cancelled, none. An error of one character
/// names its project's file. A note starts with the file that it is about.
Result<ExportReport> exportShared(const SharedExport& shared, const Progress& progress = {},
                                  Rewrite rewrite = Rewrite::Always);

/// Returns an error that names `project` first, and then all that `error` does.
Error errorOfProject(const Path& project, const Error& error);

}  // namespace fb
