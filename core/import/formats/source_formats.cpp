#include "import/formats/source_formats.hpp"

#include <array>

#include "base/cancellation.hpp"
#include "image/image_content.hpp"
#include "image/image_errors.hpp"
#include "image/image_file.hpp"
#include "import/atlas/atlas_source.hpp"
#include "import/source/source_parts.hpp"
#include "platform/files.hpp"
#include "platform/input_file.hpp"

namespace fb {
namespace {

Result<Source> decodeSource(const SourceFormat& format, std::string_view bytes, const Path& file) {
  if (format.read != nullptr) return format.read(bytes, file);
  auto atlas = format.parseAtlas(bytes);
  if (!atlas) return std::unexpected(atlas.error());
  return unpackAtlas(std::move(*atlas), file);
}

const SourceFormat* formatWithExtension(std::string_view extension) {
  const std::span<const SourceFormat> formats = sourceFormats();
  const auto found = std::ranges::find(formats, extension, &SourceFormat::extension);
  return found == formats.end() ? nullptr : &*found;
}

const SourceFormat* sourceFormatOf(const Path& file) {
  const ImageContent content = inspectImage(file);
  const std::string extension = lowerExtension(file);
  if (content.format == ImageFormat::Other) return formatWithExtension(extension);
  if (content.format != ImageFormat::Gif) return content.animated ? &animatedImageImport : nullptr;
  return content.animated || extension == ".gif" ? formatWithExtension(".gif") : nullptr;
}

/// Lays frames of one size side by side without gaps, so that a typed grid cuts each of them alike.
Result<Bitmap> framesWithoutGaps(const Source& source) {
  constexpr int widestRow = 16384;
  const Rect first = source.cells.front().rect;
  const int count = static_cast<int>(source.cells.size());
  const int columns = std::clamp(widestRow / first.w, 1, count);
  const std::int64_t rows = (count + columns - 1) / columns;
  const auto size = checkedImageSize(std::int64_t{columns} * first.w, rows * first.h);
  if (!size) return std::unexpected(size.error());
  Bitmap all(*size);
  for (int i = 0; i < count; ++i) {
    all.paste(source.pixels, source.cells[i].rect, {i % columns * first.w, i / columns * first.h});
  }
  return all;
}

Result<Source> readSourceFile(const Path& file) try {
  const SourceFormat* format = sourceFormatOf(file);
  if (format == nullptr) {
    if (const auto opened = openFile(file); !opened) return std::unexpected(opened.error());
    const bool isImage = inspectImage(file).format != ImageFormat::Other;
    return fail(file, isImage ? "is a still image, not an animation" : "is not of a kind that can be imported");
  }
  const auto bytes = readFile(file, format->parseAtlas != nullptr ? maxAtlasBytes : maxFileBytes);
  if (!bytes) return std::unexpected(bytes.error());
  if (bytes->empty()) return fail(file, "is empty");
  auto source = decodeSource(*format, *bytes, absolutePath(file));
  if (!source && source.error().file.empty()) return fail(file, source.error());
  return source;
} catch (const std::bad_alloc&) {
  return fail(file, "is too large for the memory that is free");
}

}  // namespace

// Declares the entry that a format's own file defines, and gives its value.
// clang-format off
#define SOURCE_FORMAT(entry) [] { extern const SourceFormat entry; return entry; }()
// clang-format on

/// To add a format, copy gif_import.cpp (a file with its own pixels) or starling_import.cpp (an atlas), and name its
/// entry here. The file dialog, dropping a file and the command line then take it. Describe it in docs/importing.md.
std::span<const SourceFormat> sourceFormats() {
  static const std::array table{
      SOURCE_FORMAT(asepriteImport),   //
      SOURCE_FORMAT(aseImport),        //
      SOURCE_FORMAT(gifImport),        //
      SOURCE_FORMAT(jsonAtlasImport),  //
      SOURCE_FORMAT(starlingImport),   //
      SOURCE_FORMAT(libgdxImport),     //
  };
  return table;
}

bool isSourceFile(const Path& file) { return sourceFormatOf(file) != nullptr; }

Result<Source> readSource(const Path& file, const Progress& progress) {
  return runCancellable(progress, [&] { return readAfterWriter(file, [&] { return readSourceFile(file); }); });
}

Result<Bitmap> readPicture(const Path& file, const Progress& progress) {
  const SourceFormat* format = sourceFormatOf(file);
  if (format == nullptr) return readImage(file, progress);
  return runCancellable(progress, [&]() -> Result<Bitmap> {
    auto source = readSource(file, {});
    if (!source) return std::unexpected(source.error());
    if (format != &animatedImageImport) return std::move(source->pixels);
    auto frames = framesWithoutGaps(*source);
    if (!frames) return fail(file, frames.error());
    return frames;
  });
}

}  // namespace fb
