// The files of other tools that can be imported. source_formats.cpp has their table, and says how to add one.
#pragma once

#include <span>

#include "base/progress.hpp"
#include "import/source/source.hpp"

namespace fb {

struct AtlasText;

/// A format sets either `read` or `parseAtlas`. Their errors need not name the file.
struct SourceFormat {
  std::string_view extension;  ///< In lower case, with the dot.
  /// For a file that holds its own pixels. source/source_parts.hpp has the steps that build a `Source`.
  Result<Source> (*read)(std::string_view bytes, const Path& file) = nullptr;
  /// For a text that says where the frames lie on other images. atlas/atlas_source.hpp does the rest.
  Result<AtlasText> (*parseAtlas)(std::string_view bytes) = nullptr;
};

std::span<const SourceFormat> sourceFormats();
/// Animated PNGs and WebPs. They share their extensions with still images, so this format is not in the table.
extern const SourceFormat animatedImageImport;

/// An image is a source if it is animated, or a GIF named as one. Any other file is judged by its extension.
bool isSourceFile(const Path& file);
Result<Source> readSource(const Path& file, const Progress& progress = {});
/// Reads an image, or all the frames of a source as one bitmap.
Result<Bitmap> readPicture(const Path& file, const Progress& progress = {});

}  // namespace fb
