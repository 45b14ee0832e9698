#pragma once

#include <map>
#include <vector>

#include "base/path.hpp"
#include "editor/jobs/job.hpp"
#include "image/bitmap.hpp"

namespace fb {

/// Small pictures of files, decoded in the background so that a folder of large sheets never stalls the window.
class FileThumbnails {
 public:
  static constexpr int longestSide = 128;

  /// Returns null until it is ready, or if reading fails. The newest request is served first, as it is the one in view.
  BitmapRef get(const Path& file);
  /// Call it every frame. It returns true if thumbnails are loading or one has just arrived.
  bool update();
  void forget();

 private:
  std::map<Path, BitmapRef> known_;
  std::vector<Path> waiting_;
  Path decoding_;
  std::unique_ptr<Job<BitmapRef>> job_;
};

}  // namespace fb
