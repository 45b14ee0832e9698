#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "image/bitmap.hpp"
#include "platform/files.hpp"

namespace fb {

class FileThumbnails;

/// Resolves typed or pasted text. It may be relative to `folder`, start with `~`, be quoted, or be a `file://` URL.
Path resolveTypedPath(const Path& folder, std::string_view typed);

/// What the file dialog shows: one folder, with the files of the kinds asked for.
class FileBrowser {
 public:
  struct Entry {
    Path path;
    std::string name;
    bool folder = false;
  };

  /// `extensions` are in lower case, with their dot. With none, every file is listed.
  FileBrowser(Path folder, std::vector<std::string> extensions);
  FileBrowser(FileBrowser&& other) noexcept;
  FileBrowser& operator=(FileBrowser&& other) noexcept;
  ~FileBrowser();

  const Path& folder() const { return folder_; }
  /// Folders come first, names are in natural order, and hidden files are left out.
  const std::vector<Entry>& entries() const { return entries_; }
  /// Says why the folder cannot be listed. Empty if it can.
  const std::string& problem() const { return problem_; }
  void goTo(Path folder);

  Path resolve(std::string_view typed) const { return resolveTypedPath(folder_, typed); }

  /// Returns a picture of the file, or of a project's first sheet. It is null until it is ready, or if reading fails.
  BitmapRef thumbnail(const Path& file);
  /// Call it every frame. It returns true while thumbnails are loading.
  bool loadThumbnails();

 private:
  Path folder_;
  std::vector<std::string> extensions_;
  std::vector<Entry> entries_;
  std::string problem_;
  std::unique_ptr<FileThumbnails> thumbnails_;
};

}  // namespace fb
