#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "image/bitmap.hpp"
#include "platform/files.hpp"

namespace fb {

class FileThumbnails;

/// The absolute path meant by typed or pasted text: relative to `folder`, from `~`, in quotes, or a `file://` URL.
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
  /// Folders first, in natural order, without hidden files.
  const std::vector<Entry>& entries() const { return entries_; }
  /// Why the folder cannot be listed, or empty.
  const std::string& problem() const { return problem_; }
  void goTo(Path folder);

  Path resolve(std::string_view typed) const { return resolveTypedPath(folder_, typed); }

  /// At most 128 pixels each way; a project shows its first sheet. Null until it is ready, or if it cannot be read.
  BitmapRef thumbnail(const Path& file);
  /// Call it every frame. While it returns true, thumbnails are on their way.
  bool loadThumbnails();

 private:
  Path folder_;
  std::vector<std::string> extensions_;
  std::vector<Entry> entries_;
  std::string problem_;
  std::unique_ptr<FileThumbnails> thumbnails_;
};

}  // namespace fb
