// The table of the formats that can be imported. A new one is a file beside this, and a line in the table.
#pragma once

#include <span>

#include "base/progress.hpp"
#include "import/source/source.hpp"

namespace fb {

struct SourceFormat {
  std::string_view extension;
  std::size_t mostBytes;
  /// `file` says where to look for images. An error needs no file.
  Result<Source> (*read)(std::string_view bytes, const Path& file);
};

std::span<const SourceFormat> sourceFormats();
bool isSourceFile(const Path& file);  ///< By its extension.
Result<Source> readSource(const Path& file, const Progress& progress = {});
/// An image, or all frames of a source.
Result<Bitmap> readPicture(const Path& file, const Progress& progress = {});

}  // namespace fb
