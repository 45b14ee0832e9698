#include "import/formats/source_formats.hpp"

#include <array>

#include "base/cancellation.hpp"
#include "image/image_file.hpp"
#include "import/atlas/atlas_source.hpp"
#include "import/source/source_parts.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

Result<Source> decodeSource(const SourceFormat& format, std::string_view bytes, const Path& file) {
  if (format.read != nullptr) return format.read(bytes, file);
  auto atlas = format.parseAtlas(bytes);
  if (!atlas) return std::unexpected(atlas.error());
  return unpackAtlas(std::move(*atlas), file);
}

const SourceFormat* sourceFormatOf(const Path& file) {
  const std::span<const SourceFormat> formats = sourceFormats();
  const auto found = std::ranges::find(formats, lowerExtension(file), &SourceFormat::extension);
  return found == formats.end() ? nullptr : &*found;
}

Result<Source> readSourceFile(const Path& file) try {
  const SourceFormat* format = sourceFormatOf(file);
  if (format == nullptr) return fail(file, "is not of a kind that can be imported");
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
  return runCancellable(progress, [&] { return readSourceFile(file); });
}

Result<Bitmap> readPicture(const Path& file, const Progress& progress) {
  if (!isSourceFile(file)) return readImage(file, progress);
  auto source = readSource(file, progress);
  if (!source) return std::unexpected(source.error());
  return std::move(source->pixels);
}

}  // namespace fb
