#pragma once

#include <map>
#include <memory>
#include <tuple>
#include <vector>

#include "image/bitmap.hpp"

namespace fb {

/// Holds the OpenGL textures of the bitmaps on screen. Any left at exit are freed with the context.
class GlTextures {
 public:
  unsigned get(const BitmapRef& bitmap, Point tile);
  /// Frees the textures whose bitmaps have gone. Call between frames, when no draw list names them.
  void sweep();
  /// Counts the uploads. OpenGL reuses texture names, so after an upload the same draw data may show other pixels.
  int uploads() const { return uploads_; }

 private:
  struct Texture {
    std::weak_ptr<const Bitmap> source;
    unsigned name = 0;
  };

  std::map<std::tuple<const Bitmap*, int, int>, Texture> textures_;
  std::vector<unsigned> retired_;
  int uploads_ = 0;
};

}  // namespace fb
