// Files of other tools, read as upright, untrimmed frames on one bitmap.
#pragma once

#include <optional>
#include <span>

#include "bitmap.hpp"
#include "source_outline.hpp"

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

struct SourceFormat {
  std::string_view extension;
  std::size_t mostBytes;
  /// `file` says where to look for images. An error needs no file.
  Result<Source> (*read)(std::string_view bytes, const Path& file);
};

/// The one table of the formats that can be imported.
std::span<const SourceFormat> sourceFormats();
bool isSourceFile(const Path& file);  ///< By its extension.
Result<Source> readSource(const Path& file);
/// An image, or all frames of a source.
Result<Bitmap> readPicture(const Path& file);

}  // namespace fb
