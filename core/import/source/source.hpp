// Files of other tools, read as upright, untrimmed frames on one bitmap.
#pragma once

#include <optional>
#include <span>

#include "image/bitmap.hpp"
#include "model/source_outline.hpp"

namespace fb {

struct SourceCell {
  Rect rect;                    ///< In `Source::pixels`.
  std::optional<PointF> pivot;  ///< From its corner.
};

struct Source {
  SourceOutline outline;          ///< Has at least one frame and one tag.
  std::vector<SourceCell> cells;  ///< One for each frame. Its place depends only on the frames before it.
  Bitmap pixels;
  std::vector<std::string> notes;  ///< What the user should know.
};

}  // namespace fb
